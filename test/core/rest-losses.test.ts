import { expect, it } from "vitest";
import { validateDisease } from "../../src/core/schema/validate.ts";
import { exhaustionAfterRest, limitHealing } from "../../src/core/symptoms.ts";
import { HEALING_SOURCES } from "../../src/core/terms.ts";
import { Bedside } from "./kit/bedside.ts";
import { skip } from "./kit/skipping.ts";

const loses = (lose, rest = "long") => ({ type: "restBenefit", rest, lose });
const insomnia = (effects, fields = {}) => validateDisease({ name: "Insomnia", stages: [{ effects }], ...fields });
const reasons = ({ lines }) => lines.map(({ key }) => key).filter((key) => key.startsWith("restLost"));

it.each([
  ["all", "long", ["longRest"]],
  ["all", "short", ["hitDice"]],
  ["all", "any", ["hitDice", "longRest"]],
  ["hitDice", "any", []],
  ["spellSlots", "any", []],
])("losing %s of %s rests stops the healing of %j", (lose, rest, stopped) => {
  const { effects } = new Bedside().sicken(insomnia([loses(lose, rest)]));
  expect(HEALING_SOURCES.filter((source) => limitHealing(effects, source, 8) < 8)).toEqual(stopped);
});

it("keeps ordinary exhaustion only through the rest that is lost", () => {
  const { patient, effects } = new Bedside().sicken(insomnia([loses("all", "short")]));
  expect(["long", "short"].map((rest) => exhaustionAfterRest(patient, effects, 2, 1, rest))).toEqual([1, 2]);
});

it("names only the losses that the patient would feel", () => {
  const disease = insomnia([loses("hitDice", "any"), loses("spellSlots", "any")]);
  expect(reasons(new Bedside().sicken(disease).rest())).toEqual(["restLost.hitDice", "restLost.spellSlots"]);
  expect(reasons(new Bedside().sicken(disease).signal("shortRest"))).toEqual(["restLost.spellSlots"]);
  expect(reasons(new Bedside({ spellcaster: false }).sicken(disease).signal("shortRest"))).toEqual([]);
});

it("spares the rest during which symptoms begin", () => {
  const bed = new Bedside({ hp: 10 }).infect(insomnia([loses("all")], { incubation: { amount: 1, unit: "day" } }));
  expect([reasons(skip(bed, 1)), bed.creature.hp]).toEqual([[], 40]);
  bed.become({ hp: 10, exhaustion: 2 });
  expect([reasons(skip(bed, 5)), bed.creature.hp, bed.creature.exhaustion]).toEqual([["restLost.all"], 10, 2]);
});

it("spoils one skipped night when it lasts until a long rest", () => {
  const scar = { type: "scar", name: "Nightmares", until: "longRest", effects: [loses("all")] };
  const bed = new Bedside({ hp: 10 }).sicken(insomnia([], { rules: [{ when: [{ type: "onset" }], do: [scar] }] }));
  expect([reasons(skip(bed, 1)), bed.creature.hp]).toEqual([["restLost.all"], 10]);
  expect([reasons(skip(bed, 1)), bed.creature.hp]).toEqual([[], 40]);
});
