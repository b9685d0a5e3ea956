// Valid definitions of every shape, for property tests.
import fc from "fast-check";
import { validateDisease } from "../../../src/core/schema/validate.ts";
import { ABILITIES, HEALING_SOURCES } from "../../../src/core/terms.ts";

const { constant, constantFrom, integer, oneof } = fc;
const some = (item, maxLength, minLength = 0) => fc.array(item, { minLength, maxLength });
const shape = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
const kind = (type, required = {}, optional = {}) => shape({ type: constant(type), ...required }, optional);
const often = (arbitrary, weight) => ({ arbitrary, weight });

const ability = constantFrom("con", ...ABILITIES);
const stat = constantFrom("con", "cha", "str", "maxHp");
const damageType = constantFrom("poison", "cold", "necrotic");
const counter = constantFrom("count", "stage");
const timer = constantFrom("bout", "lull");
const small = integer({ min: 1, max: 3 });
const amount = oneof(small, constantFrom("1d4", "2d6", "1d4 + @count", "@severity"));
const duration = shape({ amount: oneof(small, constant("1d4")), unit: constantFrom("hour", "day", "day") });

const readings = ["@count", "@stage", "@severity", "@exhaustion", "@totalExhaustion", "@daysIll", "@hp", "@conLost"];
const condition = oneof(
  kind("value", { of: constantFrom(...readings), atLeast: small }),
  kind("value", { of: constantFrom(...readings), atMost: integer({ min: 0, max: 3 }) }),
  kind("running", { timer }, { not: fc.boolean() }),
  kind("circumstance", { circumstance: constant("weather"), is: constantFrom("dry", "wet") }),
);
const conditions = some(condition, 2);

const effect = oneof(
  kind("status", { status: constantFrom("poisoned", "blinded", "restrained") }),
  kind("lockedExhaustion", { levels: constantFrom(1, 2, "@severity") }),
  kind("noExhaustionRecovery"),
  kind("restBenefit", { rest: constantFrom("long", "short", "any"), lose: constantFrom("all", "halfHitDice") }),
  kind("healing", { limit: constantFrom("half", "none") }, { from: fc.subarray([...HEALING_SOURCES]) }),
  kind("bonus", { to: constantFrom("attack", "check", "save"), by: constantFrom(-2, 1, "-@severity") }),
  shape(
    { type: constantFrom("advantage", "disadvantage"), on: constantFrom("check", "save", "otherDiseases") },
    { ability },
  ),
  kind("score", { ability, by: constantFrom(-4, -1, 2) }),
  shape({ type: constantFrom("maxHp", "speed"), by: constantFrom(-10, "-5 * @severity") }),
  kind("vulnerability", {}, { damageType }),
);

const guard = { if: oneof(constant([]), conditions) };
const outcome = oneof(
  often(kind("exhaustion", { by: constantFrom(-2, -1, 1, 1, 2) }, guard), 4),
  often(kind("damage", { amount, damageType }, guard), 2),
  often(kind("add", { counter, by: constantFrom(-1, 1) }, guard), 2),
  kind("set", { counter, to: amount }, guard),
  often(kind("drain", { stat, by: amount }, { ...guard, floor: small }), 2),
  kind("restore", { stat, by: amount }, guard),
  kind("start", { timer, duration }, guard),
  kind("stop", { timer }, guard),
  kind("nextSave", { mode: constantFrom("advantage", "disadvantage") }, guard),
  kind("end", { if: conditions }),
  kind("immunity", { duration }, guard),
  kind("scar", { name: constant("Mark"), effects: some(effect, 2) }, { ...guard, until: constant("longRest") }),
  kind("die", { if: some(condition, 2, 1) }),
  kind("expose", { feet: constant(10) }, guard),
  kind("note", { text: constant("A reminder") }, guard),
);
const outcomes = some(outcome, 3);

const trigger = oneof(
  often(kind("longRest"), 3),
  often(kind("every", { interval: duration }, { since: constant("infection") }), 2),
  kind("timerEnds", { timer }),
  kind("remedy", { remedy: constant("herbs") }),
  often(
    shape({
      type: constantFrom("infection", "onset", "caughtAgain", "overLimit", "dawn", "damaged", "becomesTrue"),
    }),
    4,
  ),
);
const save = shape(
  { ability, dc: oneof(integer({ min: 5, max: 20 }), constant("10 + @count")) },
  { recovery: fc.boolean(), advantageIf: conditions, disadvantageIf: conditions },
);
const rule = oneof(
  often(shape({ when: some(trigger, 2, 1), save, pass: outcomes, fail: outcomes }, { ...guard, do: outcomes }), 3),
  often(shape({ when: some(trigger, 2, 1), do: outcomes }, guard), 3),
  shape({ when: some(shape({ type: constantFrom("ended", "death") }), 1, 1), do: outcomes }, guard),
);

const header = shape(
  {
    rules: some(rule, 5, 1),
    stages: some(shape({ effects: some(effect, 3) }, guard), 3),
    onset: some(outcome, 2),
    levels: integer({ min: 0, max: 2 }),
    exposure: shape({}, { save: shape({ ability, dc: integer({ min: 5, max: 20 }) }) }),
    cures: shape({ exhaustion: constantFrom("lingers", "vanishes") }),
  },
  {
    incubation: duration,
    kind: constantFrom("disease", "magical", "curse"),
    severity: shape({ overLimit: constantFrom("die", "recover", "stay") }, { limit: small }),
  },
);

// A definition may name only timers that something starts.
const startsTimers = {
  when: [{ type: "button", label: "Start" }],
  do: ["bout", "lull"].map((id) => ({ type: "start", timer: id, duration: { amount: 1, unit: "day" } })),
};

export function randomDisease(name = "Random") {
  return header.map(({ rules, onset, levels, ...rest }) =>
    validateDisease({
      ...rest,
      name,
      counters: [{ id: "count" }, { id: "stage", label: "Stage", start: 1, min: 0, max: 4 }],
      circumstances: [{ id: "weather", label: "Weather", choices: ["dry", "wet"].map((id) => ({ id, label: id })) }],
      remedies: [{ id: "herbs", label: "Herbs" }],
      rules: [
        { when: [{ type: "onset" }], do: [{ type: "exhaustion", by: levels }, ...onset] },
        ...rules,
        startsTimers,
      ],
    }),
  );
}

/** One to three, of different families. */
export const randomDiseases = (least = 1) =>
  fc
    .tuple(integer({ min: least, max: 3 }), ...["Ague", "Blight", "Croup"].map(randomDisease))
    .map(([count, ...diseases]) => diseases.slice(0, count));

/** The options of `subject`. */
export const randomTraits = fc.record(
  {
    rules: constantFrom("2014", "2024"),
    maxHp: integer({ min: 5, max: 80 }),
    exhaustion: constantFrom(0, 0, 1, 2, 4),
    tempHp: constantFrom(0, 0, 5),
    immuneToExhaustion: constantFrom(false, false, false, true),
    save: shape({ bonus: integer({ min: -1, max: 8 }), dice: constantFrom([], [], [4]) }),
  },
  { noNullPrototype: true },
);

/** A fixed seed makes a failure repeatable. FUZZ=n runs n times as many cases, on another seed each time. */
export const runs = (count) =>
  process.env.FUZZ ? { numRuns: count * Number(process.env.FUZZ) } : { numRuns: count, seed: 20_270_104 };
