// The Macro compendium: packs/macros.json lists the scripts in packs/macros.
import { readFileSync } from "node:fs";
import MACROS from "../packs/macros.json" with { type: "json" };
import { type PackDocument, packDocument } from "./pack.ts";

export function macroDocuments(coreVersion: string): PackDocument[] {
  return Object.entries(MACROS).map(([key, macro]) => {
    const command = readFileSync(new URL(`../packs/macros/${key}.js`, import.meta.url), "utf8");
    return packDocument("macros", key, { ...macro, type: "script", scope: "global", command }, coreVersion);
  });
}
