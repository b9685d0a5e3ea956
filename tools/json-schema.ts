// The JSON Schema of a file of diseases, made from the schema that the module itself checks them with.
import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { Disease } from "../src/core/schema/disease.ts";
import { Rule } from "../src/core/schema/rules.ts";
import { FixedFormula, Formula, Key, Label, Name, Prose } from "../src/core/schema/values.ts";
import { SHARED } from "../src/core/shape.ts";
import { MAX_DISEASES } from "../src/core/sharing.ts";

export const JSON_SCHEMA_FILE = "disease.schema.json";

/** An escape stays as it is, a class gains its capitals, and a lone letter becomes a class. */
function inEitherCase(pattern: string): string {
  return pattern.replace(/\\.|\[[^\]]*\]|[a-z]/g, (part) =>
    part.length === 1 ? `[${part}${part.toUpperCase()}]` : part.replace("a-z", "a-zA-Z"),
  );
}

export function jsonSchema(): object {
  const $schema = v.optional(v.string());
  const diseases = v.pipe(v.array(Disease), v.minLength(1), v.maxLength(MAX_DISEASES));
  const file = v.union([
    v.strictObject({ $schema, ...Disease.entries }),
    v.strictObject({ $schema, format: Disease.entries.format, diseases }),
    diseases,
  ]);
  return toJsonSchema(v.pipe(file, v.title("Sickbed diseases")), {
    definitions: { Disease, Rule, ...SHARED, Formula, FixedFormula, Key, Label, Name, Prose },
    // JSON Schema can't parse a formula or trim text.
    ignoreActions: ["raw_check", "check", "trim"],
    // Nor has it flags for a pattern, so the letters of one that ignores case are spelled out.
    overrideAction: ({ valibotAction, jsonSchema: schema }) => {
      const { requirement } = valibotAction as { requirement?: unknown };
      if (!(requirement instanceof RegExp) || !requirement.ignoreCase) return undefined;
      return { ...schema, pattern: inEitherCase(requirement.source) };
    },
  });
}
