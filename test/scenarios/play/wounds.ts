import { hurt } from "../kit/combat.ts";
import { hero, hp, monster, sicken } from "../kit/creatures.ts";
import { d, dice } from "../kit/dice.ts";
import { advance, DAY, longRest } from "../kit/rests.ts";
import { api, settle } from "../kit/table.ts";

export const title = "Wounds and the slain";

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
}
