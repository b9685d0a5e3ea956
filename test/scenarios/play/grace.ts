import { diseases, hero, monster } from "../kit/creatures.ts";
import { d } from "../kit/dice.ts";
import { giveWeapon } from "../kit/items.ts";
import { sceneWith } from "../kit/map.ts";
import { advance, HOUR, roll } from "../kit/rests.ts";
import { asked, fail, pass } from "../kit/saves.ts";
import { srdGear, strike, useOn } from "../kit/srd.ts";
import { api, settle } from "../kit/table.ts";

export const title = "Safe from one monster";

const SAVE = ["con 12"];

const sporeLung = () =>
  Item.create({
    name: "Spore Lung",
    type: "sickbed.disease",
    system: { definition: { exposure: { save: { ability: "con", dc: 12 }, grace: { amount: 24, unit: "hour" } } } },
  });

const carrying = ({ uuid }) => ({ "flags.sickbed.carries": [{ disease: uuid }] });

/** Two unlinked tokens of one monster, whose bite carries the disease. */
async function pack() {
  const [fighter, hound, disease] = [await hero(), await monster("Spore Hound", "beast"), await sporeLung()];
  await (await giveWeapon(hound, "Bite")).update(carrying(disease));
  const [victim, ...hounds] = await sceneWith(fighter, hound, hound);
  const bites = hounds.map((token) => () => strike(token.actor.items.getName("Bite"), 19, victim));
  return { fighter, disease, victim, bites };
}

export function batch({ it, assert }) {
  it("a passed save protects from that monster for 24 hours, and not from its twin", async () => {
    const { fighter, bites } = await pack();
    const [first, second] = bites;
    await first();
    await pass(fighter);
    await advance(23 * HOUR);
    await first();
    assert.deepEqual(asked(fighter), []);

    await second();
    assert.deepEqual(asked(fighter), SAVE);
    await pass(fighter);
    await advance(HOUR);
    await second();
    assert.deepEqual(asked(fighter), []);
    await first();
    await fail(fighter);
    assert.deepEqual(diseases(fighter), ["spore-lung"]);
  });

  it("a pass against the first of two bites covers the second", async () => {
    const { fighter, bites } = await pack();
    await bites[0]();
    await bites[0]();
    assert.deepEqual(asked(fighter), [...SAVE, ...SAVE]);
    await roll(fighter, d(20, 20, 1));
    assert.deepEqual([asked(fighter), diseases(fighter)], [[], []]);
  });

  it("a pass protects from nothing where no creature was the source", async () => {
    const { fighter, disease, victim, bites } = await pack();
    const rations = await srdGear(fighter, "Rations", "2014", { "system.quantity": 3 });
    await rations.update(carrying(disease));
    const region = { uuid: `${victim.parent.uuid}.Region.spores0000000000`, name: "Spores" };
    const { tokenEnter } = CONFIG.RegionBehavior.dataModels["sickbed.exposure"].events;
    const exposures = [
      () => api().expose(fighter, disease),
      () => useOn(rations),
      () => tokenEnter.call({ disease: disease.uuid, dc: null, parent: { region } }, { data: { token: victim } }),
    ];
    for (const expose of [...exposures, ...exposures, bites[0]]) {
      await expose();
      await settle();
      assert.deepEqual(asked(fighter), SAVE);
      await pass(fighter);
    }
  });
}
