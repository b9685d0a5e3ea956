import { cardMessages, cardText, control } from "../kit/cards.ts";
import { hurt } from "../kit/combat.ts";
import { hero, hp, monster, sicken } from "../kit/creatures.ts";
import { d, dice } from "../kit/dice.ts";
import { sceneWith } from "../kit/map.ts";
import { advance, DAY, longRest } from "../kit/rests.ts";
import { srdSpell, useOn } from "../kit/srd.ts";
import { api, settle } from "../kit/table.ts";

export const title = "Wounds, the slain, and the untidy table";

/** What dnd5e takes for damage or healing, and so shows on tokens and tests Concentration against. */
async function changesDuring(action) {
  const seen = [];
  const note = ({ name }, { total }) => seen.push([name, total]);
  const hooks = ["dnd5e.damageActor", "dnd5e.healActor"];
  for (const hook of hooks) Hooks.on(hook, note);
  await action();
  await settle();
  for (const hook of hooks) Hooks.off(hook, note);
  return seen;
}

export function batch({ it, assert }) {
  it("shows dnd5e each patient's own damage when several are hurt at once", async () => {
    const party = [await hero("Frail"), await hero("Hardy", { "system.attributes.hp": { value: 90, max: 90 } })];
    dice(d(4, 2, 3));
    const seen = await changesDuring(() => sicken(party, "malaria"));
    assert.sameDeepMembers(seen, [
      ["Frail", -2],
      ["Hardy", -3],
    ]);
  });

  it("does not pass a lost maximum, or an undo, off as damage or healing", async () => {
    const fighter = await hero();
    await sicken(fighter, "mummy-rot");
    assert.isEmpty(await changesDuring(() => advance(DAY)));
    assert.equal(hp(fighter), 37);
    assert.isEmpty(await changesDuring(() => api().undo()));
  });

  it("lets a slain monster lie, through nights and skips", async () => {
    const [fighter, bandit] = [await hero(), await monster()];
    await sicken(bandit, "rabies");
    await hurt(bandit, 40);
    await longRest(fighter);
    await api().passTime({ days: 3 });
    assert.deepEqual([hp(bandit), api().cases(bandit)[0].exhaustion], [0, 1]);
  });

  it("lists a patient whose saves changed nothing", async () => {
    const fighter = await hero();
    await sicken(fighter, "death-dog-disease-2014");
    dice(d(20, 20, 20, 20));
    await api().passTime({ days: 3 });
    assert.match(await cardText(fighter), /saves changed nothing.*Day 3: Constitution save: 20 vs DC 12/);
  });

  it("posts a night's card again for someone who joins it long after", async () => {
    const [early, late] = [await hero("Early"), await hero("Late")];
    await sicken([early, late], "common-cold");
    await longRest(early);
    await ChatMessage.createDocuments(Array.from({ length: 20 }, () => ({ content: "Talk" })));
    await longRest(late);
    assert.equal(game.messages.contents.at(-1), cardMessages().at(-1));
    for (const actor of [early, late]) assert.include(await cardText(actor), "DC 6");
  });

  it("hides a disease again when its diagnosis is undone", async () => {
    const [cleric, fighter] = [await hero("Cleric"), await hero()];
    await sicken(fighter, "common-cold");
    const label = () => fighter.effects.find(({ statuses }) => statuses.has("diseased")).name;
    dice(d(20, 20));
    await api().diagnose(cleric, fighter);
    assert.equal(label(), "Common Cold");
    await api().undo();
    assert.equal(label(), "Illness");
  });

  it("offers a cure for its caster when only an enemy is targeted", async () => {
    const cleric = await hero("Cleric");
    const [, enemy] = await sceneWith(cleric, await monster());
    await sicken(cleric, "common-cold");
    await useOn(await srdSpell(cleric, "Lesser Restoration"), [enemy]);
    assert.exists(await control("Apply the cure", cleric));
  });
}
