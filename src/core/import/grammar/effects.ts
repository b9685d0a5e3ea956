// Acts that say what is true of the patient for a while: conditions, penalties and limits on healing.
import type { Effect } from "../../schema/effects.ts";
import { ABILITIES, type HealingSource } from "../../terms.ts";
import { asSentence, counter, type Draft, refuse, stageWhile } from "../build/draft.ts";
import { addEffect, addOutcome, isEvent, type Place } from "../build/place.ts";
import { gains } from "./harms.ts";
import { before, is, listOf, maybe, means, named, oneOf, p, type Pattern, token } from "./pattern.ts";
import { act, loose, type Phrase } from "./phrase.ts";
import { edge } from "./saves.ts";
import { ability, boundary, colour, damageType, isCured, number, signed, status, who } from "./terms.ts";
import { canonical } from "./words.ts";

type Mode = "advantage" | "disadvantage";
type Roll = {
  on: "attack" | "check" | "save" | "concentration" | "otherDiseases" | "sightCheck";
  ability?: (typeof ABILITIES)[number];
  /** The sheet's own path for a roll that effects have no word for. */
  path?: string;
};

const change = (path: string, mode: "add" | "multiply" | "override" | "downgrade", value: number | string): Effect => ({
  type: "change",
  key: `system.${path}`,
  mode,
  value: String(value),
});

const skill = named({
  acrobatics: "acr",
  "animal handling": "ani",
  arcana: "arc",
  athletics: "ath",
  deception: "dec",
  history: "his",
  insight: "ins",
  intimidation: "itm",
  investigation: "inv",
  medicine: "med",
  nature: "nat",
  perception: "prc",
  performance: "prf",
  persuasion: "per",
  religion: "rel",
  "sleight of hand": "slt",
  stealth: "ste",
  survival: "sur",
});

/** "On the save" is one save; "on saves" is all of them. */
const saves = token(({ word, plural }) => (word === canonical("save") && plural) || undefined);
const kind = oneOf<Roll["on"]>(is(p`[ability|skill] check`, "check"), is(saves, "save"));
const kinds = listOf(kind);
const abilities = listOf(means(p`${ability} [based]`, ([name]) => name));
const each = (ons: Roll["on"][], names: Roll["ability"][]): Roll[] =>
  ons.flatMap((on) => names.map((name) => ({ on, ability: name })));

const ofSkill = (name: string): Roll => ({ on: "check", path: `skills.${name}` });

const roll = oneOf<Roll[]>(
  is(
    p`${saves} [made] to maintain [it] concentration [on spell]|concentration (check|save)|constitution ${saves} [made] to maintain [it] concentration [on spell]`,
    [{ on: "concentration" }] as Roll[],
  ),
  is(p`[${saves}] (against|to resist) other disease`, [{ on: "otherDiseases" }] as Roll[]),
  is(p`[ability] check that (rely on|require) sight`, [{ on: "sightCheck" }] as Roll[]),
  means(p`${listOf(means(p`[${ability}] ${skill}`, ([, name]) => name))} check`, ([names]) => names.map(ofSkill)),
  means(p`${abilities} attack [roll] [and] ${kinds}`, ([names, ons]) => each(["attack", ...ons], names)),
  means(p`${listOf(skill, p`and`)} [skill] [roll] ${boundary}`, ([names]) => names.map(ofSkill)),
  means(p`${abilities} ${kinds}`, ([names, ons]) => each(ons, names)),
  means(
    p`${listOf(oneOf<Roll["on"]>(kind, is(p`attack [roll]`, "attack"), is(p`save`, "save")))} (that (use|rely on|involve)|using|involving|based on|made with) ${abilities}`,
    ([ons, names]) => each(ons, names),
  ),
  means(p`${abilities} attack [roll]|attack [roll] (that use|using) ${abilities}`, ([a, b]) =>
    each(["attack"], a ?? b),
  ),
  is(p`attack [roll]`, [{ on: "attack" }] as Roll[]),
  means(kinds, (ons) => each(ons, [undefined])),
  is(p`death save`, [{ on: "save", path: "attributes.death" }] as Roll[]),
  is(p`initiative [roll|check]`, [{ on: "check", path: "attributes.init" }] as Roll[]),
  is(p`d20 (test|roll)`, each(["attack", "check", "save"], [undefined])),
);

/** In "Strength checks, saves and attacks" the attacks may or may not be Strength's. */
const isDoubtful = (group: Roll[], at: number, groups: Roll[][]): boolean =>
  group.some(({ on, ability: name }) => name && on !== group[0]?.on) &&
  !!groups[at + 1]?.some(({ on, ability: name }) => on === "attack" && !name);
const rolls = means(
  listOf(
    means(p`[on|to] [all [of]|any] [it] ${roll}`, ([found]) => found),
    p`and|or|as well as`,
  ),
  (groups) => (groups.some(isDoubtful) ? undefined : groups.flat()),
);

function edgeOn(type: Mode, { on, ability: name, path }: Roll): Effect {
  if (path) return change(`${path}.roll.mode`, "add", type === "advantage" ? 1 : -1);
  return on === "sightCheck" ? refuse() : { type, on, ability: name };
}

function bonusTo(by: number, { on, ability: name, path }: Roll): Effect {
  if (path) return path.startsWith("skills") ? change(`${path}.bonuses.check`, "add", by) : refuse();
  if (on === "concentration" || on === "otherDiseases" || (name && on === "attack")) return refuse();
  return name ? change(`abilities.${name}.bonuses.${on}`, "add", by) : { type: "bonus", to: on, by };
}

const modifier = oneOf(
  means(p`${signed} [penalty|bonus]`, ([by]) => by),
  means(p`penalty of (${signed}|${number})`, ([a, b]) => a ?? -b),
);

const regains = p`regain|recover|heal|gain|restore`;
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
    ["hitDice", "longRest", "deathSave"] as HealingSource[],
  ),
);
const from = maybe(oneOf(means(listOf(source), (found) => [...new Set(found.flat())])));
const healingLimit = oneOf<"half" | "none">(
  is(
    p`[only] [${regains}] [only] half [as many|[of] [normal|usual] [(number|amount) of]] hp [as normal]|[any|all] healing [${who} receive] be halved`,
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
  lasts(p`[${gains}] ${modifier} to [it] (ac|armor class)`, ([, by]) => [change("attributes.ac.bonus", "add", by)]),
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
  lasts(p`reduce ${who} ${speed} by ${number} foot`, ([, , feet]) => [{ type: "speed", by: -feet }], true),
  lasts(
    p`${speed} [be] [also] (halved|(reduced|cut) (by|to|in) half)|move at half [it] [normal] speed|(halve|halving) ${who} ${speed}`,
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
