// Acts about how a disease shows: its onset, and symptoms that carry no rules.
import { asSentence, type Draft, refuse, stageWhile, touch } from "../build/draft.ts";
import { addOutcome, isEvent, type Place } from "../build/place.ts";
import { isColour } from "./cues.ts";
import { before, means, oneOf, p, type Pattern, run, token } from "./pattern.ts";
import { act, loose } from "./phrase.ts";
import { boundary, colour, duration, illness, OTHER_PARTIES, who } from "./terms.ts";
import { afterWait } from "./triggers.ts";
import { wordSet } from "./words.ts";

export function addSymptoms(draft: Draft, place: Place, text: string): void {
  if (/\b(?:becomes? an?|(?:turns?|changes?) into|takes? (?:over|control))\b/i.test(text)) refuse();
  // What comes of not being cured in time is more than a symptom.
  if (/^(?:if|unless)\b.{0,40}\b(?:cured|treated|removed|untreated)\b/i.test(draft.sentence)) refuse();
  if (isEvent(place)) return addOutcome(draft, place, { type: "note", text: asSentence(text) });
  if (place.lost || place.while.length || place.span === "forever" || typeof place.span === "object") refuse();
  const conditions = [...place.stage, ...place.while];
  const holder = conditions.length ? stageWhile(draft, conditions) : draft.definition;
  if (!conditions.length) touch(draft, "symptoms");
  const joined = `${holder.symptoms ?? ""} ${asSentence(text.replace(/,? (?:which|that)$/, ""))}`.trim();
  if (joined.length <= 2000) holder.symptoms = joined;
}

const BODY = wordSet(
  "skin eye flesh body hair teeth tooth vision voice vein blood face mouth tongue nail limb bone muscle wound breath throat lung boil sore rash joint mind head stomach gum lip hand finger leg arm ear nose fever pain cough blister lesion",
);
const bodily = before((next) => !!next && BODY.has(next.word));

const OTHERS = wordSet(OTHER_PARTIES);
const CHANGES = wordSet("become begin start grow turn look be");
const ownColour = run((next) => isColour(next) && !OTHERS.has(next.word) && next.word !== ";", 16);
/** A verb of which the patient is the subject, as in "the creature shivers". */
const ownVerb: Pattern<true> = ({ text, tokens }, at) => {
  const next = tokens[at];
  const led = /(?:^|[,;:] |\b(?:and|or) )(?:the (?:\w+ )?(?:creature|target|victim|character|host)|it|they) $/i.test(
    text.slice(0, next?.start),
  );
  return led && next && (next.plural || CHANGES.has(next.word)) ? [{ end: at, value: true }] : [];
};

const signs = p`[${illness}] [it] [first|initial|early|immediate] (symptom|sign) [of (${illness}|infection)]`;
const appear = p`[first] (manifest|appear|begin|start|develop|emerge|show [up]|set in|occur|present|arise|surface|become (apparent|visible|noticeable|evident)) [it] [in ${who}]`;
const onset = oneOf<unknown>(
  p`[${illness} (come with|cause|have) [following]] ${signs} [that] [typically|usually] [(begin|start) [to]] ${appear}|${signs} take effect|${illness} [${bodily} ${token(() => true)}] (${appear}|make it known|take (hold|effect))`,
  p`[${illness}|begin|start] (manifest|develop|show|exhibit|display|experience) ${signs}`,
  p`${signs} [typically|usually] ${appear} immediately`,
);
const noSigns = p`(there be|show|have|exhibit|experience|suffer) no (symptom|sign)`;
const symptomless = means(
  p`(${noSigns} for first|symptom not (show|appear|manifest) for) ${duration}|for first ${duration} [of infection] [${who}] ${noSigns}`,
  ([, a, b]) => a ?? b,
);
const incubates = means(
  p`it take ${duration} (for|before|until) ${signs} [to] ${appear}|${illness} (incubate [for]|have incubation (period|time) of|have no effect for|lie dormant for) ${duration}|[${illness}] incubation [period|time] (be|last [for]) ${duration}|${oneOf<unknown>(signs, illness)} take ${duration} to (${appear} [symptom]|incubate|take (hold|effect))|${symptomless}`,
  ([a, , , , b, , c, , d, , e]) => a ?? b ?? c ?? d ?? e,
);

/** A list of symptoms may tell of what comes later, and perhaps. */
const VAGUE = wordSet("later then finally possibly often sometimes other sunlight foot");
const symptoms = run(
  (next, first) =>
    (isColour(next) || VAGUE.has(next.word)) &&
    next.word !== ";" &&
    !(first && (next.word === "and" || next.word === "or")),
  60,
);

export const SYMPTOMS = [
  act("onset", onset, (_, place) => (place.lost || isEvent(place) ? refuse() : undefined)),
  act("onset", p`${incubates} [after which [time|point]]`, (draft, place, [length]) =>
    afterWait(draft, place, [length, "infection"], "onset"),
  ),
  act(
    "onset",
    p`(suffer|gain|have|experience) [from] (following|this) [additional] (effect|ailment|symptom)|gain ${illness} effect`,
    (_, place) => (place.lost ? refuse() : undefined),
  ),
  act(
    "onset",
    p`(${illness}|symptom) ((reach|enter|progress to) [it] (final|last|next|second|third) (stage|phase)|(increase|grow) in severity|intensify|become (more severe|worse))|symptom worsen`,
    ({ definition }, place) =>
      place.timed && place.stage.length && !definition.counters.some(({ id }) => id === "stage") ? undefined : refuse(),
  ),
  loose(
    act("onset", p`(develop|manifest|show) ${signs} of ${colour} ${before(() => true)}`, (draft, place, [, text]) =>
      addSymptoms(draft, place, text),
    ),
  ),
  loose(
    act(
      "colour",
      p`([${signs}|it|which|this] [typically|usually|often|also] (include|add|consist of)|${signs} be) ${symptoms} ${boundary}`,
      (draft, place, [, , text]) => addSymptoms(draft, isEvent(place) ? place : { ...place, lost: false }, text),
    ),
  ),
  loose(
    act("colour", p`(suffer [from]|develop|experience|feel) ${symptoms}`, (draft, place, [text], source) =>
      addSymptoms(draft, place, /feel/i.test(source) ? `Feels ${text}` : text),
    ),
  ),
  loose(act("colour", p`${bodily} ${colour}`, (draft, place, _, source) => addSymptoms(draft, place, source))),
  loose(
    act("colour", p`((begin|beginning|start) (with|as)|with) ${symptoms} ${boundary}`, (draft, place, [text]) =>
      addSymptoms(
        draft,
        place.timed && /^[^,;]*\bsymptoms\b[^;]*\b(?:with|as)\b/i.test(draft.sentence) ? place : refuse(),
        text,
      ),
    ),
    3,
  ),
  // It has to lead on to something: alone, it is more likely a rule in words that are not known.
  loose(
    act(
      "colour",
      p`${ownVerb} ${ownColour} ${before((next) => !!next && (next.pause || next.word === "and"))}`,
      (draft, place, [, text]) => addSymptoms(draft, place, text),
    ),
    3,
  ),
  loose(
    act("aside", colour, (draft, place, text) => addSymptoms(draft, isEvent(place) ? refuse() : place, text)),
    3,
  ),
  loose(
    act(
      "colour",
      p`${before((next) => !!next?.pause)} ${symptoms} ${before((next) => !next)}`,
      (draft, place, [, text]) =>
        addSymptoms(draft, draft.sentence.includes(`: ${text}`) && place.timed ? place : refuse(), text),
    ),
    3,
  ),
];
