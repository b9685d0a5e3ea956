import * as v from "valibot";
import { inspect } from "../formula.ts";
import { VARIABLES } from "../terms.ts";
import { Disease } from "./disease.ts";
import { type Fault, faultOf, plainMessage } from "./faults.ts";

const FORMULA_FIELDS = new Set(["of", "atLeast", "atMost", "amount", "by", "to", "levels", "feet", "dc", "start"]);

type Field = { path: string; key: string; value: unknown; owner: Record<string, unknown> };

function* fieldsOf(owner: object, prefix = ""): Generator<Field> {
  for (const [key, value] of Object.entries(owner)) {
    yield { path: prefix + key, key, value, owner: owner as Field["owner"] };
    if (value && typeof value === "object") yield* fieldsOf(value, `${prefix}${key}.`);
  }
}

/** Names that point at nothing, and parts that could never take effect. */
function* brokenLinks(disease: Disease): Generator<Fault> {
  const fields = [...fieldsOf(disease)];
  const ids = (declared: { id: string }[]): string[] => declared.map(({ id }) => id);
  const starts = fields.filter(
    ({ key, owner }) => key === "timer" && (owner.type === "start" || owner.type === "every"),
  );
  const known: Record<string, unknown[] | undefined> = {
    counter: [...ids(disease.counters), ...(disease.severity ? ["severity"] : [])],
    timer: starts.map(({ value }) => value),
    circumstance: ids(disease.circumstances),
    remedy: ids(disease.remedies),
  };
  const variables = [...VARIABLES, ...ids(disease.counters)];

  for (const { path, key, value, owner } of fields) {
    const choices = disease.circumstances.find(({ id }) => id === owner.circumstance)?.choices;
    const names = key === "is" && choices ? ids(choices) : known[key];
    if (names && !names.includes(value))
      yield { path, message: `This disease has no ${key === "is" ? "choice" : key} "${String(value)}"` };
    if (!FORMULA_FIELDS.has(key) || typeof value !== "string") continue;
    if (key === "to" && owner.type === "bonus") continue;
    for (const name of inspect(value).variables)
      if (!variables.includes(name))
        yield { path, message: `There is no @${name}. Expected a counter's id, or a name such as @severity` };
  }
  for (const [index, { id }] of disease.counters.entries()) {
    if (variables.indexOf(id) < VARIABLES.length + index)
      yield { path: `counters.${index}.id`, message: `"${id}" is already taken` };
  }
  for (const [index, rule] of disease.rules.entries()) {
    if (!rule.save && (rule.pass ?? rule.fail))
      yield { path: `rules.${index}.save`, message: "Expected a save to pass or fail" };
    if (rule.save && rule.when.some(({ type }) => type === "ended" || type === "death")) {
      yield {
        path: `rules.${index}.save`,
        message: "No save is made once the disease has ended or the patient has died",
      };
    }
  }
}

/** dnd5e's identifiers are ASCII, so any other letter is written as its code. */
export function identifierFor(name: string): string {
  const plain = name.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  const words = plain.match(/[\p{L}\d]+/gu)?.join("-") ?? plain;
  return words.replace(/[^a-z\d-]/gu, (letter) => letter.codePointAt(0)?.toString(36) ?? "").slice(0, 80);
}

function check(input: unknown): { disease?: Disease; faults: Fault[] } {
  const result = v.safeParse(Disease, input, { message: plainMessage });
  if (!result.success) return { faults: result.issues.map(faultOf) };
  const disease = { ...result.output, identifier: result.output.identifier ?? identifierFor(result.output.name) };
  return { disease, faults: [...brokenLinks(disease)] };
}

export const findFaults = (input: unknown): Fault[] => check(input).faults;

/** Checks a definition and fills in its defaults. The error names each faulty field. */
export function validateDisease(input: unknown): Disease {
  const { disease, faults } = check(input);
  if (!disease || faults.length) throw new Error(faults.map(({ path, message }) => `${path}: ${message}`).join("; "));
  return disease;
}
