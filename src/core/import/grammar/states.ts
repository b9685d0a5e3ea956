// Leads that say while what, or for how long: "while in sunlight", "until the disease is cured", "for 1 minute".
import type { Condition } from "../../schema/values.ts";
import { append, asLabel, atLeast, type Draft, refuse } from "../build/draft.ts";
import { isEvent, type Place, START } from "../build/place.ts";
import { isColour } from "./cues.ts";
import { before, is, maybe, means, oneOf, p, run } from "./pattern.ts";
import { lead, loose } from "./phrase.ts";
import { boundary, duration, illness, isCured, status, who } from "./terms.ts";
import { wordSet } from "./words.ts";

const during = p`while|[for] as long as`;

const wholeCourse = oneOf<unknown>(
  p`(${during}|once|when) ([${who} (be|remain)] (infected|cursed) [(with|by) ${illness}]|[${who} be] suffering from ${illness}|${who} have ${illness}|${illness} (last|persist))`,
  p`for duration [of ${illness}]|during ${illness}|(at|on|upon) onset|(when|once) symptom (appear|manifest|begin)|after symptom (appear|manifest|begin)`,
  p`(if|while) [left] untreated|(if|unless) (not cured|it be not cured)|unless ${isCured}|upon (infection|(becoming|being) infected|contracting ${illness})`,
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

const OTHER_PARTY = wordSet("creature target humanoid ally anyone disease infected ;");
const HARMLESS = wordSet("not cannot no normal");
const situation = run((next) => (isColour(next) || HARMLESS.has(next.word)) && !OTHER_PARTY.has(next.word), 20);
const atComma = before((next) => !next || next.pause || next.word === ";");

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
  lead("span", p`until ${isCured}`, (_, place) => lasting({ ...place, lost: false }, "cure")),
  lead("span", p`for [next] ${duration}`, (_, place, [length]) => lasting(place, length)),
  lead("span", p`until (${who} (finish|complete) [it next]|[end of] it next) long rest`, (_, place) =>
    lasting(place, "longRest"),
  ),
  lead("span", p`permanently`, (_, place) => lasting(place, "forever")),
  lead(
    "state",
    p`${during} ${who} have (exhaustion condition|(any|at least 1|1 or more) (exhaustion level|level of exhaustion))`,
    (_, place) => narrowed({ ...place, lost: false }, atLeast("totalExhaustion", 1)),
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
