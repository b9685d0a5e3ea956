import { cardText, press } from "../kit/cards.ts";
import { endFight, fight, heal, hurt, joinFight, nextTurn, setStatus } from "../kit/combat.ts";
import { diseases, exhaustion, hero, hp, is, monster, severity } from "../kit/creatures.ts";
import { d } from "../kit/dice.ts";
import { giveItem, use } from "../kit/items.ts";
import { sceneWith } from "../kit/map.ts";
import { advance, DAY, longRest, MINUTE } from "../kit/rests.ts";
import { asked, contract, fail, fallIll, pass } from "../kit/saves.ts";
import { api, settle } from "../kit/table.ts";

export const title = "Cackle Fever";

const VERSIONS = ["cackle-fever", "cackle-fever-2014", "cackle-fever-2024"];

async function patient(identifier) {
  const bard = await hero("Bard");
  await fallIll(bard, identifier);
  return bard;
}

export function batch({ it, assert }) {
  for (const identifier of VERSIONS) {
    it(`${identifier} turns a wound into a fit, which a save at the end of a turn stops`, async () => {
      const bard = await patient(identifier);
      const combat = await fight(...(await sceneWith(await monster("Wolf", "beast"), bard)));
      if (identifier !== "cackle-fever-2024") await pass(bard);
      await nextTurn(combat, 2);
      await hurt(bard, 3);
      await hurt(bard, 3);
      assert.deepEqual(asked(bard), ["con 13"], "one save a turn");
      await fail(bard, d(10, 7));
      assert.deepEqual([hp(bard), is(bard, "incapacitated"), asked(bard)], [27, true, []]);

      await nextTurn(combat);
      await hurt(bard, 1);
      assert.deepEqual(asked(bard), [], "nothing more while laughing");
      await nextTurn(combat);
      assert.deepEqual(asked(bard), ["con 13"]);
      await fail(bard);
      assert.deepEqual([hp(bard), is(bard, "incapacitated")], [26, true]);
      await nextTurn(combat, 2);
      await pass(bard);
      assert.deepEqual([is(bard, "incapacitated"), diseases(bard)], [false, [identifier]]);
    });

    it(`${identifier} locks one level of exhaustion until it is cured`, async () => {
      const bard = await patient(identifier);
      await longRest(bard);
      assert.equal(exhaustion(bard), 1);
      assert.deepEqual(asked(bard), identifier === "cackle-fever" ? [] : ["con 13"]);
      await api().cure(bard, identifier);
      await settle();
      assert.deepEqual([exhaustion(bard), diseases(bard)], [0, []]);
    });
  }

  for (const identifier of ["cackle-fever", "cackle-fever-2014"]) {
    it(`${identifier} also answers to entering combat, fright and the GM's word`, async () => {
      const bard = await patient(identifier);
      await press("Great stress", bard);
      await pass(bard);
      await setStatus(bard, "prone");
      await heal(bard, 1);
      await hurt(bard, 0);
      assert.deepEqual(asked(bard), []);
      await setStatus(bard, "frightened");
      assert.deepEqual(asked(bard), ["con 13"]);
      await pass(bard);

      const [wolf, token] = await sceneWith(await monster("Wolf", "beast"), bard);
      const combat = await fight(wolf);
      assert.deepEqual(asked(bard), []);
      await joinFight(combat, token);
      assert.deepEqual(asked(bard), ["con 13"]);
      await pass(bard);
      await nextTurn(combat);
      await hurt(bard, 40);
      assert.deepEqual(asked(bard), [], "nobody laughs at 0 hit points");
    });
  }

  it("the 2024 version answers only to damage, and not to psychic damage", async () => {
    const bard = await patient("cackle-fever-2024");
    await setStatus(bard, "frightened");
    await hurt(bard, 3, "psychic");
    assert.deepEqual(asked(bard), []);
    await bard.applyDamage([
      { value: 3, type: "psychic" },
      { value: 1, type: "cold" },
    ]);
    await settle();
    assert.deepEqual(asked(bard), ["con 13"]);
  });

  it("a fit breaks concentration, and lasts a minute or until the combat ends", async () => {
    const bard = await patient("cackle-fever");
    const focus = { level: 0, properties: ["concentration"], duration: { value: "1", units: "hour" } };
    await use(await giveItem(bard, "Dancing Lights", "spell", focus));
    assert.isTrue(is(bard, "concentrating"));
    await press("Great stress", bard);
    await fail(bard);
    assert.isFalse(is(bard, "concentrating"));
    assert.include(await cardText(bard), "Concentration ends");
    await advance(MINUTE - 1);
    assert.isTrue(is(bard, "incapacitated"));
    await advance(1);
    assert.isFalse(is(bard, "incapacitated"));

    const combat = await fight(...(await sceneWith(bard)));
    await fail(bard);
    assert.isTrue(is(bard, "incapacitated"));
    await endFight(combat);
    assert.isFalse(is(bard, "incapacitated"));
  });

  it("a fourth infection burns it out, and gives a day's immunity", async () => {
    const bard = await patient("cackle-fever");
    for (const expected of [2, 3]) {
      await contract(bard, "cackle-fever");
      assert.deepEqual([severity(bard), exhaustion(bard)], [expected, 1]);
    }
    await contract(bard, "cackle-fever");
    assert.deepEqual([diseases(bard), exhaustion(bard)], [[], 0]);
    await advance(DAY - MINUTE);
    await api().expose(bard, "cackle-fever");
    assert.deepEqual(asked(bard), []);
    await advance(MINUTE);
    await api().expose(bard, "cackle-fever");
    assert.deepEqual(asked(bard), ["con 10"]);
  });

  it("the 2014 version loses 1d6 from both DCs with each good night, and ends at 0", async () => {
    const bard = await patient("cackle-fever-2014");
    await longRest(bard);
    await pass(bard, d(6, 6));
    await hurt(bard, 1);
    assert.deepEqual(asked(bard), ["con 7"]);
    await pass(bard);
    await longRest(bard);
    await pass(bard, d(6, 6));
    await longRest(bard);
    assert.deepEqual(asked(bard), ["con 1"]);
    await pass(bard, d(6, 1));
    assert.deepEqual([diseases(bard), exhaustion(bard)], [[], 0]);
  });

  it("the 2014 version brings madness with the third bad night, and only then", async () => {
    const bard = await patient("cackle-fever-2014");
    const maddened = [];
    for (let night = 0; night < 4; night++) {
      await longRest(bard);
      await fail(bard);
      maddened.push(/madness/i.test(await cardText(bard)));
    }
    assert.deepEqual(maddened, [false, false, true, false]);
  });

  it("the 2024 version ends with the third good night, and gives a year's immunity", async () => {
    const bard = await patient("cackle-fever-2024");
    for (const result of [pass, fail, pass, pass]) {
      assert.equal(exhaustion(bard), 1);
      await longRest(bard);
      await result(bard);
    }
    assert.deepEqual([diseases(bard), exhaustion(bard)], [[], 0]);
    await advance(364 * DAY);
    await api().expose(bard, "cackle-fever-2024");
    assert.deepEqual(asked(bard), []);
    await advance(DAY);
    await api().expose(bard, "cackle-fever-2024");
    assert.deepEqual(asked(bard), ["con 10"]);
  });
}
