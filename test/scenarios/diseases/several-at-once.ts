import { control, press } from "../kit/cards.ts";
import { heal } from "../kit/combat.ts";
import {
  diseases,
  exhaustion,
  giveHitDice,
  hero,
  hp,
  maxHp,
  score,
  setExhaustion,
  setHp,
  sicken,
} from "../kit/creatures.ts";
import { d, dice, diceLeft } from "../kit/dice.ts";
import { giveSpell } from "../kit/items.ts";
import { advance, DAY, longRest, roll } from "../kit/rests.ts";
import { asked } from "../kit/saves.ts";
import { api, isModern, settle } from "../kit/table.ts";

export const title = "Several diseases on one creature";

export function batch({ it, assert }) {
  async function illWith(...identifiers) {
    const actor = await hero();
    for (const identifier of identifiers) await sicken(actor, identifier);
    return actor;
  }

  it("rolls a night's saves at the exhaustion that the night began with", async () => {
    const actor = await illWith("common-flu", "malaria");
    await longRest(actor);
    assert.deepEqual(asked(actor), ["con 11", "con 11"]);
    // Just enough at two levels. A third would add disadvantage in 2014, or another −2 in 2024.
    await roll(actor, d(20, 1, isModern() ? 15 : 11, 1));
    assert.deepEqual([exhaustion(actor), diseases(actor), diceLeft()], [2, ["common-flu"], 1]);
  });

  for (const results of [
    ["failure", "success"],
    ["success", "failure"],
  ]) {
    it(`at five levels, a ${results.join(" and then a ")} kill nobody`, async () => {
      const actor = await illWith("ebola-virus", "generic-11-16", "cackle-fever");
      await longRest(actor);
      for (const result of results) {
        await press(`Call it a ${result}`, actor);
        assert.notExists(await control("Confirm the death", actor));
      }
      assert.equal(exhaustion(actor), 5);
    });
  }

  it("ends a ladder disease on its own levels, whatever else is locked or ordinary", async () => {
    const actor = await illWith("sewer-plague-severity", "cackle-fever");
    await setExhaustion(actor, 4);
    await longRest(actor);
    await press("Call it a success", actor);
    assert.deepEqual([diseases(actor), exhaustion(actor)], [["cackle-fever"], 2]);
  });

  it("adds losses together, and a cure returns only its own", async () => {
    const actor = await hero();
    await giveSpell(actor);
    for (const identifier of ["arcane-rot", "mummy-rot", "giant-rat-disease-2014", "bluerot"])
      await sicken(actor, identifier);
    await sicken(actor, { name: "Pallor", stages: [{ effects: [{ type: "score", ability: "con", by: -2 }] }] });
    await advance(DAY);
    assert.deepEqual([maxHp(actor), score(actor, "con")], [40 - 5 - 3 - 1, 10 - 1 - 2]);
    for (const identifier of ["mummy-rot", "bluerot"]) await api().cure(actor, identifier);
    await settle();
    assert.deepEqual([maxHp(actor), score(actor, "con")], [40 - 5 - 1, 10 - 2]);
  });

  it("halves healing only once, and obeys the strictest limit", async () => {
    const languor = { name: "Languor", stages: [{ effects: [{ type: "healing", limit: "half" }] }] };
    const actor = await illWith("sewer-plague", languor);
    await giveHitDice(actor);
    await setHp(actor, 10);
    dice(d(10, 8));
    await actor.rollHitDie();
    await heal(actor, 9);
    assert.equal(hp(actor), 18);
    await sicken(actor, "mummy-rot");
    await actor.rollHitDie();
    await heal(actor, 9);
    assert.equal(hp(actor), 18);
  });

  it("keeps a condition that another disease still causes", async () => {
    const actor = await illWith("otyugh-disease-2014", "death-dog-disease-2014");
    await api().cure(actor, "otyugh-disease-2014");
    await settle();
    assert.isTrue(actor.statuses.has("poisoned"));
  });
}
