// Acts that take something from the patient, or give it back: damage, scores and the hit point maximum.
import type { Formula } from "../../formula.ts";
import type { Effect } from "../../schema/effects.ts";
import type { Stat } from "../../schema/outcomes.ts";
import {
  allOutcomes,
  append,
  atLeast,
  counter,
  type Draft,
  freshName,
  outcomesWhen,
  refuse,
  same,
  touch,
} from "../build/draft.ts";
import { addCarrierDamage } from "../build/exposure.ts";
import { addEffect, addOutcome, isEvent, type Place } from "../build/place.ts";
import { is, listOf, maybe, means, oneOf, p, type Pattern } from "./pattern.ts";
import { act } from "./phrase.ts";
import {
  ability,
  amount,
  boundary,
  damageType,
  illness,
  isCured,
  maxHp,
  negative,
  number,
  quantity,
  signed,
  stats,
  times,
  who,
} from "./terms.ts";

/** What "the creature deals" is not something that it suffers. */
const notByPatient: Pattern<true> = (input, at) =>
  who(input, at - 1).some(({ end }) => end === at) ? [] : [{ end: at, value: true }];

export const gains = p`be considered to have|acquire|gain|suffer [from]|take|add|receive|get|have|incur|(${illness}|[this] symptom|${notByPatient}) (cause|inflict|impose|deal|give) [${who}]`;
export const more = p`[additional|extra|further|more|another]`;
export const whileIll = p`until ${isCured}|(while|[for] as long as) (${illness} (last|persist|remain)|[${who} (be|remain)] infected)`;

const perUnit = oneOf(
  is(p`(for each|per) (level of exhaustion|exhaustion level) [${who} (have|possess)]`, "@totalExhaustion"),
  is(p`(for each|per) (level of severity|severity [level]) [${who} have] [in ${illness}]`, "@severity"),
);
const scaled = (formula: Formula, unit?: string): Formula => {
  const [, count, die] = /^(\d+)(d\d+)$/.exec(String(formula)) ?? [];
  if (!unit) return formula;
  return die ? `(${times(Number(count), unit)})${die}` : times(formula, unit);
};

const damage = means(
  p`${more} ${amount} ${more} [point of] ${damageType} (damage|${boundary}) ${maybe(perUnit)}`,
  ([, size, , type, , unit]) => ({
    type: "damage" as const,
    amount: scaled(size, unit),
    damageType: type,
  }),
);

const asMuch = p`that [same] amount|same [amount]|this amount|that much|equal amount|[amount] equal to [amount of|that] [${maybe(damageType)}] damage [taken|dealt|${who} (take|took)]|[amount of] [${maybe(damageType)}] damage (taken|dealt)`;
/** No score is negative, so a minus before a minimum is a stray dash. */
const least = oneOf(
  number,
  means(signed, (value) => Math.abs(value)),
);
const minimum = means(p`[to] minimum [score] [of] ${least} [hp]|to no (less|lower) than ${number}`, ([a, b]) => a ?? b);
const floor = maybe(minimum);
const isReduced = p`(be [each|both|also] [further] (reduced|lowered|decreased)|[each|both|also] [to] (decrease|drop|fall)|[further] reduced) by`;
const loss = oneOf<[Stat[], Formula]>(
  means(
    p`[have ${who}] ${stats} ${isReduced} ${more} ${amount} [point] [each] ${maybe(perUnit)}`,
    ([, which, , , size, unit]) => [which, scaled(size, unit)],
  ),
  means(
    p`[${illness}] (reduce|lower|decrease) [${who}] ${stats} by ${more} ${amount} [point] [each]`,
    ([, , which, , size]) => [which, size],
  ),
  means(p`cause ${who} ${stats} to ${isReduced} ${amount}`, ([, which, , size]) => [which, size]),
  means(p`(take|suffer) ${amount} [point of] ${ability} damage`, ([size, name]) => [[name], size]),
  means(p`lose ${quantity} ${more} [point (of|from) [it]|from it] ${stats} [point]`, ([size, , which]) => [
    which,
    size,
  ]),
);
const matchedLoss = p`([have ${who}] ${maxHp} ${isReduced}|[this damage] (reduce|lower) ${who} ${maxHp} by) ${asMuch}`;

