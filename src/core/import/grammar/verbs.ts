// The verbs that many phrases share.
import { named, oneOf, p, where } from "./pattern.ts";
import { illness, who } from "./terms.ts";

/** What "the creature deals" is not something that it suffers. */
const notByPatient = where((input, at) => !who(input, at - 1).some(({ end }) => end === at));
const causes = p`cause|inflict|impose|deal|give|grant|apply|confer|result in`;

export const gains = oneOf<unknown>(
  p`be considered to have|acquire|gain|suffer [from]|take [on]|add|receive|get|have|incur|accrue|experience|develop|be (subject to|under|infected with)`,
  p`(${illness}|[this] symptom) ${causes} [${who}]`,
  p`${notByPatient} ${causes} [${who}]`,
);

export const shifts = named({
  "[to [be]] [further] (reduce|lower|decrease|drop|fall|diminish|lose|go down|drain|cut|subtract|reduction)": -1,
  "[to] [further] (increase|rise|raise|go up|grow)": 1,
});

export const provided = p`if|when|once|after|(each|any) time [that]|should|as soon as`;
export const negation = p`cannot|not|never|no|neither|nor`;
