import { bedside } from "../kit/bedside.ts";
import { cardsFrom, cardText, control, press } from "../kit/cards.ts";
import { hurt, setStatus } from "../kit/combat.ts";
import { diseases, exhaustion, hero, maxHp, score, setExhaustion, severity, sicken } from "../kit/creatures.ts";
import { giveItem } from "../kit/items.ts";
import { advance, DAY } from "../kit/rests.ts";
import { EDITIONS, layOnHands, srdGear, srdSpell, useOn } from "../kit/srd.ts";
import { api, settle, until } from "../kit/table.ts";
import { click, find, textOf } from "../kit/windows.ts";

export const title = "Curing by spells, features and items";

const APPLY = "Apply the cure";

async function ward(...identifiers) {
  const { healer: cleric, patient, token } = await bedside("Cleric", identifiers);
  const cast = async (name, edition = "2014", usage = {}) =>
    useOn(await srdSpell(cleric, name, edition), [token], usage);
  return { cleric, patient, token, cast };
}

async function applyAll(actor) {
  while (await control(APPLY, actor)) await press(APPLY, actor);
}

export function batch({ it, assert }) {
  for (const edition of EDITIONS) {
    it(`the ${edition} Lesser Restoration offers one of the patient's diseases, and waits for the GM`, async () => {
      const { patient, cast } = await ward("common-cold", "malaria", "mummy-rot");
      assert.equal(await cardsFrom(() => cast("Lesser Restoration", edition)), 1);
      assert.lengthOf(diseases(patient), 3);
      assert.include(await cardText(patient), "does nothing against a curse");
      await applyAll(patient);
      assert.deepEqual(diseases(patient), ["malaria", "mummy-rot"]);
    });

    it(`the ${edition} Heal and Mass Heal cure every disease, but no curse and no contagion`, async () => {
      for (const name of ["Heal", "Mass Heal"]) {
        const { patient, cast } = await ward("rabies", "bluerot", "aboleth-gills", "mummy-rot", "cackle-fever-2024");
        await cast(name, edition);
        await applyAll(patient);
        assert.deepEqual(diseases(patient), ["cackle-fever-2024", "mummy-rot"]);
      }
    });

    it(`the ${edition} Remove Curse and Greater Restoration lift a curse, and Wish ends everything`, async () => {
      for (const [name, left] of [
        ["Remove Curse", ["aboleth-gills", "sight-rot-2024"]],
        ["Greater Restoration", ["aboleth-gills", "sight-rot-2024"]],
        ["Wish", []],
      ] as const) {
        const { patient, cast } = await ward("mummy-rot", "aboleth-gills", "sight-rot-2024");
        await cast(name, edition);
        await applyAll(patient);
        assert.deepEqual(diseases(patient), left, name);
      }
    });

    it(`the ${edition} Lay on Hands cures for 5 points, and not when it only heals`, async () => {
      const { cleric, patient, token } = await ward("rabies");
      const hands = await layOnHands(cleric, edition);
      assert.equal(await cardsFrom(() => useOn(hands, [token], { type: "heal", scaling: 4 })), 0);
      await useOn(hands, [token], { type: "utility" });
      await press(APPLY, patient);
      assert.deepEqual([diseases(patient), hands.system.uses.spent], [[], 10]);
    });

    it(`the level at which the ${edition} Lesser Restoration is cast counts against Aboleth Gills`, async () => {
      const { patient, cast } = await ward("aboleth-gills");
      await cast("Lesser Restoration", edition, { spell: { slot: "spell5" } });
      assert.include(await cardText(patient), "level 6 or higher");
      assert.notExists(await control(APPLY, patient));
      await cast("Lesser Restoration", edition, { spell: { slot: "spell6" } });
      await press(APPLY, patient);
      assert.deepEqual(diseases(patient), []);
    });
  }

  it("one use of Lay on Hands is shared out among several diseases", async () => {
    const { cleric, patient, token } = await ward("common-cold", "malaria", "rabies");
    await useOn(await layOnHands(cleric), [token], { type: "utility", scaling: 1 });
    await applyAll(patient);
    assert.deepEqual(diseases(patient), ["rabies"]);
  });

  it("the GM can say that a cure was meant for something else, and Cure Wounds is none", async () => {
    const { patient, cast } = await ward("rabies");
    assert.equal(await cardsFrom(() => cast("Cure Wounds")), 0);
    await cast("Lesser Restoration");
    await press("Not for this", patient);
    assert.deepEqual([diseases(patient), await control(APPLY, patient)], [["rabies"], undefined]);
  });

  it("cures a disease that is still incubating, and posts nothing for the healthy", async () => {
    const { patient, cast } = await ward();
    await sicken(await hero("Elsewhere"), "malaria");
    assert.equal(await cardsFrom(() => cast("Lesser Restoration")), 0);
    await api().infect(patient, "rabies");
    await cast("Lesser Restoration");
    await press(APPLY, patient);
    assert.deepEqual(diseases(patient), []);
  });

  it("a spell that lowers Arcane Rot does not feed it, whoever casts it, but Heal does", async () => {
    const { patient, token, cast } = await ward();
    await sicken(patient, "arcane-rot", { severity: 4 });
    await cast("Lesser Restoration");
    assert.include(await cardText(patient), "half as much");
    await press(APPLY, patient);
    assert.deepEqual([severity(patient), await control("It did", patient)], [3, undefined]);
    await useOn(await srdSpell(patient, "Lesser Restoration"), [token]);
    await press(APPLY, patient);
    assert.equal(severity(patient), 2);
    await cast("Heal");
    assert.notExists(await control(APPLY, patient));
    await press("It did", patient);
    assert.equal(severity(patient), 3);
  });

  it("a patient with Arcane Rot who cures someone else still feeds their own", async () => {
    const { cleric, cast } = await ward("rabies");
    await srdSpell(cleric, "Cure Wounds");
    await sicken(cleric, "arcane-rot");
    await cast("Lesser Restoration");
    assert.equal(severity(cleric), 2);
  });

  it("Greater Restoration does one thing, and the disease goes on", async () => {
    const { patient, cast } = await ward("giant-rat-disease-2014");
    await advance(3 * DAY);
    await sicken(patient, "ebola-virus");
    await cast("Greater Restoration");
    await applyAll(patient);
    assert.deepEqual([exhaustion(patient), maxHp(patient)], [1, 37]);
    await cast("Greater Restoration");
    await press("Not for this", patient);
    await applyAll(patient);
    assert.deepEqual([exhaustion(patient), maxHp(patient), diseases(patient).length], [1, 40, 2]);
  });

  it("Greater Restoration removes a scar", async () => {
    const { patient, cast } = await ward("smallpox");
    await setExhaustion(patient, 4);
    await api().cure(patient, "smallpox");
    await press("Apply it", patient);
    await cast("Greater Restoration", "2024");
    await press(APPLY, patient);
    assert.equal(score(patient, "cha"), 10);
  });

  it("the last Elixir of Health cures its drinker's contagions", async () => {
    const { patient } = await ward("sewer-plague-2024", "cackle-fever-2024", "rabies");
    await useOn(await srdGear(patient, "Elixir of Health", "2024"));
    await applyAll(patient);
    assert.deepEqual([diseases(patient), patient.items.getName("Elixir of Health")], [["rabies"], undefined]);
  });

  it("an Elixir of Health is offered for a magical disease too", async () => {
    const { patient } = await ward("aboleth-gills", { name: "Glimmer", kind: "magical" });
    await useOn(await srdGear(patient, "Elixir of Health", "2024"));
    await applyAll(patient);
    assert.deepEqual(diseases(patient), []);
  });

  it("one dose of Restorative Ointment cures one creature", async () => {
    const { cleric, patient, token } = await ward("rabies");
    await sicken(cleric, "malaria");
    await useOn(await srdGear(cleric, "Restorative Ointment"), [token]);
    await applyAll(patient);
    await applyAll(cleric);
    assert.deepEqual([diseases(patient), diseases(cleric)], [[], ["malaria"]]);
  });

  it("a scroll that holds its own copy of the spell cures too", async () => {
    const { cleric, patient, token } = await ward("rabies");
    // As dnd5e makes it from a spell that is in no compendium.
    const system = { type: { value: "scroll" }, identifier: "spell-scroll-2nd-level" };
    await useOn(await giveItem(cleric, "Spell Scroll: Lesser Restoration", "consumable", system), [token]);
    await press(APPLY, patient);
    assert.deepEqual(diseases(patient), []);
  });

  it("only the 2014 Heroes' Feast cures", async () => {
    const { patient, cast } = await ward("rabies", "aboleth-disease-2014");
    assert.equal(await cardsFrom(() => cast("Heroes' Feast", "2024", { consume: false })), 0);
    await cast("Heroes' Feast", "2014");
    await applyAll(patient);
    assert.deepEqual(diseases(patient), []);
  });

  it("of the spells that raise the dead, each cures what its own text says", async () => {
    const all = ["aboleth-gills", "mummy-rot-2014", "rabies"];
    for (const [name, edition, left] of [
      ["Revivify", "2014", all],
      ["Raise Dead", "2024", all],
      ["Raise Dead", "2014", ["aboleth-gills", "mummy-rot-2014"]],
      ["Resurrection", "2014", ["aboleth-gills", "mummy-rot-2014"]],
      ["True Resurrection", "2024", []],
    ] as const) {
      const { patient, cast } = await ward(...all);
      await hurt(patient, 40);
      await setStatus(patient, "dead");
      await cast(name, edition);
      await applyAll(patient);
      assert.deepEqual(diseases(patient), left, `${edition} ${name}`);
    }
  });

  it("warns before the slot is spent on a known disease that it can't cure, and never for a secret one", async () => {
    const { cleric, patient, token } = await ward("mummy-rot");
    const spell = await srdSpell(cleric, "Lesser Restoration");
    const slots = () => [2, 3].map((level) => cleric.system.spells[`spell${level}`].value);
    await useOn(spell, [token]);
    assert.deepEqual(slots(), [2, 3]);

    await api().reveal(patient, "mummy-rot");
    for (const [answer, expected] of [
      ["no", [2, 3]],
      ["yes", [2, 2]],
    ] as const) {
      await useOn(spell, [token], { spell: { slot: "spell3" } });
      await find('dialog [data-action="yes"]');
      assert.include(textOf('dialog:has([data-action="yes"])'), "Patient has Mummy Rot");
      assert.deepEqual(slots(), [2, 3]);
      await click(`dialog [data-action="${answer}"]`);
      await until(() => !document.querySelector('dialog [data-action="yes"]') && slots()[1] === expected[1]);
      await settle();
      assert.deepEqual(slots(), expected);
    }
  });
}
