import { describe, expect, it } from "vitest";
import { validateDisease } from "../../src/core/schema/validate.ts";
import { Bedside, d } from "./kit/bedside.ts";
import { DAY, HOUR } from "./kit/creatures.ts";

const sporeLung = (amount: number | string = 24, parts = {}) =>
  validateDisease({
    name: "Spore Lung",
    exposure: { save: { ability: "con", dc: 12 }, grace: { amount, unit: "hour" } },
    ...parts,
  });
const disease = sporeLung();
const [hound, other] = ["Hound", "Other hound"].map((name) => ({ source: { uuid: name, name } }));

const isExposed = (bed, terms, given = disease) => bed.saves.length < bed.expose(given, terms).saves.length;

describe("exposure.grace", () => {
  it("protects from the creature whose save was passed, until it runs out", () => {
    const bed = new Bedside().expose(disease, hound).save(12);
    expect(isExposed(bed.wait(DAY - 1), hound)).toBe(false);
    expect(bed.lines.at(-1)).toMatchObject({ key: "spared", data: { reason: "grace" } });
    expect(isExposed(bed.wait(1), hound)).toBe(true);
  });

  it("protects from no other creature, and from no other disease of the same one", () => {
    const bed = new Bedside().expose(disease, hound).save(12);
    expect([isExposed(bed, other), isExposed(bed, {})]).toEqual([true, true]);
    expect(isExposed(bed, hound, sporeLung(24, { name: "Ague" }))).toBe(true);
  });

  it.each([
    ["no source", {}],
    ["a source that is no creature", { source: { uuid: "Sewer", name: "Sewer", isThing: true } }],
  ])("protects from nothing after an exposure with %s", (_, terms) => {
    const bed = new Bedside().expose(disease, terms).save(12);
    expect(bed.patient.immunities).toEqual([]);
    expect(isExposed(bed, terms)).toBe(true);
  });

  it("does not come of a failed save, or of a dismissed exposure", () => {
    expect(new Bedside().expose(disease, hound).save(11).patient.immunities).toEqual([]);
    const bed = new Bedside().expose(disease, hound);
    bed.play({ type: "decide", question: bed.saves[0].id, choice: "dismiss" });
    expect(isExposed(bed, hound)).toBe(true);
  });

  it("covers a second bite whose save was already waiting", () => {
    const bed = new Bedside().expose(disease, hound).expose(disease, hound).save(12).save(1);
    expect(bed.patient.cases).toEqual([]);
  });

  it("lets two failed saves both count", () => {
    const worsening = sporeLung(24, { severity: { limit: 5 } });
    const bed = new Bedside().expose(worsening, hound).expose(worsening, hound).save(1).save(1);
    expect(bed.illness.severity).toBe(2);
  });

  it("gives way to a GM who overrules it", () => {
    const bed = new Bedside().expose(disease, hound).save(12);
    expect(bed.expose(disease, { ...hound, force: true }).save(1).illness.phase).toBe("active");
  });

  it("may be rolled", () => {
    const bed = new Bedside().expose(sporeLung("1d6"), hound).dice(d(6, 4)).save(12);
    expect(bed.patient.immunities).toMatchObject([{ until: 4 * HOUR, from: "Hound" }]);
  });

  it("yields to the grace of an expose outcome", () => {
    const grace = { seconds: HOUR, onlyAfterPass: true };
    const bed = new Bedside().expose(disease, { ...hound, grace }).save(12);
    expect(bed.patient.immunities).toMatchObject([{ until: HOUR, from: "Hound" }]);
  });
});
