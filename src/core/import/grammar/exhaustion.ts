// Acts that give levels of exhaustion, take them away, or say how long they stay.
import type { Formula } from "../../formula.ts";
import {
  allOutcomes,
  append,
  atLeast,
  counter,
  type Draft,
  LOCKED_LEVELS,
  outcomesWhen,
  refuse,
  touch,
} from "../build/draft.ts";
import { addEffect, addOutcome, isEvent, START } from "../build/place.ts";
import { gains, more, outlastCure, reduction, restAfterCure, whileIll } from "./harms.ts";
import { before, is, maybe, means, named, oneOf, p } from "./pattern.ts";
import { act } from "./phrase.ts";
import { illness, negative, number, quantity, who } from "./terms.ts";

const levelsOf = p`level of exhaustion|exhaustion [level]|point of exhaustion`;
const levels = oneOf<Formula>(
  means(p`${more} ${quantity} ${more} ${levelsOf}|${quantity} ${more} ${levelsOf}`, ([, a, , , b]) => a ?? b),
  is(p`another ${levelsOf}`, 1),
);
const irremovable = p`cannot be (removed|reduced|recovered|cured|healed|lost) [by any mean]`;
const locked = p`(that|which) (${irremovable}|last|remain|persist) ${whileIll}`;
/** No rest removes a disease's levels anyway. */
const restproof = p`(that|which) ${irremovable} (by|with|through) (resting|[long] rest)`;

/** Turns the levels that the text has given so far, and any that it gives later, into locked ones. */
function lockLevels(draft: Draft): void {
  if (!allOutcomes(draft.definition).some(({ type }) => type === "exhaustion")) refuse();
  draft.locked = true;
  addEffect(draft, START, { type: "lockedExhaustion", levels: `@${counter(draft, LOCKED_LEVELS, { min: 0 })}` });
}

/** The levels that are left at the cure stay, all of them, until the next long rest. */
function holdLevels(draft: Draft): void {
  const gained = allOutcomes(draft.definition).some(({ type }) => type === "exhaustion");
  if (!gained || draft.locked || draft.unreadLevels) refuse();
  draft.definition.cures.exhaustion = "vanishes";
  append(draft, outcomesWhen(draft, [{ type: "ended" }], [atLeast("exhaustion", 1)]), {
    type: "scar",
    name: "Worn out",
    effects: [{ type: "lockedExhaustion", levels: "@exhaustion" }],
    until: "longRest",
  });
}

const direction = named({ "increase|rise|worsen|be increased": 1, "decrease|drop|fall|be (reduced|lowered)": -1 });

export const EXHAUSTION = [
  act(
    "fact",
    p`[this] ${levelsOf} ${maybe(is(p`and ${reduction}`, true))} (last|remain|persist) until ${restAfterCure}`,
    (draft, _, [, reduced]) => {
      holdLevels(draft);
      if (reduced) outlastCure(draft.drained.length ? draft : refuse(), "longRest");
    },
  ),
  act("effect", p`${gains} ${levels} ${locked}`, (draft, place, [, count]) =>
    typeof count === "number" ? addEffect(draft, place, { type: "lockedExhaustion", levels: count }, true) : refuse(),
  ),
  act(
    "fact",
    p`[this|any] (exhaustion|${levelsOf}) [(gained|caused) (from ${illness}|by ${illness}|[in] this way)] (${irremovable}|last|remain|persist) ${whileIll}`,
    lockLevels,
  ),
  act(
    "fact",
    p`(then|once cured [${who}]) (recover [from]|lose|remove) 1 ${levelsOf} (after|per|with) [each] long rest`,
    (draft) => touch(draft, "cures"),
  ),
  act("harm", p`[${gains}] ${levels} [${restproof}]`, (draft, place, [, by]) =>
    addOutcome(draft, place, { type: "exhaustion", by }),
  ),
  act("harm", p`(lose|remove|recover [from]|reduce) ${levels}`, (draft, place, [by]) =>
    isEvent(place) ? addOutcome(draft, place, { type: "exhaustion", by: negative(by) }) : refuse(),
  ),
  // "Gains a level of exhaustion on a failure, and loses one on a success."
  act(
    "harm",
    p`${named({ "gain|suffer": 1, "lose|remove": -1 })} (${number} [more] [level]|another [level]) ${before((next) => !next || next.pause || ["on", "and", ";"].includes(next.word))}`,
    (draft, place, [sign, count]) =>
      isEvent(place) && allOutcomes(draft.definition).some(({ type }) => type === "exhaustion")
        ? addOutcome(draft, place, { type: "exhaustion", by: sign * (count || 1) })
        : refuse(),
  ),
  act("harm", p`${levelsOf} ${direction} by ${quantity} [level]`, (draft, place, [, sign, by]) =>
    addOutcome(draft, place, { type: "exhaustion", by: sign < 0 ? negative(by) : by }),
  ),
  act("harm", p`(reduce|lower|decrease) ${who} ${levelsOf} by ${quantity} [level]`, (draft, place, [, , by]) =>
    addOutcome(draft, place, { type: "exhaustion", by: negative(by) }),
  ),
];
