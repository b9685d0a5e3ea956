import { cardText, control, press } from "../kit/cards.ts";
import { diseases, exhaustion, hero, hp, party, phase, setExhaustion, sicken } from "../kit/creatures.ts";
import { d, dice } from "../kit/dice.ts";
import { advance, DAY, longRest, restAndRoll, roll } from "../kit/rests.ts";
import { api, settle, withSetting } from "../kit/table.ts";

export const title = "Amending and undoing";

export function batch({ it, assert }) {
  it("turns a failure into a success in one click, damage included", async () => {
    const fighter = await hero();
    await sicken(fighter, "generic-11-16");
    await restAndRoll(fighter, 2, d(6, 4, 4));
    assert.deepEqual([exhaustion(fighter), hp(fighter)], [3, 32]);
    await press("Change to a success");
    assert.deepEqual([exhaustion(fighter), hp(fighter)], [1, 40]);
  });

  it("keeps another disease's damage when one result is amended", async () => {
    const fighter = await hero();
    await sicken(fighter, "common-flu");
    await sicken(fighter, "generic-5-10");
    await longRest(fighter);
    await roll(fighter, d(20, 2, 2), d(6, 6));
    await press("Change to a success");
    assert.deepEqual([diseases(fighter), exhaustion(fighter), hp(fighter)], [["generic-5-10"], 2, 34]);
  });

  it("undoes a save from its card, and keeps a wound taken since", async () => {
    const fighter = await hero();
    await sicken(fighter, "generic-5-10");
    await restAndRoll(fighter, 2, d(6, 4));
    await fighter.applyDamage([{ value: 10, type: "slashing" }]);
    await press("Undo");
    assert.deepEqual([exhaustion(fighter), hp(fighter), api().pending(fighter).length], [1, 30, 1]);
  });

  it("undoes operations latest first, back to perfect health", async () => {
    const fighter = await hero();
    await api().expose(fighter, "malaria");
    await press("Start with symptoms");
    await restAndRoll(fighter, 20);
    const states = [];
    for (let step = 0; step < 4; step++) {
      await api().undo();
      states.push([phase(fighter), exhaustion(fighter), api().pending(fighter).length]);
    }
    assert.deepEqual(states, [
      ["active", 1, 1],
      ["active", 1, 0],
      [undefined, 0, 1],
      [undefined, 0, 0],
    ]);
    assert.equal(fighter.effects.size, 0);
  });

  it("undoes a whole party's automatic results at once, for good", async () => {
    await withSetting("sickbed", "roller", "auto");
    const actors = [await hero("A"), await hero("B")];
    await sicken(actors, "common-flu");
    dice(d(20, 1, 20));
    await longRest(await party(...actors), { autoRest: true });
    assert.deepEqual(actors.map(exhaustion), [2, 0]);
    await press("Undo");
    await advance(6);
    assert.deepEqual(actors.map(exhaustion), [1, 1]);
  });

  it("does not bring an undone onset straight back", async () => {
    const fighter = await hero();
    await api().infect(fighter, "common-cold");
    await advance(DAY);
    await api().undo();
    await advance(60);
    assert.deepEqual([phase(fighter), exhaustion(fighter)], ["incubating", 0]);
  });

  it("undoes a confirmed death", async () => {
    const fighter = await hero();
    await setExhaustion(fighter, 5);
    await sicken(fighter, "rabies");
    await press("Confirm the death");
    await press("Undo");
    assert.deepEqual([exhaustion(fighter), fighter.statuses.has("dead")], [5, false]);
    assert.include(await cardText(), "Confirm the death");
  });

  it("never kills by undoing", async () => {
    const fighter = await hero();
    await sicken(fighter, "ebola-virus");
    await restAndRoll(fighter, 20);
    await setExhaustion(fighter, 5);
    await api().undo();
    await settle();
    assert.equal(exhaustion(fighter), 5);
    assert.exists(await control("Roll"));
  });
}
