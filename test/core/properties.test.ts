// What holds for any disease, whatever happens in whatever order.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { vitalsAfterRest } from "../../src/core/downtime/recovery.ts";
import { samePatient } from "../../src/core/patient.ts";
import { validateDisease } from "../../src/core/schema/validate.ts";
import { levelsOf } from "../../src/core/symptoms.ts";
import { seededDice } from "../seeded.ts";
import { Bedside } from "./kit/bedside.ts";
import { randomDiseases, randomTraits, runs } from "./kit/random-diseases.ts";
import { act, randomActions } from "./kit/random-play.ts";

/** Checks `after` at the end of each history, and whatever `watch` returns after each step of it. */
function always({ watch = () => () => {}, after = () => {} }) {
  fc.assert(
    fc.property(randomDiseases(), randomTraits, fc.nat(), randomActions(), (diseases, traits, seed, actions) => {
      const bed = new Bedside({ ...traits, roll: seededDice(seed) });
      for (const action of [["infect", 30], ...actions]) {
        const check = watch(bed, action[0], diseases);
        act(bed, action, diseases);
        check();
      }
      after(bed, traits, diseases);
    }),
    runs(300),
  );
}

const ordinary = ({ creature, patient }) => creature.exhaustion - patient.diseaseLevels;

const has = (outcomes, type) => !!outcomes?.some((each) => each.type === type);

/** Whether any of them has such an outcome as it ends. */
const partsWith = (type, diseases) =>
  diseases.some(({ rules }) => rules.some((rule) => rule.when[0].type === "ended" && has(rule.do, type)));

/** A scar does, and so does a death that the disease brings as it ends. */
function outlastsItsCase(type, diseases) {
  const lists = diseases.flatMap(({ rules }) => rules.flatMap((rule) => [rule.do, rule.pass, rule.fail]));
  const endsInDeath = partsWith("die", diseases) || lists.some((list) => has(list, "die") && has(list, "end"));
  return type === "scar" || (type === "death" && endsInDeath);
}

/** What happens on infection does depend on what came before it. */
const showingAfterADay = (disease) => ({
  ...disease,
  incubation: { amount: 1, unit: "day" },
  rules: disease.rules.filter(({ when }) => when.every(({ type }) => type !== "infection")),
});

function deepFreeze(data) {
  if (data && typeof data === "object" && !Object.isFrozen(data))
    Object.values(Object.freeze(data)).forEach(deepFreeze);
}

const scarLevels = ({ scars }) =>
  scars.flatMap(({ effects }) => effects).reduce((sum, { levels = 0 }) => sum + Math.max(0, levels), 0);

