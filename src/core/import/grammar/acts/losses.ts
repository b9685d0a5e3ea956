// Acts that lower a number on the sheet, or raise it: scores, the hit point maximum, speed and AC.
import type { Formula } from "../../../formula.ts";
import type { Effect } from "../../../schema/effects.ts";
import type { Stat } from "../../../schema/outcomes.ts";
import { shift } from "../../../symptoms.ts";
import { type Draft, refuse, same, touch } from "../../build/draft.ts";
import { addEffect } from "../../build/effects.ts";
import { isRolled, negative } from "../../build/formulas.ts";
import { drainsOf, lose, outlastCure, restoreAfter } from "../../build/losses.ts";
import { addOutcome } from "../../build/outcomes.ts";
import { isEvent, type Place } from "../../build/place.ts";
import { frame, setOff } from "../frame.ts";
import { rest } from "../leads/moments.ts";
import { amount, number, quantity, signed } from "../numbers.ts";
import { after, is, listOf, maybe, means, named, oneOf, p, spelt, type ValueOf } from "../pattern.ts";
import { act } from "../phrase.ts";
import { change } from "../rolls.ts";
import {
  ability,
  atEnd,
  byDisease,
  damageType,
  illness,
  isCured,
  maxHp,
  speed,
  stats,
  whileIll,
  who,
} from "../terms.ts";
import { gains, shifts } from "../verbs.ts";
import { perUnit, scaled } from "./damage.ts";
import { lasts } from "./lasting.ts";

/** No score is negative, so a minus before a minimum is a stray dash. */
const least = oneOf(number, means(signed, Math.abs));
const minimum = means(
  p`[down] [to] minimum [score] [of] ${least} [hp]|to no (less|lower) than ${number}|but (not|never) below ${number}`,
  ([a, b, c]) => a ?? b ?? c,
);
const asMuch = p`[by] (that [same] amount|same [amount]|this amount|that much|equal amount|[amount] equal to [amount of|that] [${maybe(damageType)}] damage [taken|dealt|${who} take]|[amount of] [${maybe(damageType)}] damage (taken|dealt|${who} take))`;
const half = p`${spelt("halved halve halves halving")}|(by|to|in) half`;
const size = means(p`[by] ${quantity} [point|hp|foot] [each] [from] ${maybe(perUnit)}`, ([by, unit]) =>
  scaled(by, unit),
);

const shifting = frame(
  {
    which: oneOf<Stat[]>(
      means(p`[${spelt("lost")}] ${stats}`, ([, found]) => found),
      is(p`(it|from it) maximum`, ["maxHp"] as Stat[]),
    ),
  },
  {
    sign: oneOf(shifts, is(p`regain|recover|restore|gain`, 1)),
    by: oneOf<Formula>(size, is(asMuch, "@damage")),
    half,
    floor: setOff(minimum),
    cap: setOff(p`[up] to [limit of|maximum of] it (normal|original|usual) (${maxHp}|maximum|value|score)`),
    forever: spelt("permanently permanent"),
    anyway: setOff(p`even (after|if|once) ${isCured}`),
    each: p`each|both|point`,
    cause: p`${byDisease}|lost to ${illness}|this damage|${illness}`,
  },
);
type Shifting = ValueOf<typeof shifting>;

function raise(draft: Draft, place: Place, { which, by = refuse(), cap }: Shifting, source: string): void {
  const regains = !!cap || /\b(?:regain|recover|restor)/i.test(source);
  for (const stat of which) {
    if (isEvent(place) && draft.drained.includes(stat)) addOutcome(draft, place, { type: "restore", stat, by });
    else addEffect(draft, place, regains || isRolled(by) ? refuse() : shift(stat, by), true);
  }
}

function lower(draft: Draft, at: Place, found: Shifting, source: string): void {
  if (found.anyway && !found.forever) refuse();
  const place: Place = found.forever ? { ...at, span: "forever" } : at;
  if (found.which.length > 1 && /\bor\b/i.test(source)) refuse();
  if (found.by === "@damage") {
    const wounded = !place.result && place.when?.every(({ type }) => type === "damaged");
    const dealt = draft.damagedAt;
    // Only the last damage dealt is remembered.
    if (!wounded && (!dealt || (dealt.mixed && !source.toLowerCase().includes(dealt.type)))) refuse();
    if (!wounded && !same([dealt?.when, dealt?.result], [place.when, place.result])) refuse();
  }
  if (!found.half) return lose(draft, place, found.which, found.by ?? refuse(), found.floor);
  // A drain stays when a stage or a state has passed.
  if (isEvent(place) || place.while.length || (place.stage.length && !place.timed)) refuse();
  for (const stat of found.which) addOutcome(draft, place, { type: "drain", stat, by: `@${stat} - @${stat} / 2` });
  draft.drained = [...new Set([...draft.drained, ...found.which])];
}

