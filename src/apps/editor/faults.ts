// What must be fixed before a draft can be saved.
import { findFaults } from "../../core/schema/validate.ts";
import { skillFaults } from "../../foundry/skills.ts";
import { t } from "../../foundry/text.ts";
import { worldIdentifiers } from "../library/identifiers.ts";
import type { Data, Draft } from "./draft.ts";

/** The paths of "at most" below "at least". The schema allows that, but nobody means it. */
function emptyRanges(value: unknown, path = ""): string[] {
  if (typeof value !== "object" || !value) return [];
  const { atLeast, atMost } = value as Data;
  if (typeof atLeast === "number" && typeof atMost === "number" && atMost < atLeast) return [`${path}atMost`];
  return Object.entries(value).flatMap(([key, inner]) => emptyRanges(inner, `${path}${key}.`));
}

/** The first fault at each path. */
export function faultsOf({ definition, item }: Draft): Map<string, string> {
  const faults = new Map<string, string>();
  for (const { path, message } of [...findFaults(definition), ...skillFaults(definition)])
    if (!faults.has(path)) faults.set(path, message);
  for (const path of emptyRanges(definition)) faults.set(path, t("Editor.emptyRange"));
  if (!item.pack && worldIdentifiers(item).has(definition.identifier as string)) {
    faults.set("identifier", t("Editor.identifierTaken"));
  }
  return faults;
}
