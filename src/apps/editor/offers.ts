// What each list's menu offers: ready-made parts, then blank ones.
import type { ListShape } from "../../core/shape.ts";
import type { Data } from "./draft.ts";
import { freeName, idsIn } from "./names.ts";
import { seed, seedObject, USUAL } from "./seeds.ts";
import { titleOf, word } from "./wording.ts";

/** One entry of a list's menu. */
export interface Offer {
  label: string;
  items: unknown[];
  /** Fields that the disease must have for the items to work. */
  needs?: Data;
  /** A new counter that the items use. */
  counter?: Data;
}

const exhaustion = (by: number): Data => ({ type: "exhaustion", by });
const severity = (by: number): Data => ({ type: "add", counter: "severity", by });

function afterRest(outcomes: Data): Data {
  const save = { ability: "con", dc: USUAL.dc, recovery: true };
  return { label: word("recoveryLabel"), when: [{ type: "longRest" }], save, ...outcomes };
}

const PASSES_NEEDED = 3;

/** Passed saves are counted until there are enough. A failure starts a `streak` over. */
function countingPasses(kind: "passes" | "streak", data: Data): Omit<Offer, "label"> {
  const label = word(`${kind}Label`);
  const id = freeName(label, idsIn(data.counters));
  const enough = { type: "value", of: `@${id}`, atLeast: PASSES_NEEDED };
  const pass = [
    { type: "add", counter: id, by: 1 },
    { type: "end", if: [enough] },
  ];
  const fail = [{ type: "set", counter: id, to: 0 }];
  return { items: [afterRest(kind === "streak" ? { pass, fail } : { pass })], counter: { id, label } };
}

function readyMade(name: string, items: unknown[], data: Data): Record<string, Omit<Offer, "label">> {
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
        passes: countingPasses("passes", data),
        streak: countingPasses("streak", data),
      };
    }
    case "stages": {
      const atLeast = items.filter((stage) => JSON.stringify(stage).includes('"of":"@severity"')).length + 1;
      return { bySeverity: one({ if: [{ type: "value", of: "@severity", atLeast }] }, graded) };
    }
    case "Condition":
      return { zero: one({ type: "value", of: "@maxHp", atMost: 0 }) };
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

/** What can be added to a list that holds `items`, in the disease `data`. */
export function offersFor({ item }: ListShape, items: unknown[], data: Data): Offer[] {
  if (item.kind !== "object" && item.kind !== "variant") return [{ label: "", items: [seed(item, items)] }];
  const ready = Object.entries(readyMade(item.name, items, data)).map(([key, offer]) => ({
    label: word(`Ready.${key}`),
    ...offer,
  }));
  if (item.kind === "object") return [...ready, { label: word("Ready.blank"), items: [seed(item, items)] }];
  const kinds = [...item.options].map(([type, option]) => ({
    label: titleOf(option),
    items: [{ type, ...seedObject(option, []) }],
  }));
  return [...ready, ...kinds];
}
