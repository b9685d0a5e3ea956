import { cardText, control, press } from "../kit/cards.ts";
import { hurt, setStatus } from "../kit/combat.ts";
import { diseases, hero, hp, is, maxHp, monster, setSheet, sicken } from "../kit/creatures.ts";
import { otherDice } from "../kit/dice.ts";
import { revert, transform } from "../kit/forms.ts";
import { sceneWith } from "../kit/map.ts";
import { advance, DAY } from "../kit/rests.ts";
import { api, until } from "../kit/table.ts";
import { click, closeWindows, find, openChart, untilShown } from "../kit/windows.ts";

export const title = "Deaths, spent forms and lost patients";

const DEATH = "Confirm the death";
const END_FORM = "End the form";

const beastWith = (max) => monster("Wolf", "beast", { "system.attributes.hp": { value: max, max } });

/** Mummy Rot takes 18 from the maximum each day. */
async function rottingDruid() {
  const druid = await hero("Druid");
  await sceneWith(druid);
  await sicken(druid, "mummy-rot");
  otherDice("highest");
  return druid;
}

async function wardTally() {
  await api().openWard();
  await click('.sickbed-ward [data-view="outbreak"]');
  return (await find(".sickbed-ward .sickbed-plot svg")).getAttribute("aria-label");
}

export function batch({ it, assert, afterEach }) {
  afterEach(closeWindows);

  it("offers to end a form that a drain has emptied, and the disease goes on", async () => {
    const druid = await rottingDruid();
    const wolf = await transform(druid, await beastWith(11));
    await advance(DAY);
    assert.equal(maxHp(wolf), 0);
    await press(END_FORM);
    await until(() => maxHp(druid) === 29);
    assert.deepEqual(
      [diseases(druid), await control(DEATH), game.actors.has(wolf.id)],
      [["mummy-rot"], undefined, false],
    );
    await advance(2 * DAY);
    assert.deepEqual([maxHp(druid), await control(END_FORM)], [0, undefined]);
    assert.exists(await control(DEATH));
  });

  it("drops the question when a form that a blow has felled is ended from its sheet", async () => {
    const druid = await rottingDruid();
    const wolf = await transform(druid, await beastWith(11));
    await hurt(wolf, 11);
    assert.exists(await control(END_FORM));
    await revert(wolf);
    assert.deepEqual([hp(druid), await control(DEATH)], [40, undefined]);
  });

  it("keeps a disease whose rule would both kill and end, when only the form falls", async () => {
    const druid = await hero("Druid");
    await sceneWith(druid);
    const atNone = { when: [{ type: "becomesTrue" }], if: [{ type: "value", of: "@hp", atMost: 0 }] };
    await sicken(druid, { name: "Grub", rules: [{ ...atNone, do: [{ type: "die" }, { type: "end" }] }] });
    const wolf = await transform(druid, await beastWith(11));
    await hurt(wolf, 11);
    await revert(wolf);
    assert.deepEqual([diseases(druid), await control(DEATH)], [["grub"], undefined]);
    await hurt(druid, 40);
    await press(DEATH);
    assert.deepEqual([is(druid, "dead"), diseases(druid)], [true, []]);
  });

  it("asks again if the patient's own maximum is gone too", async () => {
    const druid = await rottingDruid();
    await transform(druid, await beastWith(50));
    await advance(3 * DAY);
    await press(END_FORM);
    await until(async () => !(await control(END_FORM)));
    await press(DEATH);
    assert.isTrue(is(druid, "dead"));
  });

  it("ends the spent form of an unlinked token", async () => {
    const [{ actor, parent: scene }] = await sceneWith(await monster("Shaman"));
    await sicken(actor, "mummy-rot");
    await transform(actor, await beastWith(11));
    await hurt(scene.tokens.contents[0].actor, 11);
    await press(END_FORM);
    await until(() => scene.tokens.size === 1 && hp(scene.tokens.contents[0].actor) === 40);
    await advance(DAY);
    assert.equal(maxHp(scene.tokens.contents[0].actor), 37);
  });

  it("treats a form that keeps the patient's hit points, as in 2024, as the patient", async () => {
    const wolf = await transform(await rottingDruid(), await beastWith(11), ["hp"]);
    await hurt(wolf, 40);
    assert.notExists(await control(END_FORM));
    assert.exists(await control(DEATH));
  });

  for (const [result, onChart, inWard] of [
    ["failure", "lost to it", "Sick: 0, Recovered: 0, Dead or lost: 1"],
    ["success", "ended", "Sick: 0, Recovered: 1, Dead: 0"],
  ]) {
    it(`records a tadpole's host as "${onChart}" after a ${result} at the last`, async () => {
      const host = await hero("Host");
      await sicken(host, "illithid-tadpole", { severity: 3 });
      await setStatus(host, "frightened");
      await press("Call it a failure", host);
      await press(`Call it a ${result}`, host);
      await untilShown(await openChart(host), `Illithid Tadpole: ${onChart}`);
      assert.equal(await wardTally(), inWard);
    });
  }

  it("still asks about a death when the same rule ends the disease", async () => {
    const victim = await hero("Victim");
    await sicken(victim, {
      name: "Grub",
      rules: [{ when: [{ type: "dawn" }], do: [{ type: "die" }, { type: "end" }] }],
    });
    await advance(DAY);
    await press(DEATH, victim);
    assert.deepEqual([is(victim, "dead"), diseases(victim)], [true, []]);
    await untilShown(await openChart(victim), "Grub: lost to it");
  });

  it("forecasts a patient who is lost as one who dies", async () => {
    const rules = [{ when: [{ type: "dawn" }], do: [{ type: "end", lost: true }] }];
    assert.equal((await api().forecast(await hero(), { name: "Mould", rules })).death, 1);
  });

  it("deals damage of no type past every resistance", async () => {
    const victim = await hero("Victim");
    await setSheet(victim, { "system.traits.dr.value": ["poison", "necrotic"] });
    await sicken(victim, { name: "Ache", rules: [{ when: [{ type: "onset" }], do: [{ type: "damage", amount: 6 }] }] });
    assert.equal(hp(victim), 34);
    assert.include(await cardText(victim), "Takes 6 damage");
  });
}
