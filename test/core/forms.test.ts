import { describe, expect, it } from "vitest";
import { validateDisease } from "../../src/core/schema/validate.ts";
import { Bedside } from "./kit/bedside.ts";

const atNoHitPoints = (name, rule) =>
  validateDisease({
    name,
    rules: [{ when: [{ type: "becomesTrue" }], if: [{ type: "value", of: "@hp", atMost: 0 }], ...rule }],
  });
const hatching = (name = "Brood") =>
  atNoHitPoints(name, { do: [{ type: "die" }, { type: "summon", creature: "Wasp" }, { type: "end" }] });

const felledInForm = (...diseases) =>
  diseases.reduce((bed, each) => bed.sicken(each), new Bedside({ borrowedHp: true })).become({ hp: 0 });
const asked = (bed) => bed.patient.questions.map(({ type }) => type);

describe("a rule that kills at 0 hit points, when they are another form's", () => {
  it("does nothing if the form ends, and the disease goes on", () => {
    const bed = felledInForm(hatching()).become({ borrowedHp: false, hp: 30 });
    expect([bed.patient.cases.length, bed.patient.history, asked(bed)]).toEqual([1, [], []]);
  });

  it("runs whole if the patient's own are gone too", () => {
    const bed = felledInForm(hatching()).become({ borrowedHp: false });
    expect([bed.patient.cases, asked(bed).toSorted()]).toEqual([[], ["death", "summon"]]);
  });

  it.each([
    ["confirm", true, "lost"],
    ["spare", false, "recovered"],
  ])("does the rest once the GM answers %s, as it would in their own shape", (choice, dead, ending) => {
    const bed = felledInForm(hatching());
    expect(asked(bed)).toEqual(["death"]);
    bed.decide(choice);
    expect([bed.creature.dead, bed.patient.cases, asked(bed)]).toEqual([dead, [], ["summon"]]);
    expect(bed.patient.history).toMatchObject([{ ending }]);
  });

  it("ends neither of two such diseases", () => {
    const bed = felledInForm(hatching(), hatching("Swarm")).become({ borrowedHp: false, hp: 30 });
    expect([bed.patient.cases.length, asked(bed)]).toEqual([2, []]);
  });

  it("calls for a save against death only once the patient's own are gone", () => {
    const bed = felledInForm(atNoHitPoints("Stillness", { save: { ability: "con", dc: 12 }, fail: [{ type: "die" }] }));
    expect(asked(bed)).toEqual([]);
    expect(asked(bed.become({ borrowedHp: false }))).toEqual(["save"]);
  });
});