const shift = (stat: Stat, by: Formula): Effect =>
  stat === "maxHp" ? { type: stat, by } : { type: "score", ability: stat, by };

function lose(draft: Draft, place: Place, which: Stat[], by: Formula, least?: number): void {
  const fixed = !/d\d/.test(String(by));
  // A drain is rolled once and kept, so only a fixed loss can follow a stage, a state or a timer.
  const follows = !!place.span && place.span !== "cure" ? true : !isEvent(place) && fixed && least === undefined;
  for (const stat of which) {
    if (!follows) addOutcome(draft, place, { type: "drain", stat, by, floor: least });
    else if (fixed && least === undefined) addEffect(draft, place, shift(stat, negative(by)), true);
    else if (place.span === "forever" && least === undefined) {
      const rolled = counter(draft, freshName(draft, "loss"));
      addOutcome(draft, { ...place, span: undefined }, { type: "set", counter: rolled, to: by });
      addEffect(draft, place, shift(stat, `-@${rolled}`));
    } else refuse();
  }
  draft.drained = [...new Set([...draft.drained, ...which])];
}

export const reduction = p`[otherwise] [this|any|such] [${stats}] (reduction|loss) [(to|in|of) [${who}] (${stats}|hp)]`;
export const restAfterCure = p`${who} finish long rest after ${isCured}`;

export function outlastCure(draft: Draft, until?: "longRest"): void {
  // Only a drain is still known when the case ends.
  if (
    draft.drained.some(
      (stat) => !allOutcomes(draft.definition).some((outcome) => outcome.type === "drain" && outcome.stat === stat),
    )
  )
    refuse();
  for (const stat of draft.drained) {
    const effects = [shift(stat, `-@${stat}Lost`)];
    const outcomes = outcomesWhen(draft, [{ type: "ended" }], [atLeast(`${stat}Lost`, 1)]);
    if (!outcomes.some(({ type }) => type === "scar"))
      append(draft, outcomes, { type: "scar", name: "Wasted", effects, until });
  }
}

/** How long "the reduction" lasts. Until the cure is what a drain does anyway. */
const reductionLasts = oneOf<(draft: Draft) => void>(
  is(p`until ${restAfterCure}`, (draft: Draft) => outlastCure(draft, "longRest")),
  is(p`until ${isCured} and even then only by greater restoration [spell] [or similar magic]`, (draft: Draft) =>
    outlastCure(draft),
  ),
  is(p`until ${isCured} and ${who} finish long rest`, (draft: Draft) => outlastCure(draft, "longRest")),
  is(p`(until|when|once|after) ${isCured}|${whileIll}|until poisoned condition end [on ${who}]`, () => {}),
  is(p`until ${who} finish long rest`, (draft: Draft) => {
    for (const stat of draft.drained)
      append(draft, outcomesWhen(draft, [{ type: "longRest" }]), { type: "restore", stat, by: `@${stat}Lost` });
  }),
);

