// What a part holds when it is first added, and the ready-made parts that the menus offer.
import type { ListShape, ObjectShape, Shape } from "../../core/shape.ts";
import { VARIABLES } from "../../core/terms.ts";
import { declared } from "./choices.ts";
import type { Data } from "./draft.ts";
import { titleOf, word } from "./wording.ts";

/** One entry of a list's menu. */
export interface Offer {
  label: string;
  items: unknown[];
  /** Fields that the disease must have for the items to work. */
  needs?: Data;
}

const USUAL: Data = { ability: "con", damageType: "poison", unit: "day", dc: 10, feet: 10, of: "@severity" };

/** Optional fields that an object starts with. */
const STARTS_WITH: Record<string, Data | undefined> = {
  "Condition.value": { atLeast: 1 },
  routes: { type: "contact" },
};

/** A name such as "failedSaves" that nothing in `list` has. */
export function freeName(label: string, list: unknown): string {
  const words = label
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase()
    .match(/[a-z][a-z\d]*/g) ?? ["name"];
  const base = words
    .join(" ")
    .replace(/ (.)/g, (_, first: string) => first.toUpperCase())
    .slice(0, 36);
  const taken = [...VARIABLES, ...declared(list).map(({ id }) => id)];
  let name = base;
  for (let number = 2; taken.includes(name); number++) name = `${base}${number}`;
  return name;
}

function seedObject(shape: ObjectShape, siblings: unknown[]): Data {
  const required = shape.fields.filter(({ optional }) => !optional);
  const entries = required.map((field) => [
    field.key,
    field.key === "id" ? freeName(titleOf(shape), siblings) : seed(field),
  ]);
  return { ...Object.fromEntries(entries), ...STARTS_WITH[shape.name] };
}

function seedList(shape: ListShape): unknown[] {
  const items: unknown[] = [];
  // Where there is a choice to make, the user makes it.
  if (shape.item.kind === "variant") return items;
  do items.push(seed(shape.item, items));
  while (items.length < shape.least);
  return items;
}

/** Undefined for what only the user can know, such as a name. */
export function seed(shape: Shape, siblings: unknown[] = []): unknown {
  switch (shape.kind) {
    case "object":
      return seedObject(shape, siblings);
    case "list":
      return seedList(shape);
    case "flag":
      return shape.on;
    case "choice":
      return shape.fallback ?? USUAL[shape.key] ?? shape.values.find((value) => !siblings.includes(value));
    case "number":
    case "formula":
      return USUAL[shape.key] ?? 1;
    default:
      return undefined;
  }
}

const exhaustion = (by: number): Data => ({ type: "exhaustion", by });
const severity = (by: number): Data => ({ type: "add", counter: "severity", by });

function afterRest(outcomes: Data): Data {
  const save = { ability: "con", dc: USUAL.dc, recovery: true };
  return { label: word("recoveryLabel"), when: [{ type: "longRest" }], save, ...outcomes };
}

function readyMade(name: string, items: unknown[]): Record<string, Omit<Offer, "label">> {
  const one = (item: Data, needs?: Data): Omit<Offer, "label"> => ({ items: [item], needs });
  const graded = { severity: {} };
  switch (name) {
    case "rules": {
      const gone = { type: "value", of: "@exhaustion", atMost: 0 };
      const recovery = { when: [{ type: "becomesTrue" }], if: [gone], do: [{ type: "end" }] };
      return {
        onset: one({ when: [{ type: "onset" }], do: [exhaustion(1)] }),
        ladder: { items: [afterRest({ pass: [exhaustion(-1)], fail: [exhaustion(1)] }), recovery] },
        worsening: one(afterRest({ pass: [severity(-1)], fail: [severity(1)] }), graded),
        shakingOff: one(afterRest({ pass: [{ type: "end" }] })),
      };
    }
    case "stages": {
      const atLeast = items.filter((stage) => JSON.stringify(stage).includes('"of":"@severity"')).length + 1;
      return { bySeverity: one({ if: [{ type: "value", of: "@severity", atLeast }] }, graded) };
    }
    case "Outcome":
      return {
        lessExhaustion: one(exhaustion(-1)),
        worse: one(severity(1), graded),
        better: one(severity(-1), graded),
      };
    case "Effect":
      return {
        poisoned: one({ type: "status", status: "poisoned" }),
        noHealing: one({ type: "healing", limit: "none" }),
        noRestHealing: one({ type: "healing", limit: "none", from: ["longRest"] }),
        slowed: one({ type: "speed", by: -10 }),
      };
    default:
      return {};
  }
}

/** What can be added to a list that holds `items`. */
export function offersFor({ item }: ListShape, items: unknown[]): Offer[] {
  if (item.kind !== "object" && item.kind !== "variant") return [{ label: "", items: [seed(item, items)] }];
  const ready = Object.entries(readyMade(item.name, items)).map(([key, offer]) => ({
    label: word(`Ready.${key}`),
    ...offer,
  }));
  if (item.kind === "object") return [...ready, { label: word("Ready.blank"), items: [seed(item, items)] }];
  const kinds = [...item.options].map(([type, option]) => ({
    label: titleOf(option),
    items: [{ type, ...seedObject(option, items) }],
  }));
  return [...ready, ...kinds];
}
