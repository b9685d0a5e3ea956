import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { NO_MODIFIERS, rollTest } from "../../src/core/downtime/d20.ts";
import { chanceOfInfection, chanceToFail } from "../../src/core/forecast/infection.ts";
import { Simulation } from "../../src/core/forecast/simulation.ts";
import { validateDisease } from "../../src/core/schema/validate.ts";
import { Bedside, d } from "./kit/bedside.ts";
import { calendar, DAY, disease, subject } from "./kit/creatures.ts";
import { randomDisease, randomTraits, runs } from "./kit/random-diseases.ts";

function prospect(given, who = subject(), { caseId, restEvery = DAY, ...terms } = {}) {
  const contact = { disease: typeof given === "string" ? disease(given) : given, ...terms };
  return { subject: who, contact, caseId, time: { now: who.now ?? 0, dawn: 0, calendar }, restEvery };
}

function estimate(about, nursed = false) {
  const simulation = new Simulation(about, nursed);
  simulation.refine(() => true);
  return simulation.estimate();
}

describe("the chance of death", { timeout: 60_000 }, () => {
  const COLUMNS = [
    { rules: "2014", bonus: 2 },
    { rules: "2024", bonus: 2 },
    { rules: "2014", bonus: 2, nursed: true },
    { rules: "2014", bonus: 0 },
  ];

  // Per cent, from an exact Markov calculation of each ladder.
  it.each([
    ["generic-1-4", [0, 2, 0, 1]],
    ["common-cold", [0, 4, 0, 2]],
    ["generic-5-10", [8, 25, 0, 21]],
    ["sewer-plague", [14, 33, 0, 29]],
    ["common-flu", [14, 33, 0, 29]],
    ["malaria", [14, 33, 0, 29]],
    ["ebola-virus", [57, 82, 10, 75]],
    ["generic-11-16", [75, 92, 27, 88]],
    ["smallpox", [83, 95, 64, 95]],
    ["generic-17-20", [97, 100, 89, 100]],
    ["rabies", [100, 100, 100, 100]],
  ])("from %s is within 2 points of the exact one", (identifier, expected) => {
    for (const [column, { rules, bonus, nursed }] of COLUMNS.entries()) {
      const { death } = estimate(prospect(identifier, subject({ rules, save: { bonus } })), nursed);
      expect(Math.abs(death * 100 - expected[column]), JSON.stringify(COLUMNS[column])).toBeLessThanOrEqual(2);
    }
  });

  it("starts from where a running case stands", () => {
    const bed = new Bedside({ save: { bonus: 2 } }).sicken("common-flu");
    for (let night = 0; night < 4; night++) bed.rest().save(1);
    // A gambler's ruin from level 5: the save passes 60% of the time below level 3, and 36% from there.
    const ratios = [1, 60 / 40, 60 / 40, 36 / 64, 36 / 64, 36 / 64].map((_, at, all) =>
      all.slice(0, at + 1).reduce((product, ratio) => product * ratio),
    );
    const exact = 1 - ratios[5] / ratios.reduce((sum, ratio) => sum + ratio);
    expect(estimate(prospect("common-flu", bed, { caseId: bed.illness.id })).death).toBeCloseTo(exact, 1.5);
  });

  it("lets care help the save that is waiting, and the night's as well", () => {
    const fatal = { save: { ability: "con", dc: 11, recovery: true }, fail: [{ type: "die" }] };
    const twoChances = validateDisease({
      name: "Two Chances",
      rules: [
        { when: [{ type: "onset" }], ...fatal },
        { when: [{ type: "longRest" }], ...fatal, pass: [{ type: "end" }] },
      ],
    });
    const bed = new Bedside().sicken(twoChances);
    const { death } = estimate(prospect(twoChances, bed, { caseId: bed.illness.id }), true);
    expect(death).toBeCloseTo(1 - (3 / 4) ** 2, 1.5);
  });

  it("counts a hidden or merely exposed case from its onset", () => {
    const fresh = estimate(prospect("rabies"));
    const exposed = new Bedside().expose("rabies");
    const hidden = new Bedside().dice(d(6, 6, 6)).infect("rabies");
    for (const bed of [exposed, hidden])
      expect(estimate(prospect("rabies", bed, { caseId: bed.illness.id })).medianDays).toBe(fresh.medianDays);
  });

  it("is nothing for a creature that exhaustion can't kill", () => {
    const { death, lasting } = estimate(prospect("rabies", subject({ immuneToExhaustion: true })));
    expect([death, lasting]).toEqual([0, 1]);
  });
});

