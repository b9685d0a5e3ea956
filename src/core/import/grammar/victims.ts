// Acts that say whom a disease takes, and whom it spares.
import { type Draft, refuse, touch } from "../build/draft.ts";
import { isColour } from "./cues.ts";
import { before, listOf, maybe, means, oneOf, p, run } from "./pattern.ts";
import { act } from "./phrase.ts";
import { CREATURE_TYPES, creatureType, illness, people } from "./terms.ts";

const victim = oneOf<{ type?: string; subtype?: string }>(
  means(p`${creatureType} [creature]`, ([type]) => ({ type })),
  means(people, (subtype) => ({ subtype })),
);
const spared = means(
  p`[although|though|but|however] ${listOf(people)} (be [strangely|naturally|oddly] (immune|unaffected) [to (it|${illness})]|cannot (catch|contract) (it|${illness}))|(except [for]|other than|but not) ${listOf(people)}`,
  ([a, , , b]) => a ?? b,
);

export function setVictims(draft: Draft, found: { type?: string; subtype?: string }[]): void {
  const { victims } = draft.definition;
  const types = found.flatMap(({ type }) => type ?? []);
  const subtypes = found.flatMap(({ subtype }) => subtype ?? []);
  // A definition asks for a type and a subtype at once, never for either.
  if ((types.length && subtypes.length) || draft.victimsStated) refuse();
  Object.assign(victims, types.length ? { types } : { subtypes });
  draft.victimsStated = true;
  touch(draft, "victims");
}

function spare(draft: Draft, immune: string[], from = draft.definition.victims.types): void {
  const usual = CREATURE_TYPES.filter((type) => type !== "undead" && type !== "construct");
  draft.definition.victims.types = (from ?? usual).filter((type) => !immune.includes(type));
  touch(draft, "victims");
}

const atPause = before((next) => !!next?.pause);
/** "This disease, dreaded by sailors, affects…" */
const subject = p`${illness} [${atPause} ${run(isColour, 20)} ${atPause}]|which|it`;
const takes = p`[can] [only|specifically] (affect|target|infect|afflict) [only]`;
const types = listOf(means(p`${creatureType} [creature]`, ([type]) => type));

export const VICTIMS = [
  act(
    "fact",
    p`${subject} ${takes} (any|all) [(type|kind) of] creature ${maybe(means(p`(except [for]|other than|but) ${types}`, ([found]) => found))}`,
    (draft, _, [, , immune]) => spare(draft, immune ?? [], immune && CREATURE_TYPES),
  ),
  act(
    "fact",
    p`${subject} ${takes} [all|any] ${listOf(victim)} [only]|only ${listOf(victim)} (can (contract|catch|be infected (by|with))|be (susceptible|vulnerable) to|be infected by) (${illness}|it)`,
    (draft, _, [, , a, b]) => setVictims(draft, a ?? b),
  ),
  act("fact", spared, (draft, _, names) => {
    const { victims } = draft.definition;
    victims.exceptSubtypes = [...new Set([...(victims.exceptSubtypes ?? []), ...names])];
    touch(draft, "victims");
  }),
  act(
    "fact",
    p`${types} (be [naturally] (immune [to (${illness}|it)]|unaffected [by ${illness}])|cannot (be infected|(catch|contract) ${illness}))|${illness} (have no effect on|not affect) ${types}`,
    (draft, _, [a, , , , , b]) => spare(draft, a ?? b),
  ),
  act(
    "fact",
    p`creature [that be] immune to (poisoned [condition]|being poisoned) be [also] immune [to (${illness}|this|it)]`,
    (draft) => {
      draft.definition.victims.exceptImmuneTo = "poisoned";
      touch(draft, "victims");
    },
  ),
];
