// Phrases that move a disease from one stage or severity to another.
import type { Formula } from "../../formula.ts";
import { atMost, type Draft, exactly, refuse, touch } from "../build/draft.ts";
import { addOutcome, isEvent, type Place, watching } from "../build/place.ts";
import { means, named, oneOf, p } from "./pattern.ts";
import { act, lead } from "./phrase.ts";
import { illness, number, ordinal, quantity, who } from "./terms.ts";

const isStaged = ({ definition }: Draft): boolean => definition.counters.some(({ id }) => id === "stage");

function step(draft: Draft, place: Place, by: Formula, name?: string): void {
  const { severity } = draft.definition;
  const staged = isStaged(draft);
  const counter = name ?? (staged ? "stage" : "severity");
  if (!(counter === "stage" ? staged : severity) || !isEvent(place)) refuse();
  addOutcome(draft, place, { type: "add", counter, by });
}

const onward = named({
  "advance|progress|worsen|increase|move [up|on]|rise|go up|get worse": 1,
  "regress|recede|improve|decrease|drop [back]|(move|go) (back|down)|fall back|revert|be reduced": -1,
});
const stageNumber = oneOf(
  means(p`stage ${number}`, ([found]) => found),
  means(p`[it] ${ordinal} stage`, ([found]) => found),
);
const hasStages = (draft: Draft): boolean => isStaged(draft) || refuse();

export const STAGES = [
  act(
    "harm",
    p`[${illness}|stage|condition] ${onward} (to (next|previous) stage|[by] ${quantity} stage)|stage [of ${illness}] ${onward} by ${number}`,
    (draft, place, [, a, count, , b, by]) =>
      step(draft, place, (a ?? b) * Number(count ?? by ?? 1) || refuse(), "stage"),
  ),
  act(
    "harm",
    p`[${illness}] ((advance|progress|move|worsen) to|develop into|enter) ${stageNumber}`,
    (draft, place, [, to]) =>
      addOutcome(draft, hasStages(draft) && (isEvent(place) || place.timed) ? place : refuse(), {
        type: "set",
        counter: "stage",
        to,
      }),
  ),
  act("harm", p`[${illness}] (start|begin) at stage 1`, (draft) => void hasStages(draft)),
  act("harm", p`${illness} (worsen|progress|advance)`, (draft, place) =>
    // After a wait, in a disease without stages, it only announces what comes next.
    place.timed && place.stage.length && !isEvent(place) && !draft.definition.severity && !isStaged(draft)
      ? place
      : step(draft, place, 1),
  ),
  act(
    "harm",
    p`gain ${number} severity [in ${illness}]|severity [of [${who}] ${illness}] ${onward} by ${number}`,
    (draft, place, [a, , , , sign, b]) => step(draft, place, a ?? sign * b, "severity"),
  ),
  lead(
    "trigger",
    p`(if|when|once) (${who}|${illness}|stage) ((drop|fall|be reduced|regress|go) below [stage] 1|(reach|(drop|fall|be reduced) to) [stage] 0)`,
    (draft) => (hasStages(draft) ? watching(atMost("stage", 0)) : refuse()),
  ),
  lead("state", p`(at|in|during) ${stageNumber}`, (draft, place, [at]) =>
    hasStages(draft) ? { ...place, while: [...place.while, exactly("stage", at)], lost: false } : refuse(),
  ),
  act(
    "fact",
    p`${illness} (neither end nor worsen as result of gaining more than ${number} severity|have no upper limit to it severity)`,
    (draft, _, [, limit]) => {
      touch(draft, "severity");
      draft.definition.severity = { limit: limit || undefined, overLimit: "stay" };
    },
  ),
];
