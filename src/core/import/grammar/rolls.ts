// The rolls that an effect can bear on, and the effects that do.
import type { Effect } from "../../schema/effects.ts";
import { ABILITIES } from "../../terms.ts";
import { refuse } from "../build/draft.ts";
import { is, listOf, means, named, oneOf, p, token } from "./pattern.ts";
import { ability, boundary, number, signed } from "./terms.ts";
import { canonical } from "./words.ts";

type Mode = "advantage" | "disadvantage";
type Roll = {
  on: "attack" | "check" | "save" | "concentration" | "otherDiseases" | "sightCheck";
  ability?: (typeof ABILITIES)[number];
  /** The sheet's own path for a roll that effects have no word for. */
  path?: string;
};

export const change = (
  path: string,
  mode: "add" | "multiply" | "override" | "downgrade",
  value: number | string,
): Effect => ({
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
export const rolls = means(
  listOf(
    means(p`[on|to] [all [of]|any] [it] ${roll}`, ([found]) => found),
    p`and|or|as well as`,
  ),
  (groups) => (groups.some(isDoubtful) ? undefined : groups.flat()),
);

export function edgeOn(type: Mode, { on, ability: name, path }: Roll): Effect {
  if (path) return change(`${path}.roll.mode`, "add", type === "advantage" ? 1 : -1);
  return on === "sightCheck" ? refuse() : { type, on, ability: name };
}

export function bonusTo(by: number, { on, ability: name, path }: Roll): Effect {
  if (path) return path.startsWith("skills") ? change(`${path}.bonuses.check`, "add", by) : refuse();
  if (on === "concentration" || on === "otherDiseases" || (name && on === "attack")) return refuse();
  return name ? change(`abilities.${name}.bonuses.${on}`, "add", by) : { type: "bonus", to: on, by };
}

export const modifier = oneOf(
  means(p`${signed} [penalty|bonus]`, ([by]) => by),
  means(p`${number} point penalty`, ([by]) => -by),
  means(p`penalty of (${signed}|${number})`, ([a, b]) => a ?? -b),
);
