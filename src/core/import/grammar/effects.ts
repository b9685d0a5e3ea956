// Acts that say what is true of the patient for a while: conditions, penalties and limits on healing.
import type { Effect } from "../../schema/effects.ts";
import { type HealingSource } from "../../terms.ts";
import { asSentence, counter, type Draft, refuse, stageWhile } from "../build/draft.ts";
import { addEffect, addOutcome, isEvent, type Place } from "../build/place.ts";
import { gains } from "./harms.ts";
import { before, is, listOf, maybe, means, named, oneOf, p, type Pattern } from "./pattern.ts";
import { act, loose, type Phrase } from "./phrase.ts";
import { bonusTo, change, edgeOn, modifier, rolls } from "./rolls.ts";
import { edge } from "./saves.ts";
import { ability, boundary, colour, damageType, isCured, number, status, who } from "./terms.ts";

const regains = p`regain|recover|heal|gain|restore`;
const WITHOUT_MAGIC: HealingSource[] = ["hitDice", "longRest", "deathSave"];
const source = oneOf<HealingSource[]>(
  is(
    p`(from|by|when|with|through) [spending|expending|using] hitdice [(in|during) short rest]|(from|during) short rest`,
    ["hitDice"] as HealingSource[],
  ),
  is(p`(from|by|after|during|on|at end of|when ${who}) [finishing|completing|taking] long rest`, [
    "longRest",
  ] as HealingSource[]),
  is(p`(from|by|through) (resting|rest|[finishing] (short or long|long or short) rest)`, [
    "hitDice",
    "longRest",
  ] as HealingSource[]),
  is(p`(from|by|through) (magic|magical (healing|mean))|magically`, ["magic"] as HealingSource[]),
  is(
    p`except (by|through|from) (magic|magical (healing|mean))|except magically|naturally|(by|through) (nonmagical|natural) mean|without magic`,
    WITHOUT_MAGIC,
  ),
);
const from = maybe(oneOf(means(listOf(source), (found) => [...new Set(found.flat())])));
const healingLimit = oneOf<"half" | "none">(
  is(
    p`[only] [${regains}] [only] half [as many|[of] [normal|usual] [(number|amount) of]] hp [as normal]|[any|all] healing [${who} receive|received [by ${who}]] be halved`,
    "half",
  ),
  is(
    p`[${regains}] no hp [recovered|regained]|(cannot|not) ${regains} [any] hp|cannot be healed|(cannot|not) heal ${before((next) => !!next)}`,
    "none",
  ),
);

const speed = p`[base] [walking|movement|move] speed|movement`;
const MOVEMENTS = ["walk", "burrow", "climb", "fly", "swim"];
const speeds = (text: string): string[] =>
  (/walking/i.test(text) ? ["walk"] : MOVEMENTS).map((kind) => `attributes.movement.${kind}`);

const types = listOf(means(p`${damageType} [damage]`, ([type]) => type));

/** The sheet has no field for these, so the effect says them in words. */
const told = oneOf<unknown>(
  p`(can|gain ability to) [only] breathe [only] (underwater|water|[both] air and water)|cannot breathe (air|underwater)`,
  p`cannot (speak|talk|smell|taste|read|cast spell [(with|that have|that require) (verbal|somatic) component]|take (reaction|bonus action|dash action)|concentrate [on spell]|maintain concentration)`,
  p`lose (ability to speak|it (voice|sense of (smell|taste)))|become mute|carrying capacity be halved`,
  p`${regains} [only] half as many hitdice [as normal] when ${who} finish long rest`,
);

function lasts<Value>(
  pattern: Pattern<Value>,
  effects: (value: Value, source: string) => Effect[],
  repeatable = false,
): Pattern<Phrase> {
  return act("effect", pattern, (draft, place, value, text) => {
    for (const effect of effects(value, text)) addEffect(draft, place, effect, repeatable);
  });
}

const statuses = oneOf(
  means(
    p`[be|become|fall|go|remain|be (rendered|left)|count as|be (considered|treated as)|suffer effect of being|(leave|render) ${who}] [also] ${listOf(status, p`and`)}`,
    ([, names]) => names,
  ),
  means(p`(${gains}|be under [effect of]) ${listOf(status, p`and`)} condition`, ([, names]) => names),
);
const asEffects = (names: string[]): Effect[] => names.map((name) => ({ type: "status", status: name }));

/** Makes the penalties that the disease starts with follow a counter. */
function worsen(draft: Draft, place: Place, by: number): void {
  const penalties = stageWhile(draft, []).effects.flatMap((effect) => (effect.type === "bonus" ? effect : []));
  const [start, ...others] = new Set(penalties.map((effect) => effect.by));
  if (typeof start !== "number" || start >= 0 || others.length || !isEvent(place)) refuse();
  const id = counter(draft, "penalty", { label: "Penalty", start: -start });
  for (const effect of penalties) effect.by = `-@${id}`;
  addOutcome(draft, place, { type: "add", counter: id, by });
}

