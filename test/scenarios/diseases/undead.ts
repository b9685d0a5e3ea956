import { cardText, control, press } from "../kit/cards.ts";
import { deathSave, heal, hurt } from "../kit/combat.ts";
import { diseases, exhaustion, giveHitDice, hero, hp, is, maxHp, monster, phase, setHp } from "../kit/creatures.ts";
import { d, dice, otherDice } from "../kit/dice.ts";
import { sceneWith } from "../kit/map.ts";
import { advance, DAY, HOUR, longRest, MINUTE } from "../kit/rests.ts";
import { asked, contract, fallIll } from "../kit/saves.ts";
import { api, settle } from "../kit/table.ts";

export const title = "Diseases of the undead";

const MUMMY_ROTS = ["mummy-rot", "mummy-rot-2014", "mummy-rot-2024"];

export function batch({ it, assert }) {
  for (const identifier of MUMMY_ROTS) {
    it(`${identifier} lets nothing heal, until it is lifted`, async () => {
      const robber = await hero("Robber");
      await giveHitDice(robber);
      await contract(robber, identifier);
      await hurt(robber, 30);
      await heal(robber, 12);
      await robber.rollHitDie();
      assert.deepEqual([hp(robber), robber.system.attributes.hd.value], [10, 3], "the useless Hit Die is kept");
      await robber.shortRest({ dialog: false, autoHD: true });
      await longRest(robber);
      assert.deepEqual([hp(robber), asked(robber)], [10, []]);
      await hurt(robber, 5, "temphp");
      assert.equal(robber.system.attributes.hp.temp, 5);
      await setHp(robber, 15);
      assert.equal(hp(robber), 15, "the GM's own edit stands");

      await api().cure(robber, identifier);
      await heal(robber, 12);
      assert.equal(hp(robber), 27);
    });

    it(`${identifier} takes 3d6 from the maximum each day, rests or no rests, and kills at 0`, async () => {
      const robber = await hero("Robber");
      await contract(robber, identifier);
      await advance(DAY - MINUTE);
      assert.equal(maxHp(robber), 40);
      dice(d(6, 2, 3, 5));
      await advance(MINUTE);
      assert.deepEqual([hp(robber), maxHp(robber)], [30, 30]);
      await longRest(robber);
      await longRest(robber);
      assert.equal(maxHp(robber), 27, "the first rest ends the day that the clock had already counted");
      assert.equal(robber._source.system.attributes.hp.max, 40);

      otherDice("highest");
      await advance(2 * DAY);
      assert.deepEqual([maxHp(robber), is(robber, "dead")], [0, false]);
      if (identifier !== "mummy-rot-2024") assert.include(await cardText(robber), "dust");
      await press("Confirm the death", robber);
      assert.isTrue(is(robber, "dead"));
    });
  }

  it("Mummy Rot lets Aid raise hit points along with their maximum, which is no healing", async () => {
    const robber = await hero("Robber");
    await contract(robber, "mummy-rot");
    await hurt(robber, 10);
    await robber.applyDamage([{ value: 5, type: "maximum" }], { only: "healing" });
    assert.deepEqual([hp(robber), maxHp(robber)], [35, 45]);
  });

  it("the lost maximum returns with the cure, or under the 2024 text with the next long rest", async () => {
    const robbers = [];
    for (const identifier of MUMMY_ROTS) {
      robbers.push(await hero(identifier));
      await contract(robbers.at(-1), identifier);
    }
    await advance(2 * DAY);
    for (const robber of robbers) await api().cure(robber, robber.name);
    await settle();
    assert.deepEqual(robbers.map(maxHp), [40, 40, 34]);
    assert.deepEqual(robbers.map(hp), [34, 34, 34]);
    await longRest(robbers[2]);
    assert.deepEqual([hp(robbers[2]), maxHp(robbers[2]), robbers[2].effects.size], [40, 40, 0]);
  });

  it("at 0 hit points the classic Mummy Rot asks the GM for dust, and the SRD's leaves the victim dying", async () => {
    const [dust, spared, dying] = [await hero("Dust"), await hero("Spared"), await hero("Dying")];
    await contract(dust, "mummy-rot");
    await contract(spared, "mummy-rot");
    await contract(dying, "mummy-rot-2014");
    for (const actor of [dust, spared, dying]) await hurt(actor, 40);
    assert.notExists(await control("Confirm the death", dying));
    await press("Confirm the death", dust);
    await press("Spare them", spared);
    assert.deepEqual([is(dust, "dead"), is(spared, "dead")], [true, false]);

    for (const actor of [spared, dying]) {
      await deathSave(actor, 5);
      await deathSave(actor, 20);
      const { success, failure } = actor.system.attributes.death;
      assert.deepEqual([hp(actor), success, failure], [0, 0, 0], "a natural 20 only stabilises");
    }
  });

  it("under the 2024 text it is the fist that turns the fallen to dust", async () => {
    const [first, later] = [await hero("First"), await hero("Later")];
    await hurt(first, 40);
    await contract(first, "mummy-rot-2024");
    await contract(later, "mummy-rot-2024");
    await hurt(later, 40);
    assert.notExists(await control("Confirm the death", later));
    await press("Felled by the fist", later);
    for (const actor of [first, later]) await press("Confirm the death", actor);
    assert.deepEqual([is(first, "dead"), is(later, "dead")], [true, true]);
  });

  it("the zombie virus drains from the bite, in secret until its symptoms begin", async () => {
    const scout = await hero("Scout");
    await contract(scout, "romero-zombie-virus", d(4, 3));
    await hurt(scout, 5);
    await advance(3 * HOUR - MINUTE);
    await heal(scout, 5);
    assert.deepEqual([phase(scout), hp(scout), maxHp(scout)], ["incubating", 40, 40]);

    await hurt(scout, 20);
    dice(d(4, 4), d(6, 1, 2, 1, 2, 3, 3));
    await advance(MINUTE);
    assert.deepEqual([exhaustion(scout), hp(scout), maxHp(scout)], [1, 16, 28]);
    await heal(scout, 5);
    await advance(HOUR);
    assert.deepEqual([hp(scout), maxHp(scout)], [16, 26]);

    await api().cure(scout, "romero-zombie-virus");
    await settle();
    assert.deepEqual([exhaustion(scout), hp(scout), maxHp(scout), diseases(scout)], [0, 16, 40, []]);
  });

  it("the zombie virus kills, and 1d4 minutes later the GM can place a ghoul", async () => {
    const [scout, ghoul] = [await hero("Scout"), await monster("Ghoul", "undead")];
    const [corpse] = await sceneWith({ actor: scout, at: 3 });
    await contract(scout, "romero-zombie-virus");
    otherDice("highest");
    await advance(3 * HOUR);
    assert.deepEqual([hp(scout), maxHp(scout)], [4, 4], "the same in one jump as hour by hour");
    await advance(HOUR);
    assert.deepEqual([maxHp(scout), is(scout, "dead")], [0, false]);
    dice(d(4, 3));
    await press("Confirm the death", scout);
    await advance(3 * MINUTE - 1);
    assert.notExists(await control("Place it", scout));
    await advance(1);
    await press("Place it", scout);

    const risen = corpse.parent.tokens.filter((token) => token !== corpse);
    assert.deepEqual(
      risen.map(({ actorId, actorLink, x, y }) => [actorId, actorLink, x, y]),
      [[ghoul.id, false, corpse.x, corpse.y]],
    );
    assert.deepEqual([corpse.actor.name, is(scout, "dead")], ["Scout", true]);
    assert.notExists(await control("Place it", scout));
  });

  it("any death brings the ghoul: a blow that fells the patient, or failed death saves before symptoms", async () => {
    const [felled, early] = [await hero("Felled"), await hero("Early")];
    await fallIll(felled, "romero-zombie-virus");
    await hurt(felled, 40);
    await press("Confirm the death", felled);
    await contract(early, "romero-zombie-virus");
    await hurt(early, 40);
    for (let failures = 0; failures < 3; failures++) await deathSave(early, 5);
    await advance(MINUTE);
    for (const actor of [felled, early]) assert.exists(await control("Place it", actor), actor.name);
  });
}