describe("for random diseases and events", { timeout: 120_000 }, () => {
  it("exhaustion stays within 0 to 6, and reaches 6 only by a death that the GM confirmed", () => {
    always({
      watch(bed, name) {
        const wasDead = bed.creature.dead;
        return () => {
          const { exhaustion, dead, hp, tempHp } = bed.creature;
          expect(Math.min(exhaustion, hp, tempHp, ordinary(bed))).toBeGreaterThanOrEqual(0);
          expect(exhaustion).toBeLessThanOrEqual(dead ? 6 : 5);
          if (dead && !wasDead) expect(name).toBe("decide");
        };
      },
    });
  });

  it("a level that is not a disease's goes only with a rest, one at a time", () => {
    always({
      watch(bed, name, diseases) {
        // What a disease does to exhaustion as it ends, it does to those levels.
        if (partsWith("exhaustion", diseases)) return () => {};
        const before = ordinary(bed);
        return () => expect(ordinary(bed)).toBeGreaterThanOrEqual(before - Number(name === "rest"));
      },
    });
  });

  it("the sheet shows every level that diseases owe, as far as there is room", () => {
    always({
      watch: (bed) => () => {
        const { creature, patient } = bed;
        const owed = creature.immuneToExhaustion
          ? 0
          : patient.cases.reduce((sum, each) => sum + levelsOf(each), scarLevels(patient));
        if (!creature.dead) expect(creature.exhaustion).toBe(Math.min(5, ordinary(bed) + owed));
      },
    });
  });

  it("a cure leaves only scars, immunity, wounds and the levels that linger", () => {
    always({
      after(bed, _, diseases) {
        if (bed.creature.dead) return;
        for (const { id } of bed.patient.cases) {
          const illness = bed.patient.cases.find((each) => each.id === id);
          const [before, hp] = [ordinary(bed), bed.creature.hp];
          const lingering = illness?.disease.cures.exhaustion === "lingers" ? illness.levels : 0;
          const others = bed.patient.cases.length - 1;
          bed.play({ type: "cure", case: id });
          // What one disease does as it ends can set off another.
          if (!others && !partsWith("exhaustion", diseases))
            expect(ordinary(bed)).toBeLessThanOrEqual(before + lingering);
          expect(bed.creature.hp).toBeLessThanOrEqual(hp);
        }
        const { cases, diseaseLevels, scars, questions } = bed.patient;
        const held = bed.creature.immuneToExhaustion ? 0 : scarLevels(bed.patient);
        expect([cases, diseaseLevels]).toEqual([[], Math.min(held, bed.creature.exhaustion - ordinary(bed))]);
        expect(bed.creature.exhaustion).toBe(Math.min(5, ordinary(bed) + held));
        expect(bed.effects).toEqual(scars.flatMap(({ effects }) => effects));
        expect(questions.filter(({ type }) => !outlastsItsCase(type, diseases))).toEqual([]);
      },
    });
  });

  it("once everything is cured, rests bring the creature back to its full numbers", () => {
    always({
      after(bed, { maxHp }) {
        if (bed.creature.dead) return;
        for (const { id } of bed.patient.cases) bed.play({ type: "cure", case: id });
        for (const { id } of bed.patient.scars) bed.play({ type: "editLegacy", id, secondsLeft: 0 });
        for (let night = 0; night < 6; night++) Object.assign(bed.rest().creature, vitalsAfterRest(bed));
        expect([bed.creature.hp, bed.maxHp, bed.creature.exhaustion]).toEqual([maxHp, maxHp, 0]);
      },
    });
  });

  it("an event never changes the patient that it was given", () => {
    always({
      watch(bed) {
        deepFreeze(bed.patient);
        return () => {};
      },
    });
  });

  it("looking again at the living changes nothing", () => {
    always({
      watch: (bed, _, diseases) => () => {
        // A stage that reads what other stages change takes a second look to follow them.
        if (/@hp|@totalExhaustion/.test(JSON.stringify(diseases.map(({ stages }) => stages)))) return;
        const { patient, creature, lines } = bed;
        const said = lines.length;
        if (creature.dead || lines.some(({ key }) => key === "endlessRules")) return;
        bed.wait(0);
        expect([bed.patient, bed.creature, lines.slice(said)]).toEqual([patient, creature, []]);
        expect(samePatient(bed.patient, patient)).toBe(true);
      },
    });
  });

  it("every open question is about something that can still be settled", () => {
    always({
      watch: (bed, _, diseases) => () => {
        const { cases, questions } = bed.patient;
        const orphans = questions.filter((question) => !cases.some(({ id }) => id === question.case));
        expect(orphans.filter(({ type, byExhaustion }) => !outlastsItsCase(type, diseases) && !byExhaustion)).toEqual(
          [],
        );
        for (const { id } of cases.filter(({ phase }) => phase === "exposed"))
          expect(questions.some((question) => question.case === id)).toBe(true);
      },
    });
  });

  it("the order in which diseases were caught, and in which a night's saves are rolled, changes nothing", () => {
    const nights = fc.array(fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 3, maxLength: 3 }), {
      maxLength: 10,
    });
    fc.assert(
      fc.property(randomDiseases(2), randomTraits, nights, (diseases, traits, totals) => {
        const outcome = (order) => {
          // Each die shows the same face, so that it does not matter whose turn it is to roll.
          const bed = new Bedside({ ...traits, roll: (faces) => Math.ceil(faces / 2) });
          for (const disease of order(diseases)) bed.infect(showingAfterADay(disease));
          const answerAll = (total) => {
            for (let round = 0; round < 20 && bed.saves.length; round++) {
              for (const { id, case: caseId, dc } of order(
                bed.saves.filter(({ batch }) => batch === bed.saves[0].batch),
              )) {
                const { name } = bed.patient.cases.find((illness) => illness.id === caseId)?.disease ?? {};
                const passed = total[diseases.findIndex((disease) => disease.name === name)] >= dc;
                bed.play({ type: "answer", question: id, result: { passed } });
              }
            }
          };
          for (const total of totals) {
            act(bed, ["rest"]);
            answerAll(total);
          }
          const { hp, tempHp, exhaustion } = bed.creature;
          const cases = bed.patient.cases.map(({ disease, levels, counters, lost }) => [
            disease.name,
            levels,
            counters,
            lost,
          ]);
          return { hp, tempHp, exhaustion, cases, asks: bed.decisions.map(({ type }) => type).sort() };
        };
        expect(outcome((items) => items.toReversed())).toEqual(outcome((items) => items));
      }),
      runs(300),
    );
  });
});

describe("rules that set each other off", () => {
  it("are cut short, even where the chain forks, and the GM is told", () => {
    const blow = { type: "damage", amount: 1, damageType: "cold" };
    const vengeful = (name) => validateDisease({ name, rules: [{ when: [{ type: "damaged" }], do: [blow, blow] }] });
    const bed = new Bedside({ maxHp: 1000 }).sicken(vengeful("Ague")).sicken(vengeful("Blight")).signal("damaged");
    expect(bed.lines.map(({ key }) => key)).toContain("endlessRules");
    expect(bed.creature.hp).toBeGreaterThan(0);
  });
});
