import { describe, expect, it } from "vitest";
import { validateDisease } from "../../src/core/schema/validate.ts";
import { Bedside } from "./kit/bedside.ts";

const revise = (bed, definition) =>
  bed.play({ type: "revise", case: bed.illness.id, disease: validateDisease(definition) });

describe("a running case whose definition is revised", () => {
  it("keeps its counters within their new bounds", () => {
    const bed = new Bedside().sicken(validateDisease({ name: "Pox", counters: [{ id: "boils", start: 5 }] }));
    const counters = [
      { id: "boils", max: 3 },
      { id: "fever", min: 1 },
    ];
    expect(revise(bed, { name: "Pox", counters }).illness.counters).toEqual({ boils: 3, fever: 1 });
  });

  it("still judges a death anew when another form ends", () => {
    const fatal = {
      when: [{ type: "becomesTrue" }],
      if: [{ type: "value", of: "@hp", atMost: 0 }],
      do: [{ type: "die" }],
    };
    const bed = new Bedside({ borrowedHp: true }).sicken(validateDisease({ name: "Rot", rules: [fatal] }));
    revise(bed.become({ hp: 0 }), { name: "Rot", rules: [{ when: [{ type: "shortRest" }], do: [] }, fatal] });
    const [death] = bed.become({ borrowedHp: false }).decisions;
    expect([death?.type, death?.formRule]).toEqual(["death", undefined]);
  });
});