const shifted = means(shifting, (found) =>
  (found.half ? !found.by && found.sign !== 1 : found.sign && found.by) ? found : undefined,
);
const move = (draft: Draft, place: Place, found: Shifting, source: string): void =>
  (found.sign === 1 ? raise : lower)(draft, place, found, source);

const MOVEMENTS = ["walk", "burrow", "climb", "fly", "swim"];
const speeds = (text: string, mode: "multiply" | "downgrade", value: number): Effect[] =>
  (/walking/i.test(text) ? ["walk"] : MOVEMENTS).map((kind) => change(`attributes.movement.${kind}`, mode, value));
const signedBy = (sign: number, by: Formula): Formula => (isRolled(by) ? refuse() : sign < 0 ? negative(by) : by);

export const reduction = p`[otherwise] [this|any|such|all] [${stats}|ability score] (reduction|loss|decrease|drain) [(to|in|of) [${who}] (${stats}|hp)] [${byDisease}]|[any|all] lost (point|hp|${stats})|(point|hp|${stats}) lost ([in] this way|to ${illness})`;
export const restAfterCure = p`${who} (finish|complete|take) long rest after (${isCured}|being cured)|${isCured} and [${who}] (finish|complete) long rest`;
const whilePoisoned = p`until poisoned condition end [on ${who}]`;
const restoration = p`(by|with|through|using) [use of|casting] greater restoration [spell] [or (similar|comparable|stronger|more powerful) magic]`;

/** How long "the reduction" lasts. Until the cure is what a drain does anyway. */
const reductionLasts = oneOf<(draft: Draft) => void>(
  is(
    p`(until|when|once|after) ${restAfterCure}|after [${who}] [next] long rest (once|after) (${isCured}|being cured)`,
    (draft: Draft) => outlastCure(draft, "longRest"),
  ),
  is(p`until ${isCured} and even only ${restoration}|until (removed|restored|reversed) ${restoration}`, outlastCure),
  is(
    p`(when|once|after) ${isCured}|${whileIll} [at which point [it] (maximum|${stats}) return to normal]|${whilePoisoned}`,
    () => {},
  ),
  means(
    p`until ${who} (finish|complete) ${rest}`,
    ([, rests]) =>
      (draft: Draft) =>
        restoreAfter(draft, rests),
  ),
);
const restored = p`removed|restored|reversed|healed|recovered|regained|undone|cured`;

