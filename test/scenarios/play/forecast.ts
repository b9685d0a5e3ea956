import { hero, monster, setExhaustion, sicken } from "../kit/creatures.ts";
import { d, dice, diceLeft } from "../kit/dice.ts";
import { api, isModern, settle } from "../kit/table.ts";

export const title = "Forecasts";

const withSaveBonus = (bonus) => hero("Fighter", { "system.abilities.con.value": 10 + 2 * bonus });

async function giveEffect(actor, key, value) {
  await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Boon", changes: [{ key, mode: 2, value }] }]);
  await settle();
}

export function batch({ it, assert }) {
  it("gives Smallpox's odds for a +2 save, under the world's rules", async () => {
    const { infection, death, medianDays } = await api().forecast(await withSaveBonus(2), "smallpox");
    assert.closeTo(infection, 0.65, 1e-9);
    assert.closeTo(death, isModern() ? 0.95 : 0.83, 0.02);
    // Five failures in a row take the first level to the sixth.
    assert.equal(medianDays, 5);
  });

  it("counts proficiency, bonus dice and advantage", async () => {
    const fighter = await monster("Veteran", "humanoid", { "system.abilities.con.proficient": 1 });
    const infection = async () => (await api().forecast(fighter, "mummy-rot")).infection;
    assert.closeTo(await infection(), 9 / 20, 1e-9);
    await giveEffect(fighter, "system.bonuses.abilities.save", "+1d4");
    assert.closeTo(await infection(), 6.5 / 20, 1e-9);
    await giveEffect(fighter, "system.abilities.con.save.roll.mode", "1");
    assert.closeTo(await infection(), (8 ** 2 + 7 ** 2 + 6 ** 2 + 5 ** 2) / 4 / 400, 1e-9);
  });

  it("counts exhaustion and another disease's lost Constitution, once each", async () => {
    const fighter = await hero();
    dice(d(4, 4, 1));
    await sicken(fighter, "bluerot");
    await setExhaustion(fighter, 3);
    const { infection } = await api().forecast(fighter, "sewer-plague");
    assert.closeTo(infection, isModern() ? 18 / 20 : 1 - (8 / 20) ** 2, 1e-9);
  });

  it("gives the undead no chance of infection, and a disease with no end no length", async () => {
    assert.equal((await api().forecast(await monster("Zombie", "undead"), "common-flu")).infection, 0);
    assert.include(await api().forecast(await hero(), "cackle-fever"), { death: 0, medianDays: null });
  });

  it("rolls none of the table's dice and changes nothing", async () => {
    const fighter = await hero();
    await sicken(fighter, "common-cold");
    const world = () => JSON.stringify([fighter.toObject(), game.messages.size, game.time.worldTime]);
    const before = world();
    dice(d(20, 1, 2, 3));
    await api().forecast(fighter, "malaria");
    await settle();
    assert.deepEqual([diceLeft(), world()], [3, before]);
  });
}
