import { exhaustion, hero, maxHp, score, sicken } from "../kit/creatures.ts";
import { d, dice, diceLeft } from "../kit/dice.ts";
import { advance, DAY } from "../kit/rests.ts";
import { api, withSetting } from "../kit/table.ts";

export const title = "Saves that a jump of the clock piles up";

const WEAKENING = {
  name: "Weakening",
  rules: [
    {
      when: [{ type: "every", interval: { amount: 1, unit: "day" } }],
      save: { ability: "con", dc: 10 },
      pass: [{ type: "drain", stat: "maxHp", by: 1 }],
      fail: [{ type: "drain", stat: "con", by: 2 }],
    },
  ],
};

export function batch({ it, assert }) {
  it("rolls each with the modifiers that the one before left", async () => {
    await withSetting("sickbed", "roller", "auto");
    const fighter = await hero();
    await sicken(fighter, WEAKENING);
    // The totals are 9, 10 - 1, 12 - 2, 11 - 2 and 13 - 3.
    dice(d(20, 9, 10, 12, 11, 13));
    await advance(5 * DAY);
    assert.deepEqual([score(fighter, "con"), maxHp(fighter), exhaustion(fighter)], [4, 38, 0]);
    assert.deepEqual([diceLeft(), api().pending(fighter)], [0, []]);
  });
}
