// Leads that say while what, or for how long: "while in sunlight", "until the disease is cured", "for 1 minute".
import type { Condition } from "../../schema/values.ts";
import { append, asLabel, atLeast, atMost, type Draft, refuse } from "../build/draft.ts";
import { isEvent, type Place, START } from "../build/place.ts";
import { isMechanical } from "./cues.ts";
import { cures } from "./cures.ts";
import { before, is, maybe, means, named, oneOf, p, run } from "./pattern.ts";
import { lead, loose } from "./phrase.ts";
import { boundary, creatureType, duration, illness, isCured, OTHER_PARTIES, people, status, who } from "./terms.ts";
import { wordSet } from "./words.ts";

const CAUSES = wordSet("cause impose give");
const during = p`while|[for] as long as`;

const wholeCourse = oneOf<unknown>(
  p`(${during}|once|when) ([${who} (be|remain)] (infected|cursed) [(with|by) ${illness}|[in] this way]|[${who} be] suffering from ${illness}|${who} have ${illness}|${illness} (last|persist|remain|be active)|under effect of ${illness})`,
  p`for (duration of ${illness}|rest of (duration|${illness}))|as result of ${illness}|during ${illness}|(at|on|upon) onset|(when|once) symptom (appear|manifest|begin|set in|show)|after symptom (appear|manifest|begin)`,
  p`(if|while) [left] untreated|(if|unless) (not cured|it be not cured)|unless ${isCured}|once contracted|upon (infection|(becoming|being) infected|contracting ${illness})`,
);

