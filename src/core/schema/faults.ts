// Puts the validator's findings into plain words, each with its field and what was expected there.
import * as v from "valibot";
import { DISEASE_SHAPE, objectShapeOf, type Shape } from "../shape.ts";

export interface Fault {
  /** Dotted, as in "rules.0.save.dc". */
  path: string;
  message: string;
}

const LONGEST_QUOTE = 40;

const TYPES: Record<string, string | undefined> = {
  string: "text",
  number: "a whole number",
  integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  strict_object: "a set of fields",
};

function quote(input: unknown): string {
  if (input && typeof input === "object") return `${Array.isArray(input) ? TYPES.array : TYPES.strict_object}`;
  if (typeof input !== "string") return String(input);
  return `"${input.length > LONGEST_QUOTE ? `${input.slice(0, LONGEST_QUOTE)}…` : input}"`;
}

/** The fields that may stand beside the one that the issue is about. */
function siblingsOf({ path = [] as never }: v.GenericIssue): string[] {
  let shape: Shape | undefined = DISEASE_SHAPE;
  for (const { input, key } of path.slice(0, -1)) {
    if (shape?.kind === "list") shape = shape.item;
    else shape = shape && objectShapeOf(shape, input)?.fields.find((field) => field.key === key);
  }
  const keys = (shape && objectShapeOf(shape, path.at(-1)?.input)?.fields.map(({ key }) => key)) ?? [];
  return shape?.kind === "variant" ? ["type", ...keys] : keys;
}

function expectation({ type, expected, input, requirement }: v.GenericIssue): string | undefined {
  const limit = Number(requirement).toLocaleString("en");
  switch (type) {
    case "min_value":
      return `${limit} or more, not ${quote(input)}`;
    case "max_value":
      return `${limit} or less, not ${quote(input)}`;
    case "max_length":
      return `at most ${limit} ${typeof input === "string" ? "characters" : "entries"}`;
    case "literal":
    case "picklist":
    case "variant": {
      const choices = expected?.match(/"[^"]*"/g)?.join(", ") ?? TYPES.strict_object;
      const wanted = choices?.includes(",") ? `one of ${choices}` : choices;
      return input === undefined ? wanted : `${wanted}, not ${quote(input)}`;
    }
    default:
      return TYPES[type] && `${TYPES[type]}, not ${quote(input)}`;
  }
}

/** For the issues that the schema has no words of its own for. */
export function plainMessage(issue: v.GenericIssue): string {
  const expected = expectation(issue);
  return expected ? `Expected ${expected}` : issue.message;
}

export function faultOf(issue: v.GenericIssue): Fault {
  const path = v.getDotPath(issue) ?? "definition";
  if (issue.type !== "strict_object" || issue.expected === "Object") return { path, message: issue.message };
  if (issue.expected !== "never") return { path, message: "This field is required" };
  const known = siblingsOf(issue);
  return {
    path,
    message: known.length
      ? `Unknown field. Expected one of ${known.join(", ")}`
      : "Expected a set of fields, not a list",
  };
}
