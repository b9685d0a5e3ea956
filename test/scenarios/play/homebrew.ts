// Parts of the definition format that no shipped disease uses, or uses in this way.
import { cardText, press } from "../kit/cards.ts";
import { hurt, setStatus } from "../kit/combat.ts";
import { exhaustion, hero, hp, is, score, setExhaustion, setHp, setSheet, sicken } from "../kit/creatures.ts";
import { d, dice, totalOf } from "../kit/dice.ts";
import { sceneWith } from "../kit/map.ts";
import { advance, DAY, HOUR, longRest, roll } from "../kit/rests.ts";
import { api, settle, until } from "../kit/table.ts";

export const title = "Diseases of the GM's own";

const withEffect = (effect) => ({ name: "Ague", stages: [{ effects: [effect] }] });
const withRule = (type, outcomes, fields = {}) => ({
  name: "Ague",
  rules: [{ when: [{ type }], do: outcomes }],
  ...fields,
});

async function curedOf(disease, actor) {
  await sicken(actor, disease);
  await api().cure(actor, "ague");
  await settle();
  return actor;
}

export function batch({ it, assert }) {
  for (const status of ["paralyzed", "petrified", "stunned", "unconscious"]) {
    it(`being ${status} incapacitates and ends concentration, until the cure`, async () => {
      const wizard = await hero("Wizard");
      await setStatus(wizard, "concentrating");
      await sicken(wizard, withEffect({ type: "status", status }));
      assert.deepEqual([is(wizard, "incapacitated"), is(wizard, "concentrating")], [true, false]);
      assert.include(await cardText(wizard), "Concentration ends.");
      await api().cure(wizard, "ague");
      await settle();
      assert.deepEqual([is(wizard, status), is(wizard, "incapacitated")], [false, false]);
    });
  }

  it("Slimy Doom's stun incapacitates, unless the patient can't be stunned", async () => {
    const patients = [await hero("Fighter"), await hero("Stoic")];
    await setSheet(patients[1], { "system.traits.ci.value": ["stunned"] });
    await sicken(patients, "slimy-doom-2014");
    for (const patient of patients) await hurt(patient, 1);
    assert.deepEqual(
      patients.map((patient) => is(patient, "incapacitated")),
      [true, false],
    );
  });

  it("disadvantage on all saves reaches a death save, and on one ability's saves does not", async () => {
    for (const [ability, total] of [
      [undefined, 5],
      ["con", 15],
    ]) {
      const fighter = await hero();
      await sicken(fighter, withEffect({ type: "disadvantage", on: "save", ability }));
      await setHp(fighter, 0);
      assert.equal(await totalOf(fighter, "rollDeathSave", {}), total);
    }
  });

  it("a scar can weaken saves against disease", async () => {
    const scar = {
      type: "scar",
      name: "Frail",
      until: "longRest",
      effects: [{ type: "disadvantage", on: "otherDiseases" }],
    };
    const fighter = await curedOf(withRule("ended", [scar]), await hero());
    await api().expose(fighter, "rabies");
    await roll(fighter, d(20, 18, 3));
    assert.include(await cardText(fighter), "3 vs DC 12");
  });

  it("a counter starts within its own bounds", async () => {
    const fighter = await hero();
    const counters = [
      { id: "sores", start: "1d6", max: 3 },
      { id: "boils", min: 2 },
    ];
    dice(d(6, 6));
    await sicken(fighter, withRule("onset", [{ type: "damage", amount: "@sores + @boils" }], { counters }));
    assert.equal(hp(fighter), 35);
  });

  it("exhaustion that comes with the end is slept off, and never kills", async () => {
    const disease = withRule("ended", [{ type: "exhaustion", by: 2 }]);
    const [fresh, worn] = [await hero("Fresh"), await hero("Worn")];
    await setExhaustion(worn, 4);
    for (const patient of [fresh, worn]) await curedOf(disease, patient);
    assert.deepEqual([fresh, worn].map(exhaustion), [2, 5]);
    await longRest(fresh);
    assert.equal(exhaustion(fresh), 1);
  });

  it("says that nothing can be drained once the disease has ended", async () => {
    const fighter = await curedOf(withRule("ended", [{ type: "drain", stat: "str", by: 2 }]), await hero());
    assert.equal(score(fighter, "str"), 10);
    assert.include(await cardText(fighter), "Strength is not drained");
  });

  it("a stage that counts days begins on its day with no rest, and frozen days are left out", async () => {
    const fighter = await hero();
    const late = [{ type: "value", of: "@daysIll", atLeast: 2 }];
    await sicken(fighter, { name: "Ague", stages: [{ if: late, effects: [{ type: "status", status: "blinded" }] }] });
    await advance(DAY);
    await api().freeze(fighter, "ague");
    await advance(5 * DAY);
    await api().freeze(fighter, "ague", false);
    await advance(DAY - HOUR);
    assert.isFalse(is(fighter, "blinded"));
    await advance(HOUR);
    assert.isTrue(is(fighter, "blinded"));
  });

  it("a rule that answers a wound can read its size", async () => {
    const fighter = await hero();
    await sicken(fighter, withRule("damaged", [{ type: "drain", stat: "str", by: "@damage / 2" }]));
    await hurt(fighter, 7);
    assert.equal(score(fighter, "str"), 7);
  });

  it("words a duration that comes to nothing", async () => {
    const fighter = await hero();
    await sicken(fighter, withRule("onset", [{ type: "immunity", duration: { amount: "1d4 - 1", unit: "day" } }]));
    assert.include(await cardText(fighter), "Immune to it for 0 seconds.");
  });

  it("finds the creature that rises whatever the letter case of its name", async () => {
    const fighter = await hero();
    const [{ parent: scene }] = await sceneWith(fighter);
    await sicken(fighter, withRule("onset", [{ type: "summon", creature: "ghoul" }]));
    await press("Place it", fighter);
    await until(() => scene.tokens.some(({ name }) => name === "Ghoul"));
  });
}