/** Something that only the GM knows, which is not so until they say it is. */
function circumstance(draft: Draft, text: string): Condition {
  const { circumstances } = draft.definition;
  const label = asLabel(text);
  const thirsty = /\b(?:cannot|can't|not|without)\b.*\bdrink|dehydrat/i.test(text);
  const choices = [
    { id: "no", label: "No" },
    { id: "yes", label: "Yes", ...(thirsty && { status: "dehydration" }) },
  ];
  const known = circumstances.find((other) => other.label === label);
  const id = known?.id ?? `circumstance${circumstances.length + 1}`;
  if (!known) append(draft, circumstances, { id, label, choices });
  return { type: "circumstance", circumstance: id, is: "yes" };
}

const NOT_IN_A_SITUATION = wordSet(`${OTHER_PARTIES} disease infected ;`);
const ANOTHER_CLAUSE = wordSet(
  "and but if unless when while until except must cure cured die regain gain lose take suffer end last",
);
const situation = run(
  (next, first) =>
    !isMechanical(next) &&
    !NOT_IN_A_SITUATION.has(next.word) &&
    !ANOTHER_CLAUSE.has(next.word) &&
    (first || !next.pause),
  20,
);
const atComma = before((next) => !next || next.pause || next.word === ";" || next.word === "and");

const water = oneOf(
  is(p`underwater|(submerged|immersed) [in water]|in water`, true),
  is(p`(outside [of]|out of|not in) [body of] water`, false),
);

/** Whether the condition after it has to hold, or has to fail. */
const opening = oneOf(is(p`${during}|if|when`, true), is(p`unless|except (while|when)`, false));

function narrowed(place: Place, condition: Condition, holds = true): Place {
  return { ...place, while: [...place.while, holds ? condition : { ...condition, not: true }] };
}

function lasting(place: Place, span: Place["span"]): Place {
  return place.span && place.span !== "cure" ? refuse() : { ...place, span };
}

export const STATES = [
  lead("state", wholeCourse, (_, place) => ({ ...place, lost: false })),
  lead("span", p`[lasting|which last] until ${isCured}`, (_, place) => lasting({ ...place, lost: false }, "cure")),
  lead("span", p`[lasting|which last] for [next] ${duration}`, (_, place, [length]) => lasting(place, length)),
  lead("span", p`until (${who} (finish|complete) [it next]|[end of] [it] next) long rest`, (_, place) =>
    lasting(place, "longRest"),
  ),
  lead("span", p`until [${who} (sight|hearing) be] restored by ${cures}`, (_, place, [, found]) => ({
    ...lasting(place, "forever"),
    curedBy: found.flatMap(({ sources }) => sources ?? refuse()),
  })),
  lead(
    "span",
    p`until ${named({ "start|beginning": "turnStart", end: "turnEnd" })} of ${who} next turn`,
    (_, place, [when]) => lasting(place, when),
  ),
  lead("state", p`for duration|(for|during) (that|this) (time|duration)`, ({ episode }, place, _, { source }) => {
    const pointed = /\bth(?:at|is)\b/i.test(source);
    if (episode?.place.span && (pointed || isEvent(place))) return { ...START, stage: [episode.while] };
    return pointed || episode ? refuse() : { ...place, lost: false };
  }),
  lead(
    "state",
    p`after (that|this) [point|time]|thereafter|from (then|(that|this) point) on|at (that|this|which) (point|time)|after which [point|time]`,
    (_, place) => (place.timed && !place.lost && !isEvent(place) ? place : refuse()),
  ),
  lead("state", p`(at|in|during) this (stage|phase)`, (_, place) =>
    place.stage.length && !place.lost && !isEvent(place) ? place : refuse(),
  ),
  // "This" has to be something that was understood, or else mere colour.
  lead("state", p`this ${before((next) => CAUSES.has(next?.word ?? ""))}`, (draft, place, _, { act }) =>
    draft.afterUnread || act.act !== "effect" ? refuse() : place,
  ),
  lead("state", p`${opening} ${who} have no (level of exhaustion|exhaustion [level])`, (_, place, [holds]) =>
    isEvent(place) ? narrowed(place, atMost("totalExhaustion", 0), holds) : refuse(),
  ),
  lead("state", oneOf(people, creatureType), (draft, place, name, { act }) =>
    act.act === "edge" ? narrowed(place, circumstance(draft, name)) : refuse(),
  ),
  loose(
    lead("state", p`[that] ${who} (spend|remain|stay) ${situation} ${atComma}`, (draft, place, [, text]) =>
      /\b(?:each|every) \w* ?\w+ (?:that )?\w+ ?\w* (?:spend|remain|stay)/i.test(draft.sentence)
        ? narrowed(place, circumstance(draft, text))
        : refuse(),
    ),
  ),
  lead("span", p`permanently`, (_, place) => lasting(place, "forever")),
  lead(
    "state",
    p`${during} ${who} have (exhaustion condition|this exhaustion|(any|at least 1|1 or more) (exhaustion level|level of exhaustion))`,
    ({ definition }, place) => {
      // A stage is judged without the disease's own locked levels, which last all along.
      const always = definition.stages.some(
        (stage) => !stage.if && stage.effects.some(({ type }) => type === "lockedExhaustion"),
      );
      return always ? { ...place, lost: false } : narrowed({ ...place, lost: false }, atLeast("totalExhaustion", 1));
    },
  ),
  lead(
    "state",
    p`${opening} [${who} be] ${status} ${maybe(is(p`in this way`, true))}`,
    (draft, place, [holds, , name, thus]) => {
      const cause = draft.definition.stages.find(({ effects }) =>
        effects.some((effect) => effect.type === "status" && effect.status === name),
      );
      if (!cause || !holds) return thus ? refuse() : narrowed(place, { type: "status", status: name }, holds);
      return { ...(isEvent(place) && !cause.if ? place : START), stage: cause.if ?? [], lost: false };
    },
  ),
  lead("state", p`${opening} [${who} be] ${water}`, (draft, place, [holds, , wet]) =>
    narrowed(place, circumstance(draft, "underwater"), holds === wet),
  ),
  loose(
    lead(
      "state",
      p`${opening} ${means(p`[${who}] ${situation}`, (_, source) => source)} ${atComma}`,
      (draft, place, [holds, text]) => narrowed(place, circumstance(draft, text), holds),
    ),
  ),
  // Such a clause may be about onlookers, so it only ever narrows who has an edge on a save.
  loose(
    lead("state", p`${who} (that|who) ${situation}`, (draft, place, [, text], { act }) =>
      act.act === "edge" ? narrowed(place, circumstance(draft, text)) : refuse(),
    ),
  ),
  loose(
    lead(
      "state",
      p`unless ${means(p`${situation} before (${duration}|this minute) have passed`, (_, source) => source)} ${boundary}`,
      (draft, place, [text]) => narrowed(place, circumstance(draft, text), false),
    ),
  ),
];
