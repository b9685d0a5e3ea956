import { describe, expect, it } from "vitest";
import { validateDisease } from "../../src/core/schema/validate.ts";
import { Bedside, d } from "./kit/bedside.ts";
import { DAY } from "./kit/creatures.ts";
import { healer, skip } from "./kit/skipping.ts";

const d20s = (...results) => d(20, ...results);

describe("standing care", () => {
  it("gives advantage on the days when the healer meets DC 20", () => {
    const bed = new Bedside().sicken("common-flu").dice(d20s(14, 3), d20s(15, 3, 11), d20s(15, 11, 3));
    const { care } = skip(bed, 10, { care: { healer: healer(5) } });
    expect([care, bed.patient.cases, bed.script]).toEqual([{ checks: 3, passed: 2 }, [], []]);
  });

  it("suffers from the healer's own exhaustion, and ends with their death", () => {
    const bed = new Bedside().sicken("common-flu").dice(d20s(20, 2, 3), d20s(3));
    expect(skip(bed, 1, { care: { healer: healer(5, { exhaustion: 1 }) } }).care).toEqual({ checks: 1, passed: 0 });
    expect(skip(bed, 1, { care: { healer: healer(5, { dead: true }) } }).care.checks).toBe(0);
  });

  it("is not given by a healer at 0 hit points", () => {
    const bed = new Bedside().sicken("common-flu").dice(d20s(3));
    expect(skip(bed, 1, { care: { healer: healer(5, { hp: 0 }) } }).care.checks).toBe(0);
  });

  it.each(["stunned", "paralyzed", "petrified"])("is not given by a healer whom a disease has %s", (status) => {
    const palsy = validateDisease({ name: "Palsy", stages: [{ effects: [{ type: "status", status }] }] });
    const checksBy = (traits) => {
      const bed = new Bedside({ roll: () => 1 }).sicken("common-flu");
      return skip(bed, 1, { care: { healer: new Bedside(traits).sicken(palsy) } }).care.checks;
    };
    expect([checksBy(), checksBy({ conditionImmunities: [status] })]).toEqual([0, 1]);
  });

  it("makes no second check on a day that has had one", () => {
    const bed = new Bedside().sicken("common-flu");
    bed.play({ type: "care", case: bed.illness.id, passed: false, healer: { uuid: "cleric", name: "Cleric" } });
    expect(skip(bed.dice(d20s(1), d20s(1, 1)), 2, { care: { healer: healer(0) } }).care.checks).toBe(1);
  });

  it("tries each day of a gritty rest until it succeeds", () => {
    const bed = new Bedside().sicken("common-flu").dice(d20s(1, 1, 20), d20s(1, 11));
    expect(skip(bed, 7, { restEvery: 7 * DAY, care: { healer: healer(0) } }).care).toEqual({ checks: 3, passed: 1 });
    expect(bed.patient.cases).toEqual([]);
  });

  it("does nothing for a curse or a hidden disease", () => {
    const bed = new Bedside({ roll: () => 1 }).sicken("mummy-rot").infect("rabies");
    expect(skip(bed, 2, { care: { healer: healer(0) } }).care.checks).toBe(0);
  });
});
