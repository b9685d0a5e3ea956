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

/** dnd5e's own name for one of its keys. */
export const labelOf: Words["label"] = (kind, key) => {
  const entry = config5e()[LISTS[kind]][key];
  return game.i18n.localize((typeof entry === "object" ? (entry.label ?? entry.name) : entry) ?? key);
};

export const keysOf = (kind: keyof typeof LISTS): string[] => Object.keys(config5e()[LISTS[kind]]);
