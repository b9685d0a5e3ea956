// The schema as plain data, for code that has to walk a definition field by field.
import { Disease } from "./schema/disease.ts";
import { Effect } from "./schema/effects.ts";
import { Outcome } from "./schema/outcomes.ts";
import { Condition, Duration, FixedFormula, Formula, Key, Label, Name, Prose } from "./schema/values.ts";

interface Field {
  /** The field that holds it. A list's items have the list's key. */
  key: string;
  optional: boolean;
  /** What the schema fills in when it is left out. */
  fallback?: unknown;
}

export interface ObjectShape extends Field {
  kind: "object";
  /** Unique to this kind of object, such as "exposure" or "Outcome.damage". */
  name: string;
  fields: Shape[];
}

export interface VariantShape extends Field {
  kind: "variant";
  name: string;
  /** By `type`, which their own fields leave out. */
  options: Map<string, ObjectShape>;
}

export interface ListShape extends Field {
  kind: "list";
  item: Shape;
  least: number;
}

type TextKind = "label" | "prose" | "html" | "name" | "key" | "number" | "formula";

export type ValueShape = Field &
  ({ kind: TextKind } | { kind: "choice"; values: string[] } | { kind: "flag"; on: unknown });

export type Shape = ObjectShape | VariantShape | ListShape | ValueShape;

/** What valibot's schemas hold at run time, each member only for its own `type`. */
interface Schema {
  type: string;
  wrapped: Schema;
  default?: unknown;
  entries: Record<string, Schema>;
  options: Schema[] & string[];
  item: Schema;
  literal: string;
  pipe?: { type: string; requirement?: number }[];
}

/** The parts that many fields share. */
export const SHARED = { Condition, Duration, Effect, Outcome };

const TEXTS = new Map<unknown, TextKind>([
  [Label, "label"],
  [Prose, "prose"],
  [Name, "name"],
  [Key, "key"],
  [Formula, "formula"],
  [FixedFormula, "formula"],
]);

function objectOf(entries: Schema["entries"], name: string, field: Field): ObjectShape {
  return { ...field, kind: "object", name, fields: Object.entries(entries).map(([key, each]) => shapeOf(each, key)) };
}

function variantOf(schema: Schema, name: string, field: Field): VariantShape {
  const options = schema.options.flatMap(({ entries: { type, ...entries } }) =>
    (type?.options ?? [type?.literal]).map((each) => [`${each}`, objectOf(entries, `${name}.${each}`, field)] as const),
  );
  return { ...field, kind: "variant", name, options: new Map(options) };
}

function shapeOf(schema: Schema, key: string): Shape {
  const field = { key, optional: false };
  const text = TEXTS.get(schema);
  if (text) return { ...field, kind: text };
  const name = Object.entries(SHARED).find(([, shared]) => Object.is(shared, schema))?.[0] ?? key;

  switch (schema.type) {
    case "optional":
      return { ...shapeOf(schema.wrapped, key), optional: true, fallback: schema.default };
    case "strict_object":
      return objectOf(schema.entries, name, field);
    case "variant":
      return variantOf(schema, name, field);
    case "array": {
      const least = schema.pipe?.find(({ type }) => type === "min_length")?.requirement ?? 0;
      return { ...field, kind: "list", item: shapeOf(schema.item, key), least };
    }
    case "picklist":
      return { ...field, kind: "choice", values: schema.options };
    case "boolean":
      return { ...field, kind: "flag", on: true };
    case "literal":
      return { ...field, kind: "flag", on: schema.literal };
    case "number":
      return { ...field, kind: "number" };
    case "union":
      return { ...field, kind: "formula" };
    case "string":
      return { ...field, kind: key === "description" ? "html" : "label" };
    default:
      throw new Error(`The field "${key}" has a schema of type ${schema.type}, which has no shape`);
  }
}

export const DISEASE_SHAPE = shapeOf(Disease as unknown as Schema, "disease") as ObjectShape;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The object shape that this value has, if it has one. */
export function objectShapeOf(shape: Shape, value: unknown): ObjectShape | undefined {
  if (!isRecord(value)) return undefined;
  if (shape.kind === "variant") return shape.options.get(value.type as string);
  return shape.kind === "object" ? shape : undefined;
}

/** Copies a value, passing each part through `change` from the outside in. Parts that fit no shape are kept as they are. */
export function reshape(shape: Shape, given: unknown, change: (value: unknown, shape: Shape) => unknown): unknown {
  const value = change(given, shape);
  if (shape.kind === "list" && Array.isArray(value)) return value.map((item) => reshape(shape.item, item, change));
  const fields = objectShapeOf(shape, value)?.fields;
  if (!fields) return value;
  const entries = Object.entries(value as object).map(([key, inner]): [string, unknown] => {
    const field = fields.find((each) => each.key === key);
    return [key, field ? reshape(field, inner, change) : inner];
  });
  return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
}
