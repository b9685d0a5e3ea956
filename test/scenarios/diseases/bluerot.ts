import { deathSave, heal, hurt } from "../kit/combat.ts";
import { diseases, hero, hp, score, setHp, severity } from "../kit/creatures.ts";
import { d, dice, totalOf } from "../kit/dice.ts";
import { advance, HOUR, longRest } from "../kit/rests.ts";
import { asked, contract, fail, fallIll, pass, saveWith } from "../kit/saves.ts";
import { api, settle } from "../kit/table.ts";

export const title = "Bluerot";

const scores = (actor) => [score(actor, "con"), score(actor, "cha")];

async function breakOut(actor, con, cha) {
  await contract(actor, "bluerot");
  dice(d(4, con, cha));
  await advance(HOUR);
}

export function batch({ it, assert }) {
  it("takes separate 1d4s of Constitution and Charisma, and ends when good nights have returned both", async () => {
    const sailor = await hero("Sailor");
    await breakOut(sailor, 1, 3);
    assert.deepEqual([scores(sailor), sailor._source.system.abilities.con.value], [[9, 7], 10]);
    assert.equal(await totalOf(sailor, "rollSavingThrow", { ability: "con" }, 12), 11);

    await longRest(sailor);
    assert.deepEqual([scores(sailor), asked(sailor)], [[9, 7], ["con 12"]]);
    await saveWith(sailor, 13);
    assert.deepEqual(scores(sailor), [10, 8]);
    await longRest(sailor);
    await pass(sailor);
    assert.deepEqual([scores(sailor), diseases(sailor)], [[10, 9], ["bluerot"]]);
    await longRest(sailor);
    await pass(sailor);
    assert.deepEqual([scores(sailor), diseases(sailor), sailor.effects.size], [[10, 10], [], 0]);
  });

  it("stops a score at 3, and returns only what it took", async () => {
    const wretch = await hero("Wretch", { "system.abilities.cha.value": 4 });
    await breakOut(wretch, 1, 4);
    assert.deepEqual(scores(wretch), [9, 3]);
    await longRest(wretch);
    await pass(wretch);
    assert.deepEqual([scores(wretch), diseases(wretch)], [[10, 4], []]);
  });

  it("doubles radiant damage and no other, and tells the patient that they can breathe water", async () => {
    const sailor = await hero("Sailor");
    await fallIll(sailor, "bluerot");
    await hurt(sailor, 5, "radiant");
    await hurt(sailor, 5, "fire");
    assert.equal(hp(sailor), 25);
    assert.isTrue(sailor.effects.some(({ description }) => description.includes("underwater")));
  });

  it("deals 4d8 on a failed save, and stops all healing once that fells the patient", async () => {
    const sailor = await hero("Sailor", { "system.attributes.hp": { value: 30, max: 30 } });
    await breakOut(sailor, 2, 2);
    await longRest(sailor);
    await fail(sailor, d(8, 3, 4, 5, 6));
    await heal(sailor, 4);
    assert.equal(hp(sailor), 16);

    await longRest(sailor);
    await fail(sailor, d(8, 8, 8, 8, 8));
    await heal(sailor, 10);
    await deathSave(sailor, 20);
    await longRest(sailor);
    assert.deepEqual([hp(sailor), asked(sailor)], [0, ["con 12"]], "the save is still made at 0 hit points");
    await pass(sailor);
    await longRest(sailor);
    await pass(sailor);
    await heal(sailor, 10);
    assert.deepEqual([hp(sailor), diseases(sailor)], [10, []]);
  });

  it("lets a patient heal whom something else felled", async () => {
    const sailor = await hero("Sailor");
    await fallIll(sailor, "bluerot");
    await longRest(sailor);
    await setHp(sailor, 0);
    await fail(sailor);
    await heal(sailor, 7);
    assert.equal(hp(sailor), 7);
  });

  it("takes nothing more when caught again, and is overcome past severity 3", async () => {
    const sailor = await hero("Sailor");
    await breakOut(sailor, 2, 4);
    for (const expected of [2, 3]) {
      await contract(sailor, "bluerot");
      assert.deepEqual([severity(sailor), scores(sailor)], [expected, [8, 6]]);
    }
    await contract(sailor, "bluerot");
    assert.deepEqual([diseases(sailor), scores(sailor)], [[], [10, 10]]);
    await api().expose(sailor, "bluerot");
    await settle();
    assert.deepEqual(asked(sailor), ["con 12"], "it leaves no immunity");
  });
}
