import { bedside } from "../kit/bedside.ts";
import { cardsFrom, cardText, control, press } from "../kit/cards.ts";
import { diseases, severity, sicken } from "../kit/creatures.ts";
import { activityIn, layOnHands, srdFeature, srdMonster, useOn } from "../kit/srd.ts";
import { api, settle } from "../kit/table.ts";

export const title = "Healing touches";

const APPLY = "Apply the cure";

async function ward(...identifiers) {
  const { healer: paladin, patient, token } = await bedside("Paladin", identifiers);
  return { paladin, patient, token };
}

/** Chooses that many doses, as a player would in dnd5e's dialog. Says whether it offered the choice. */
async function layOnDoses(hands, token, doses) {
  let offered;
  const hook = Hooks.on("dnd5e.preUseActivity", (_, usage) => {
    offered = usage.scaling !== false;
    if (offered) usage.scaling = doses - 1;
  });
  await useOn(hands, [token], { type: "utility" }).finally(() => Hooks.off("dnd5e.preUseActivity", hook));
  return offered;
}

export function batch({ it, assert }) {
  for (const [name, edition, left] of [
    ["Deva", "2014", []],
    ["Unicorn", "2014", ["mummy-rot"]],
    ["Celestial Steed", "2024", ["mummy-rot", "rabies"]],
  ] as const) {
    it(`the Healing Touch of a ${name} cures only what its own text says`, async () => {
      const { patient, token } = await ward("mummy-rot", "rabies");
      const healer = await srdMonster(name, edition);
      const touch = healer.items.find(({ identifier }) => identifier === "healing-touch");
      await useOn(touch, [token], { consume: false });
      while (await control(APPLY, patient)) await press(APPLY, patient);
      assert.deepEqual(diseases(patient), left);
    });
  }

  it("Cleansing Touch ends the Contagion spell's disease, and the 2024 Restoring Touch does not", async () => {
    const { paladin, patient, token } = await ward("flesh-rot-2014");
    const restoring = await srdFeature(paladin, "Restoring Touch", "2024");
    assert.equal(await cardsFrom(() => useOn(restoring, [token], { consume: false })), 0);
    await useOn(await srdFeature(paladin, "Cleansing Touch", "2014"), [token]);
    await press(APPLY, patient);
    assert.deepEqual(diseases(patient), []);
  });

  it("the 2024 Lay on Hands can spend the 10 points that Arcane Rot needs, and its item stays as it was", async () => {
    const { paladin, patient, token } = await ward();
    await sicken(patient, "arcane-rot", { severity: 3 });
    const hands = await layOnHands(paladin, "2024");
    await layOnDoses(hands, token, 1);
    assert.include(await cardText(patient), "rounds down to 0");
    await layOnDoses(hands, token, 2);
    await press(APPLY, patient);
    assert.deepEqual([severity(patient), hands.system.uses.spent], [2, 15]);
    assert.isFalse(activityIn(hands, "utility").consumption.scaling.allowed);
  });

  it("the 2024 Lay on Hands offers no doses for an infection that does not show yet", async () => {
    const { paladin, patient, token } = await ward();
    await api().infect(patient, "rabies");
    await settle();
    const hands = await layOnHands(paladin, "2024");
    assert.deepEqual([await layOnDoses(hands, token, 2), hands.system.uses.spent], [false, 5]);
  });
}
