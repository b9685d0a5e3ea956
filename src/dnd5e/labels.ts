import type { Words } from "../core/summary/words.ts";
import { config5e } from "./types.ts";

const LISTS = {
  ability: "abilities",
  damageType: "damageTypes",
  status: "conditionTypes",
  creatureType: "creatureTypes",
  skill: "skills",
  sense: "senses",
} as const;

const isKey = (kind: keyof typeof LISTS, key: string): boolean => Object.hasOwn(config5e()[LISTS[kind]], key);

export const isSkill = (key: string): boolean => isKey("skill", key);

/** Some statuses, such as "dead" and most that modules add, are not among dnd5e's conditions. */
export const isStatus = (key: string): boolean =>
  isKey("status", key) || Object.values(CONFIG.statusEffects).some(({ id }) => id === key);

/** dnd5e's own name for one of its keys. */
export const labelOf: Words["label"] = (kind, key) => {
  const entry = isKey(kind, key) ? config5e()[LISTS[kind]][key] : undefined;
  return game.i18n.localize((typeof entry === "object" ? (entry.label ?? entry.name) : entry) ?? key);
};

export const keysOf = (kind: keyof typeof LISTS): string[] => Object.keys(config5e()[LISTS[kind]]);
