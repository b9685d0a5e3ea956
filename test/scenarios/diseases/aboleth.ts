import { press } from "../kit/cards.ts";
import { heal, hurt } from "../kit/combat.ts";
import { diseases, hero, hp, severity, sicken } from "../kit/creatures.ts";
import { d, dice } from "../kit/dice.ts";
import { advance, HOUR, longRest, MINUTE } from "../kit/rests.ts";
import { contract, fallIll } from "../kit/saves.ts";

export const title = "The aboleth's afflictions";

export function batch({ it, assert }) {
  for (const identifier of ["aboleth-gills", "aboleth-disease-2014"]) {
    it(`${identifier} does nothing for its first minute`, async () => {
      const diver = await hero("Diver");
      await contract(diver, identifier);
      await hurt(diver, 10);
      await advance(MINUTE - 1);
      await heal(diver, 3);
      await advance(1);
      await heal(diver, 3);
      assert.equal(hp(diver), 33);
    });
  }

  for (const identifier of ["aboleth-gills", "aboleth-disease-2014", "aboleth-curse-2024"]) {
    it(`${identifier} burns dry skin every 10 minutes, and heals only underwater`, async () => {
      const diver = await hero("Diver");
      await fallIll(diver, identifier);
      await advance(10 * MINUTE - 1);
      assert.equal(hp(diver), 40);
      dice(d(12, 12));
      await advance(1);
      await heal(diver, 5);
      assert.equal(hp(diver), 28);

      await advance(9 * MINUTE);
      await press("Damp", diver);
      await advance(HOUR);
      await heal(diver, 5);
      await longRest(diver);
      await press("Dry", diver);
      await advance(9 * MINUTE);
      assert.equal(hp(diver), 28, "moisture starts the 10 minutes over");

      await press("Submerged", diver);
      await heal(diver, 5);
      await advance(HOUR);
      assert.equal(hp(diver), 33);
      await longRest(diver);
      assert.deepEqual([hp(diver), diseases(diver)], [40, [identifier]]);
    });
  }

  it("from severity 6 it is 3d12 every 5 minutes, and severity stops at 10", async () => {
    const diver = await hero("Diver", { "system.traits.dr.value": ["acid"] });
    await sicken(diver, "aboleth-gills", { severity: 5 });
    await advance(3 * MINUTE);
    await contract(diver, "aboleth-gills");
    dice(d(12, 12, 6, 2));
    await advance(2 * MINUTE);
    assert.equal(hp(diver), 30, "the dry minutes carry over, and resistance halves the 20");
    for (const expected of [7, 8, 9, 10, 10]) {
      await contract(diver, "aboleth-gills");
      assert.equal(severity(diver), expected);
    }
  });

  it("asks the GM before it plays hours of dry skin", async () => {
    const [parched, bathed] = [await hero("Parched"), await hero("Bathed")];
    await sicken([parched, bathed], "aboleth-gills");
    await advance(2 * HOUR);
    assert.deepEqual([hp(parched), hp(bathed)], [40, 40]);
    await press("Play them", parched);
    await press("Skip them", bathed);
    assert.deepEqual([hp(parched), hp(bathed)], [28, 40]);
  });

  it("the mucus leaves lungs that breathe only water, for 1d4 hours", async () => {
    const diver = await hero("Diver");
    await contract(diver, "aboleth-mucus-2014", d(4, 3));
    await advance(3 * HOUR - 1);
    assert.isTrue(diver.effects.some(({ description }) => description.includes("breathe water")));
    await advance(1);
    assert.deepEqual([diseases(diver), diver.effects.size], [[], 0]);
  });
}