export const HARMS = [
  act("harm", p`[${gains}] ${listOf(damage, p`and|plus`)}`, (draft, place, [, all], source) => {
    if (place.result?.save === "exposure") return addCarrierDamage(draft, place, source);
    for (const outcome of all) addOutcome(draft, place, outcome);
    draft.damagedAt = { ...place, type: all.at(-1)?.damageType ?? "", mixed: all.length > 1 };
  }),
  act("echo", p`[take] [only] half (as much [damage]|[that] damage)`, (draft, place, _, source) => {
    if (place.result?.save === "exposure") return addCarrierDamage(draft, place, source);
    const save = place.result?.branch === "pass" && place.result.save;
    const failure = typeof save === "number" ? draft.definition.rules[save]?.fail : undefined;
    const blows = failure?.flatMap((outcome) => (outcome.type === "damage" && !outcome.if ? outcome : [])) ?? [];
    for (const blow of blows.length ? blows : refuse())
      addOutcome(draft, place, { ...blow, amount: `(${blow.amount}) / 2` });
    draft.damagedAt = undefined;
  }),
  act(
    "harm",
    p`[have ${who}] ${stats} ([be] permanently (reduced|lowered)|permanently (decrease|drop)) by ${amount} [even (after|if|once) ${isCured}]`,
    (draft, place, [, which, by]) => lose(draft, { ...place, span: "forever" }, which, by),
  ),
  act("harm", p`${loss} ${floor}`, (draft, place, [[which, by], least], source) =>
    /\bor\b/i.test(source) ? refuse() : lose(draft, place, which, by, least),
  ),
  act(
    "harm",
    p`lose ${listOf(
      means(p`${amount} [point of] ${ability}`, (found) => found),
      p`and`,
    )}`,
    (draft, place, [all]) => {
      for (const [by, stat] of all) lose(draft, place, [stat], by);
    },
  ),
  act("harm", p`${maxHp} be (halved|(reduced|cut) (by|to|in) half)`, (draft, place) =>
    // A drain stays when a stage or a state has passed.
    isEvent(place) || place.while.length || (place.stage.length && !place.timed)
      ? refuse()
      : addOutcome(draft, place, { type: "drain", stat: "maxHp", by: "@maxHp - @maxHp / 2" }),
  ),
  act("echo", p`${minimum}|${reduction} cannot reduce [${who}] ${stats} below ${number}`, (draft, _, [a, , , , b]) => {
    const drains = allOutcomes(draft.definition).flatMap((outcome) => (outcome.type === "drain" ? outcome : []));
    const [only, ...others] = drains;
    if (!only || others.length) refuse();
    only.floor = a ?? b;
  }),
  act("echo", matchedLoss, (draft, place, _, source) => {
    const dealt = draft.damagedAt ?? refuse();
    // Only the last damage dealt is remembered.
    if (dealt.mixed && !source.toLowerCase().includes(dealt.type)) refuse();
    if (!same([dealt.when, dealt.result], [place.when, place.result])) refuse();
    lose(draft, { ...place, span: place.span === "cure" ? undefined : place.span }, ["maxHp"], "@damage");
  }),
  act(
    "fact",
    p`(${reduction} (last|persist|remain|cannot be (removed|restored|reversed|healed|recovered))|(lost (point|hp|${stats})|(point|hp) lost [in] this way) (return|be restored|cannot be (recovered|restored|regained))|[${maxHp}|${reduction}] (be restored only|not return to normal|cannot be restored|return to normal)) ${reductionLasts}`,
    (draft, _, [, , , , lasts]) => (draft.drained.length ? lasts(draft) : refuse()),
  ),
  act(
    "harm",
    p`(regain|recover) ${listOf(
      means(p`${quantity} [point of] ${ability} [point]`, (found) => found),
      p`and`,
    )} [lost to ${illness}]`,
    (draft, place, [all]) => {
      for (const [by, stat] of all)
        addOutcome(draft, isEvent(place) && draft.drained.includes(stat) ? place : refuse(), {
          type: "restore",
          stat,
          by,
        });
    },
  ),
  act(
    "fact",
    p`${reduction} can be (removed|reversed|restored) (by|with) greater restoration [spell] [or similar magic]`,
    (draft) =>
      // It removes any scar.
      allOutcomes(draft.definition).some(({ type }) => type === "scar") ? touch(draft, "cures") : refuse(),
  ),
  act(
    "harm",
    p`${maxHp} (increase|rise) by ${amount} up to [limit of] it normal (${maxHp}|maximum|value)`,
    (draft, place, [, by]) =>
      addOutcome(draft, isEvent(place) && draft.drained.includes("maxHp") ? place : refuse(), {
        type: "restore",
        stat: "maxHp",
        by,
      }),
  ),
  // The maximum that a disease has drained never comes back with a rest.
  act("fact", p`${maxHp} not return to normal (when|after) finishing long rest`, () => {}),
  act("echo", p`${maxHp} (be restored|return to normal)`, (draft, place) =>
    place.when?.[0]?.type === "ended" && draft.drained.includes("maxHp")
      ? touch(draft, "cures")
      : addOutcome(draft, isEvent(place) ? place : refuse(), { type: "restore", stat: "maxHp", by: "@maxHpLost" }),
  ),
];