export const LOSSES = [
  act(
    "echo",
    means(shifted, (found) => (found.by === "@damage" ? found : undefined)),
    move,
  ),
  act("harm", shifted, move),
  // "Its maximum drops by 1d8; on a success, it drops by 1d4."
  act(
    "harm",
    p`(${after((last) => last?.word === "it")}|[that] score) ${shifts} by ${amount}`,
    (draft, place, [, sign, by], source) =>
      draft.drained.length === 1 &&
      (draft.paths.length || /score/i.test(source)) &&
      isEvent(place) &&
      !draft.unread.length
        ? move(draft, place, { which: draft.drained, by, sign }, source)
        : refuse(),
  ),
  act("harm", p`[${gains}] ${amount} [point of] ${ability} (damage|drain)`, (draft, place, [, by, stat]) =>
    lose(draft, place, [stat], by),
  ),
  act(
    "harm",
    p`(${is(p`lose`, true)}|regain|recover) ${listOf(
      p`${quantity} [point [of]] ${ability} [point]`,
      p`and`,
    )} [lost to ${illness}]`,
    (draft, place, [loses, all], source) => {
      for (const [by, stat] of all) move(draft, place, { which: [stat], by, sign: loses ? -1 : 1 }, source);
    },
  ),
  lasts(
    frame({ speed, sign: shifts, by: size }, {}),
    ({ sign, by }) => [{ type: "speed", by: signedBy(sign, by) }],
    true,
  ),
  lasts(
    p`[be] (reduce|drop|decrease) by (another|further|additional) ${number} foot|move ${number} foot slower|lose ${number} foot of ${speed}`,
    ([a, b, c]) => [{ type: "speed", by: -(a ?? b ?? c) }],
    true,
  ),
  lasts(
    p`[${gains}] ${named({ "swim|swimming": "swim", "climb|climbing": "climb", "fly|flying": "fly" })} speed of ${number} foot`,
    ([, kind, feet]) => [change(`attributes.movement.${kind}`, "upgrade", feet)],
  ),
  lasts(
    p`[${gains}] (${signed}|${number}) foot [penalty] (to|on) [it] ${speed}`,
    ([, a, b], source) => [{ type: "speed", by: a ?? (/penalty/i.test(source) ? -b : refuse()) }],
    true,
  ),
  lasts(
    oneOf<unknown>(
      frame({ speed, half }, { verb: p`reduce|cut|decrease` }),
      p`[can] [only] move at [only|no more than] half [it] [normal] speed`,
    ),
    (_, source) => speeds(source, "multiply", 0.5),
  ),
  lasts(
    p`${speed} (be|become|(drop|fall|be reduced) to) ${number} [foot]|(have speed of|reduce ${who} speed to|speed cannot exceed) ${number} [foot]`,
    ([, a, , b], source) => speeds(source, "downgrade", a ?? b),
  ),
  lasts(
    p`${ability} [score] (${is(p`become`, true)}|(drop|fall|be reduced) to) ${number} ${atEnd}`,
    ([name, becomes, value]) => [change(`abilities.${name}.value`, becomes ? "override" : "downgrade", value)],
  ),
  lasts(frame({ dc: p`spell save dc`, sign: shifts, by: size }, {}), ({ sign, by }) => [
    change("bonuses.spell.dc", "add", signedBy(sign, by)),
  ]),
  lasts(frame({ ac: p`ac`, sign: shifts, by: size }, {}), ({ sign, by }) => [
    change("attributes.ac.bonus", "add", signedBy(sign, by)),
  ]),
  act(
    "echo",
    p`${minimum}|${reduction} (cannot|not) (reduce|lower|bring|cause) [${who}] (${stats}|score) [to (go|drop|fall)] below ${number}`,
    (draft, _, [a, , , , b]) => {
      const drains = drainsOf(draft);
      if (new Set(drains.map(({ stat }) => stat === "maxHp")).size !== 1) refuse();
      for (const drain of drains) drain.floor = a ?? b;
    },
  ),
  act(
    "fact",
    p`(${reduction}|${maxHp}) (last|persist|remain|be permanent|cannot be ${restored}|[can] [only] be ${restored} [only]|[not] return [to normal]|end) ${reductionLasts}`,
    (draft, _, [, , , , until]) => (draft.drained.length ? until(draft) : refuse()),
  ),
  act(
    "fact",
    p`(once|when|after) ${isCured} (${who} (regain|recover) [all] ${reduction}|${reduction} (end|return|be restored)) (after|when ${who} finish) [${who}] [next] long rest`,
    (draft) => outlastCure(draft, "longRest"),
  ),
  // A drain stays until the cure anyway.
  act(
    "fact",
    p`${after((last) => last?.word === "and")} [it] (cannot be ${restored}|not return to normal) (${whileIll}|${whilePoisoned})`,
    (draft) => (draft.paths.length && drainsOf(draft).length ? undefined : refuse()),
  ),
  act(
    "fact",
    p`${reduction} ((can|may) [only] be ${restored} [only] ${restoration}|be permanent)`,
    (draft, _, __, source) => {
      // Greater Restoration gives back any drain and removes any scar.
      if (/\b(?:only|permanent)\b/i.test(source)) outlastCure(draft);
      else if (!draft.drained.length) refuse();
      touch(draft, "cures");
    },
  ),
  act(
    "fact",
    p`greater restoration [spell] [or (similar|comparable) magic] [can] (restore|reverse|remove) ${reduction}`,
    (draft) => (draft.drained.length ? touch(draft, "cures") : refuse()),
  ),
  // The maximum that a disease has drained never comes back with a rest.
  act("fact", p`${maxHp} not return to normal (when|after) finishing long rest`, () => {}),
  act(
    "echo",
    p`(${maxHp}|${reduction}) (be ${restored}|return [to normal]|end)|(regain|restore|return) ([all] [${who}] [missing|lost|full] ${stats}|${reduction})`,
    (draft, place) => {
      if (!draft.drained.length || !isEvent(place) || place.while.length) refuse();
      if (place.when?.[0]?.type === "ended" || draft.endedIn === draft.sentence) return touch(draft, "cures");
      for (const stat of draft.drained) addOutcome(draft, place, { type: "restore", stat, by: `@${stat}Lost` });
    },
  ),
];
