import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { evaluate, inspect, MAX_FORMULA_LENGTH } from "../../src/core/formula.ts";

const SEEDED = { seed: 5, numRuns: 300 };
const variables: Record<string, number> = { severity: 3, debt: -2 };
const valueOf = (formula: number | string, die = (faces: number) => faces) =>
  evaluate(formula, (name) => variables[name] ?? 0, die);

describe("evaluate", () => {
  it.each([
    [7, 7],
    ["2 + 3 * 4", 14],
    ["(2 + 3) * 4", 20],
    ["10 - 3 - 2", 5],
    ["7 / 2", 3],
    ["-7 / 2", -4],
    ["7 / 0", 0],
    ["-5 * @severity", -15],
    ["2 - -3", 5],
    ["+2", 2],
    ["d6", 6],
    ["2D6+1", 13],
    ["-1d6", -6],
    ["1d10 * 10", 100],
    ["(@severity)d4", 12],
    ["(@debt)d4", 0],
  ])("gives %s as %d on the highest rolls", (formula, value) => expect(valueOf(formula)).toBe(value));

  it("rolls each die, anew on every call", () => {
    const rolls = [1, 2, 3, 4];
    const next = () => rolls.shift() ?? NaN;
    expect([valueOf("2d6", next), valueOf("2d6", next)]).toEqual([3, 7]);
  });

  it("rolls no more than 1,000 dice for a computed count", () => {
    expect(valueOf("(999999 * @severity)d6", () => 1)).toBe(1000);
  });

  it("agrees with arithmetic on any nesting", () => {
    type Sum = { text: string; value: number };
    const { sum } = fc.letrec<{ sum: Sum }>((tie) => ({
      sum: fc.oneof(
        { maxDepth: 3 },
        fc.integer({ min: -9, max: 9 }).map((value) => ({ text: String(value), value })),
        fc.tuple(tie("sum"), fc.constantFrom("+", "-", "*"), tie("sum")).map(([a, operator, b]) => ({
          text: `(${a.text} ${operator} ${b.text})`,
          value: { "+": a.value + b.value, "-": a.value - b.value, "*": a.value * b.value }[operator],
        })),
      ),
    }));
    fc.assert(
      fc.property(sum, ({ text, value }) => valueOf(text) === value),
      SEEDED,
    );
  });
});

describe("inspect", () => {
  it("finds variables and dice, in a count of dice too", () => {
    expect(inspect("(@severity)d4 + @daysIll")).toEqual({ variables: ["severity", "daysIll"], rolls: true });
    expect(inspect("2 * @con")).toEqual({ variables: ["con"], rolls: false });
    expect(inspect(4)).toEqual({ variables: [], rolls: false });
  });

  it.each([
    ["", "ends too soon"],
    ["1d6 +", "ends too soon"],
    ["(1 + 2", "ends too soon"],
    ["1 2", '"2" is out of place'],
    ["ld4", '"l" is out of place'],
    ["1.5", '"." is out of place'],
    ["@", '"@" is out of place'],
    ["1d0", "1 to 1000 faces"],
    ["1001d6", "at most 1000 dice"],
    ["1".padEnd(MAX_FORMULA_LENGTH + 1), "at most 200 characters"],
  ])("rejects %j and says why", (formula, cause) => expect(() => inspect(formula)).toThrow(cause));

  it("accepts only what evaluates to a whole number", () => {
    const token = fc.constantFrom("1", "20", "d6", "@severity", "+", "-", "*", "/", "(", ")", " ");
    fc.assert(
      fc.property(fc.string({ unit: token, maxLength: 7 }), (formula) => {
        try {
          inspect(formula);
        } catch (error) {
          return (error as Error).constructor === Error;
        }
        return Number.isInteger(valueOf(formula));
      }),
      { ...SEEDED, numRuns: 2000 },
    );
  });
});
