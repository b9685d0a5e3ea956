import { cardText, control, press } from "../kit/cards.ts";
import { hurt, setStatus } from "../kit/combat.ts";
import { diseases, exhaustion, hero, is, sicken } from "../kit/creatures.ts";
import { d, dice, diceLeft } from "../kit/dice.ts";
import { sceneWith } from "../kit/map.ts";
import { advance, DAY, longRest, roll } from "../kit/rests.ts";
import { asked, pass } from "../kit/saves.ts";
import { EDITIONS, remedy, srdGear, useOn } from "../kit/srd.ts";
import { api, refusalOf, settle, until } from "../kit/table.ts";
import { click, closeWindows, openChart } from "../kit/windows.ts";

export const title = "Care and remedies";

const healerWith = (int = 10, changes = {}) => hero("Healer", { "system.abilities.int.value": int, ...changes });

async function patientWith(identifier = "common-flu", name = "Patient") {
  const actor = await hero(name);
  await sicken(actor, identifier);
  return actor;
}

async function treat(healer, patient, face, options = {}) {
  dice(d(20, face, face));
  await api().treat(healer, patient, options);
  await settle();
}

/** Rolls the waiting save, and says how many d20s it took. */
async function d20sIn(actor, ...faces) {
  await roll(actor, d(20, ...faces));
  return faces.length - diceLeft();
}

