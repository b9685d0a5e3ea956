import { press } from "../kit/cards.ts";
import { heal } from "../kit/combat.ts";
import { diseases, exhaustion, giveHitDice, hero, hp, is, setExhaustion, setHp, severity } from "../kit/creatures.ts";
import { d, dice } from "../kit/dice.ts";
import { advance, DAY, longRest } from "../kit/rests.ts";
import { asked, contract, fail, fallIll, pass } from "../kit/saves.ts";
import { api, settle } from "../kit/table.ts";

export const title = "The other Sewer Plagues";

export function batch({ it, assert }) {
  async function patient(identifier, name = "Ratcatcher") {
    const actor = await hero(name);
    await fallIll(actor, identifier);
    return actor;
  }

  for (const identifier of ["sewer-plague-severity", "sewer-plague-2014", "sewer-plague-2024"]) {
    it(`${identifier} limits healing, and ends when its saves have removed its exhaustion`, async () => {
      const actor = await patient(identifier);
      await giveHitDice(actor);
      await setHp(actor, 10);
      dice(d(10, 9));
      await actor.rollHitDie();
      await heal(actor, 6);
      await longRest(actor);
      assert.deepEqual([hp(actor), exhaustion(actor), asked(actor)], [20, 1, ["con 11"]]);
      await fail(actor);
      for (const level of [2, 1]) {
        assert.deepEqual([exhaustion(actor), diseases(actor)], [level, [identifier]]);
        await longRest(actor);
        await pass(actor);
      }
      assert.deepEqual([exhaustion(actor), diseases(actor)], [0, []]);
      await longRest(actor);
      assert.equal(hp(actor), 40);
    });

    it(`${identifier} kills with the fifth failure`, async () => {
      const actor = await patient(identifier);
      for (let level = 1; level < 6; level++) {
        assert.equal(exhaustion(actor), level);
        await longRest(actor);
        await fail(actor);
      }
      assert.isFalse(is(actor, "dead"));
      await press("Confirm the death", actor);
      assert.deepEqual([exhaustion(actor), is(actor, "dead")], [6, true]);
    });

    it(`${identifier} leaves its exhaustion behind when cured, unless it has severity`, async () => {
      const actor = await patient(identifier);
      await api().cure(actor, identifier);
      await settle();
      assert.equal(exhaustion(actor), identifier === "sewer-plague-severity" ? 0 : 1);
    });

    it(`${identifier} outlasts its exhaustion, unless it is the 2024 version`, async () => {
      const actor = await patient(identifier);
      await setExhaustion(actor, 0);
      await press("Keep it lowered", actor);
      assert.deepEqual(diseases(actor), identifier === "sewer-plague-2024" ? [] : [identifier]);
    });
  }

  it("severity stops at 5, changes nothing, and does not delay a natural recovery", async () => {
    const actor = await patient("sewer-plague-severity");
    for (const expected of [2, 3, 4, 5, 5]) {
      await contract(actor, "sewer-plague-severity");
      assert.deepEqual([severity(actor), exhaustion(actor)], [expected, 1]);
    }
    await longRest(actor);
    await pass(actor);
    assert.deepEqual(diseases(actor), []);
  });

  it("the 2024 version saves each dawn, rested or not, and no rest removes any exhaustion", async () => {
    const [modern, older] = [await patient("sewer-plague-2024"), await patient("sewer-plague-2014", "Older")];
    await advance(DAY);
    assert.deepEqual([asked(modern), asked(older)], [["con 11"], []]);
    await fail(modern);
    for (const actor of [modern, older]) {
      await setExhaustion(actor, 3);
      await longRest(actor);
    }
    assert.deepEqual([exhaustion(modern), exhaustion(older)], [3, 2]);
  });
}