export const EFFECTS = [
  act("harm", p`[this] penalty (worsen|increase) by ${number}`, (draft, place, [by]) => worsen(draft, place, by)),
  lasts(statuses, asEffects),
  loose(lasts(p`${statuses} with ${colour}`, ([names]) => asEffects(names))),
  lasts(p`[${gains}] ${edge} (on|to) ${rolls}`, ([, mode, all]) => all.map((one) => edgeOn(mode, one))),
  lasts(
    p`[make] ${rolls} [made by ${who}|${who} make] (be [made|rolled] (with|at)|with|at|have) ${edge}`,
    ([all, , , mode]) => all.map((one) => edgeOn(mode, one)),
  ),
  lasts(
    p`[${gains}] [cumulative|additional] ${modifier} (on|to) ${rolls}`,
    ([, by, all]) => all.map((one) => bonusTo(by, one)),
    true,
  ),
  lasts(p`[${gains}] ${modifier} [to] [it] (ac|armor class)`, ([, by]) => [change("attributes.ac.bonus", "add", by)]),
  lasts(p`${rolls} (suffer|take|have) ${modifier}`, ([all, by]) => all.map((one) => bonusTo(by, one)), true),
  lasts(p`[${gains}] ${modifier} [foot] [penalty] to [it] ${speed}`, ([, by]) => [{ type: "speed", by }], true),
  lasts(p`${speed} (be reduced|drop) to ${number} foot`, ([, feet], text) =>
    speeds(text).map((path) => change(path, "downgrade", feet)),
  ),
  lasts(p`take double (${damageType} damage|damage from ${damageType} [damage])`, ([a, b]) => [
    { type: "vulnerability", damageType: a ?? b },
  ]),
  act(
    "fact",
    p`[all] this (effect|condition|penalty|symptom) (last|persist|remain|cannot be (removed|ended)) until ${isCured}`,
    (draft) =>
      // A stage with no conditions lasts that long anyway.
      !draft.afterUnread && !draft.episode && draft.definition.stages.some((stage) => !stage.if)
        ? void stageWhile(draft, [])
        : refuse(),
  ),
  lasts(p`(ac|armor class) (be (reduced|lowered)|decrease|drop) by ${number}`, ([by]) => [
    change("attributes.ac.bonus", "add", -by),
  ]),
  lasts(
    p`[${gains}] ${modifier} (on|to) [all|it] ${maybe(is(p`attack [roll] and`, true))} damage roll`,
    ([, by, attacks]) => [
      ...(attacks ? [bonusTo(by, { on: "attack" })] : []),
      ...["mwak", "rwak", "msak", "rsak"].map((kind) => change(`bonuses.${kind}.damage`, "add", by)),
    ],
  ),
  lasts(
    p`[${gains}] ${modifier} to [it] ${listOf(
      means(p`${ability} [score]`, ([name]) => name),
      p`and`,
    )} ${boundary}`,
    ([, by, names]) => names.map((name) => ({ type: "score", ability: name, by })),
    true,
  ),
  lasts(p`${healingLimit} [by any mean|from (any|all) source [of healing]] ${from}`, ([limit, sources]) => [
    { type: "healing", limit, from: sources },
  ]),
  lasts(p`cannot (benefit from [spending]|spend|use|expend) hitdice [to (heal|${regains} hp)]`, () => [
    { type: "healing", limit: "none", from: ["hitDice"] },
  ]),
  lasts(
    p`can (only ${regains} hp|${regains} hp only|only be healed|be healed only) (by|through|from|with) (magic|magical (healing|mean))`,
    () => [{ type: "healing", limit: "none", from: WITHOUT_MAGIC }],
  ),
  lasts(p`magical healing have no effect on [infected] (creature|target)|cannot benefit from magical healing`, () => [
    { type: "healing", limit: "none", from: ["magic"] },
  ]),
  lasts(p`finishing long rest neither restore [lost] hp nor reduce ${who} exhaustion [level]`, () => [
    { type: "healing", limit: "none", from: ["longRest"] },
    { type: "noExhaustionRecovery" },
  ]),
  lasts(
    p`(cannot|not) (remove|reduce|recover [from]|lose) [any|it] (exhaustion [level]|level of exhaustion) (by|through|from|with|after|on) (resting|[finishing|taking] long rest)|long rest (not|no longer) (remove|reduce) [any|it] (exhaustion [level]|level of exhaustion)`,
    () => [{ type: "noExhaustionRecovery" }],
  ),
  lasts(
    p`[have ${who}] ${speed} ([be] [also|further] (reduced|lowered)|decrease|drop) by [another|additional] ${number} foot`,
    ([, , feet]) => [{ type: "speed", by: -feet }],
    true,
  ),
  lasts(p`lose ${number} foot of [it] ${speed}`, ([feet]) => [{ type: "speed", by: -feet }], true),
  lasts(p`reduce ${who} ${speed} by ${number} foot`, ([, , feet]) => [{ type: "speed", by: -feet }], true),
  lasts(
    p`[have it] ${speed} [be] [also] (halved|(reduced|cut) (by|to|in) half)|move at half [it] [normal] speed|(halve|halving) ${who} ${speed}`,
    (_, text) => speeds(text).map((path) => change(path, "multiply", 0.5)),
  ),
  lasts(p`${speed} (be|become|(drop|be reduced) to) 0 [foot]`, (_, text) =>
    speeds(text).map((path) => change(path, "override", 0)),
  ),
  lasts(p`([be|become] [also] vulnerable|[${gains}] vulnerability) to (${types}|all damage)`, ([, found]) =>
    (found ?? [undefined]).map((type) => ({ type: "vulnerability", damageType: type })),
  ),
  lasts(p`([be|become] resistant|[${gains}] resistance) to ${types}`, ([, found]) =>
    found.map((type) => change("traits.dr.value", "add", type)),
  ),
  lasts(p`(be|become) immune to ${types} damage`, ([found]) =>
    found.map((type) => change("traits.di.value", "add", type)),
  ),
  lasts(p`cannot be ${listOf(status, p`or`)}`, ([names]) =>
    names.map((name) => change("traits.ci.value", "add", name)),
  ),
  lasts(
    p`${gains} ${named({ darkvision: "darkvision", blindsight: "blindsight", tremorsense: "tremorsense" })} [out to|to|with|of] [range of] ${number} foot`,
    ([, sense, feet]) => [{ type: "sense", sense, feet }],
  ),
  lasts(told, (_, text) => [{ type: "note", text: asSentence(text) }]),
];