export function batch({ it, assert, afterEach }) {
  afterEach(closeWindows);

  it("a DC 20 Wisdom (Medicine) check gives advantage on the next recovery save, and only that one", async () => {
    const healer = await healerWith(14, { "system.abilities.wis.value": 14 });
    const [helped, failed] = [await patientWith("rabies", "Helped"), await patientWith("rabies", "Failed")];
    await treat(healer, helped, 18);
    await treat(healer, failed, 17);
    for (const actor of [helped, failed]) await longRest(actor);
    assert.deepEqual([await d20sIn(helped, 1, 1), await d20sIn(failed, 1, 1)], [2, 1]);
    await longRest(helped);
    assert.equal(await d20sIn(helped, 1, 1), 1);
  });

  it("the rest card offers care before the save", async () => {
    const healer = await healerWith();
    const patient = await patientWith();
    await longRest(patient);
    const choice = (await control("Nurse", patient)).closest("[data-form]").querySelector('[name="healer"]');
    choice.value = `medicine ${healer.uuid}`;
    dice(d(20, 20));
    choice.closest("[data-form]").querySelector('[data-action="nurse"]').click();
    await until(async () => (await cardText(patient)).includes("Nursed by Healer: 20 vs DC 20"));
    assert.notExists(await control("Nurse", patient));
    assert.deepEqual([await d20sIn(patient, 1, 20), diseases(patient)], [2, []]);
  });

  it("the card proposes the best healer first", async () => {
    const patient = await patientWith();
    const wise = await healerWith(10, { "system.abilities.wis.value": 30 });
    await longRest(patient);
    const choice = (await control("Nurse", patient)).closest("[data-form]").querySelector('[name="healer"]');
    assert.equal(choice.value, `medicine ${wise.uuid}`);
  });

  for (const edition of EDITIONS) {
    it(`the ${edition} herbalism kit must be at hand, and is rolled with Wisdom`, async () => {
      const healer = await healerWith(20, { "system.abilities.wis.value": 12 });
      const patient = await patientWith();
      assert.include(await refusalOf(treat(healer, patient, 20, { using: "herbalism" })), "no herbalism kit");
      await srdGear(healer, "Herbalism Kit", edition, { "system.proficient": 0 });
      await treat(healer, patient, 18, { using: "herbalism" });
      assert.include(await cardText(patient), "19 vs DC 20, failure");
    });
  }

  it("a patient gets one check a day, from anyone, pass or fail", async () => {
    const [first, second, patient] = [await healerWith(), await healerWith(), await patientWith()];
    await sicken(patient, "malaria");
    await treat(first, patient, 1, { disease: "malaria" });
    assert.include(await refusalOf(treat(second, patient, 20, { disease: "common-flu" })), "already been nursed");
    await longRest(patient);
    await treat(second, patient, 20);
    assert.include(await cardText(patient), "success");
  });

  for (const [int, limit] of [
    [6, 1],
    [13, 1],
    [16, 3],
  ]) {
    it(`with Intelligence ${int} a healer treats ${limit} a day, themselves and the since cured included`, async () => {
      const healer = await healerWith(int);
      await sicken(healer, "common-cold");
      await treat(healer, healer, 1);
      for (let count = 1; count < limit; count++) {
        const patient = await patientWith();
        await treat(healer, patient, 20);
        await api().cure(patient, "common-flu");
      }
      const last = await patientWith();
      assert.include(await refusalOf(treat(healer, last, 20)), "limit");
      await advance(DAY);
      await treat(healer, last, 20);
      assert.include(await cardText(last), "Nursed by Healer");
    });
  }

  it("refuses a patient with no symptoms as it does a healthy one, and a healer who is down", async () => {
    const [healer, well, incubating] = [await healerWith(), await hero("Same"), await hero("Same")];
    await api().infect(incubating, "rabies");
    assert.equal(await refusalOf(treat(healer, incubating, 20)), await refusalOf(treat(healer, well, 20)));
    const patient = await patientWith();
    await hurt(healer, 40);
    assert.include(await refusalOf(treat(healer, patient, 20)), "no state");
    await hurt(healer, 5, "healing");
    await setStatus(healer, "paralyzed");
    assert.include(await refusalOf(treat(healer, patient, 20)), "no state");
  });

  it("care is kept for the recovery save of the chosen disease, whatever its ability, and does not stack", async () => {
    const [healer, patient] = [await healerWith(), await patientWith("cackle-fever-2014")];
    await sicken(patient, "rabies", { variant: "brain" });
    await treat(healer, patient, 20, { disease: "rabies" });
    await advance(DAY);
    await treat(healer, patient, 20, { disease: "rabies" });
    await hurt(patient, 1);
    assert.equal(await d20sIn(patient, 20, 20), 1, "the fit");
    await api().cure(patient, "cackle-fever-2014");
    await longRest(patient);
    assert.deepEqual(asked(patient), ["wis 25"]);
    assert.equal(await d20sIn(patient, 1, 1, 1), 2);
    await longRest(patient);
    assert.equal(await d20sIn(patient, 1, 1), 1);
  });

  it("care and disadvantage cancel", async () => {
    const [healer, patient] = [await healerWith(), await patientWith("ebola-virus")];
    await press("Short of water", patient);
    await treat(healer, patient, 20);
    await longRest(patient);
    assert.deepEqual([await d20sIn(patient, 20, 1), exhaustion(patient)], [1, 1]);
  });

  it("recuperating is a DC 15 save for a day's advantage", async () => {
    const patient = await patientWith("cackle-fever-2024");
    await click(`${await openChart(patient)} [data-action="recuperate"]`);
    assert.deepEqual(asked(patient), ["con 15"]);
    await pass(patient);
    await longRest(patient);
    assert.equal(await d20sIn(patient, 1, 1), 2, "that night's save");
    await longRest(patient);
    assert.equal(await d20sIn(patient, 1, 1), 1);
  });

  it("only an herbalist brews Eyebright, one dose from each flower", async () => {
    const healer = await healerWith();
    const flowers = await remedy(healer, "Eyebright Flower", { "system.quantity": 2 });
    const stock = () => healer.items.map(({ name, system }) => `${system.quantity} ${name}`);
    await useOn(flowers);
    assert.deepEqual(stock(), ["2 Eyebright Flower"]);
    await healer.update({ "system.tools.herb": { value: 1, ability: "wis" } });
    for (const expected of ["1 Eyebright Ointment", "2 Eyebright Ointment"]) {
      await useOn(flowers);
      await until(() => stock().includes(expected));
    }
    assert.deepEqual(stock(), ["2 Eyebright Ointment"]);
  });

  it("three doses of ointment, each before a rest, cure the target and not its sick giver", async () => {
    const [healer, patient] = [await patientWith("sight-rot", "Healer"), await patientWith("sight-rot-2014")];
    const [token] = await sceneWith(patient);
    const ointment = await remedy(healer, "Eyebright Ointment", { "system.quantity": 3 });
    for (let dose = 0; dose < 3; dose++) {
      assert.lengthOf(diseases(patient), 1);
      await useOn(ointment, [token]);
      await longRest(patient);
    }
    assert.deepEqual([diseases(patient), diseases(healer), healer.items.size], [[], ["sight-rot"], 0]);
  });

  it("a remedy with no target goes to its user, and any definition can name one", async () => {
    const patient = await patientWith("sight-rot-2024");
    await useOn(await remedy(patient, "Eye Ointment"));
    assert.isFalse(is(patient, "blinded"));

    await sicken(patient, {
      name: "Hollow Belly",
      remedies: [{ id: "meal", label: "A meal", item: "rations" }],
      rules: [{ when: [{ type: "remedy", remedy: "meal" }], do: [{ type: "end" }] }],
    });
    await useOn(await srdGear(patient, "Rations"));
    assert.deepEqual(diseases(patient), ["sight-rot-2024"]);
  });
}
