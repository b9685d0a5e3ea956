import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rollTest, termsOf } from "../../src/core/downtime/d20.ts";
import { vitalsAfterRest } from "../../src/core/downtime/recovery.ts";
import { creatureReader } from "../../src/core/downtime/subject.ts";
import { seededDice } from "../seeded.ts";
import { Bedside } from "./kit/bedside.ts";
import { DAY, shipped } from "./kit/creatures.ts";
import { randomDiseases, randomTraits, runs } from "./kit/random-diseases.ts";
import { healer, skip } from "./kit/skipping.ts";

describe("given the same dice", { timeout: 120_000 }, () => {
  const diseases = fc.oneof(
    randomDiseases(),
    fc.uniqueArray(fc.constantFrom(...shipped), { minLength: 1, maxLength: 2 }),
  );
  const voyages = [diseases, randomTraits, fc.nat(), fc.integer({ min: 1, max: 12 }), fc.boolean()];
  const sickbed = (definitions, traits, seed) =>
    definitions.reduce((bed, each) => bed.infect(each), new Bedside({ ...traits, roll: seededDice(seed) }));
  // Ids come from a counter, which events that do nothing also move.
  const stateOf = ({ patient, creature, now, roll }) =>
    JSON.stringify({ patient, creature, now, nextDie: roll(1e6) }).replace(/"id\d+"/g, '"id"');

  /** The table's way: every day is played, whether or not anything is due. */
  function playDay(bed, awake) {
    const read = creatureReader(bed);
    const refresh = () => (bed.creature = read(bed.patient, bed.creature));
    const answerAll = (setting) => {
      for (refresh(); ; refresh()) {
        const doubt = bed.decisions.find(({ type }) => type === "stretch");
        const [save] = bed.saves;
        if (doubt) bed.play({ type: "decide", question: doubt.id, choice: "play" }, setting);
        else if (save) {
          const { total, d20 } = rollTest(termsOf(bed, save, bed.edge), save.dc, bed.roll);
          bed.save(total, d20);
        } else return;
      }
    };
    bed.wait(0);
    answerAll();
    const night = { night: awake ? undefined : `night${bed.now + DAY}` };
    if (awake || bed.decisions.some(({ type }) => type === "death")) bed.wait(DAY);
    else {
      Object.assign(bed.creature, vitalsAfterRest(bed));
      bed.rest();
    }
    answerAll(night);
  }

  it("skipping days equals playing them one by one", () => {
    fc.assert(
      fc.property(...voyages, (definitions, traits, seed, days, awake) => {
        const [skipped, played] = [0, 1].map(() => sickbed(definitions, traits, seed));
        skip(skipped, days, { awake, vouched: true, unwatched: true });
        while (played.now < skipped.now) playDay(played, awake);
        expect(stateOf(skipped)).toBe(stateOf(played));
      }),
      runs(200),
    );
  });

  it("one skip with care equals as many skips of a day", () => {
    fc.assert(
      fc.property(...voyages, (definitions, traits, seed, days, awake) => {
        const [whole, daily] = [0, 1].map(() => sickbed(definitions, traits, seed));
        const plan = { awake, vouched: true, care: { healer: healer(8) } };
        skip(whole, days, plan);
        while (daily.now < whole.now) skip(daily, 1, plan);
        expect(stateOf(whole)).toBe(stateOf(daily));
      }),
      runs(200),
    );
  });
});