describe("the length", () => {
  const ladder = validateDisease({
    name: "Sure Decline",
    rules: [{ when: [{ type: "onset" }, { type: "longRest" }], do: [{ type: "exhaustion", by: 1 }] }],
  });

  it("is the day of the fifth rest where each adds a level, and the plot says the same", () => {
    const { death, medianDays, series } = estimate(prospect(ladder));
    expect([death, medianDays]).toEqual([1, 5]);
    expect(series.map(({ day, sick, dead }) => [day, sick, dead])).toEqual([
      ...[0, 1, 2, 3, 4].map((day) => [day, 1, 0]),
      [5, 0, 1],
    ]);
  });

  it("follows the length of a gritty rest", () => {
    expect(estimate(prospect(ladder, subject(), { restEvery: 7 * DAY })).medianDays).toBe(35);
  });

  it("is unknown for a disease that never ends, after one trial if it rolls no dice", () => {
    expect(estimate(prospect("cackle-fever"))).toMatchObject({ medianDays: null, horizon: 365, lasting: 1, trials: 1 });
  });

  it("gives up early on one that rolls dice for ever, and tells of the fall to 0 hit points", () => {
    const { medianDays, horizon, fall, trials } = estimate(prospect("sailors-strait"));
    expect([medianDays, fall]).toEqual([null, 1]);
    expect(horizon).toBeLessThan(365);
    expect(trials).toBeLessThan(200);
  });
});

describe("the chance of infection", () => {
  it.each([
    ["a plain save", {}, 10 / 20],
    ["a bonus", { save: { bonus: 3 } }, 7 / 20],
    ["advantage", { save: { advantage: true } }, 1 / 4],
    ["2014 exhaustion", { exhaustion: 3 }, 3 / 4],
    ["2024 exhaustion", { rules: "2024", exhaustion: 2 }, 14 / 20],
    ["a d4 bonus", { save: { dice: [4] } }, 7.5 / 20],
    ["luck", { profile: { lucky: true } }, 9 / 20 + 1 / 40],
    ["a minimum roll", { save: { minimum: 10, bonus: 1 } }, 0],
    ["immunity", { immuneToDisease: true }, 0],
    ["being undead", { type: "undead" }, 0],
  ])("against DC 11 counts %s", (_, traits, expected) => {
    expect(chanceOfInfection(prospect("sewer-plague", subject(traits)))).toBeCloseTo(expected, 9);
  });

  it("takes the GM's DC and variant, and is certain with no save", () => {
    const strong = subject({ scores: { str: 18 } });
    expect(chanceOfInfection(prospect("sewer-plague", strong, { dc: 16, variant: "wasting" }))).toBe(11 / 20);
    expect(chanceOfInfection(prospect("illithid-tadpole"))).toBe(1);
  });

  it("equals the share of failures over every way that the dice can fall", () => {
    const failing = (terms, dc, fallen = []) => {
      let [next, wanted] = [0, 0];
      const { passed } = rollTest(terms, dc, (faces) => fallen[next++] ?? ((wanted ||= faces), 2));
      if (!wanted) return passed ? 0 : 1;
      const each = Array.from({ length: wanted }, (_, face) => failing(terms, dc, [...fallen, face + 1]));
      return each.reduce((sum, chance) => sum + chance) / wanted;
    };
    const terms = fc.record({
      edge: fc.constantFrom({}, { advantage: true }, { disadvantage: true }),
      lucky: fc.boolean(),
      dice: fc.constantFrom([], [4], [4, -4]),
      minimum: fc.constantFrom(1, 8),
      maximum: fc.constantFrom(20, 15),
    });
    fc.assert(
      fc.property(terms, fc.integer({ min: 1, max: 25 }), ({ edge, ...rest }, dc) => {
        const all = { ...NO_MODIFIERS, ...edge, ...rest };
        expect(chanceToFail(all, dc)).toBeCloseTo(failing(all, dc), 8);
      }),
      runs(40),
    );
  });
});

describe("any forecast", { timeout: 60_000 }, () => {
  const afterSteps = (about, slices) => {
    const simulation = new Simulation(about, true);
    for (let left of slices) simulation.refine(() => left-- > 0);
    return simulation.estimate();
  };

  it("changes nothing, does not depend on its slices, and has shares that add up", () => {
    fc.assert(
      fc.property(randomDisease(), randomTraits, (definition, traits) => {
        const about = prospect(definition, subject(traits));
        const before = JSON.stringify(about);
        const whole = afterSteps(about, [60]);
        expect(afterSteps(about, [1, 0, 19, 40])).toEqual(whole);
        expect(JSON.stringify(about)).toBe(before);
        expect(whole.series.length).toBeLessThanOrEqual(32);
        for (const { sick, recovered, dead } of whole.series)
          expect(sick + recovered + dead).toBeCloseTo(whole.trials ? 1 : 0);
      }),
      runs(40),
    );
  });
});
