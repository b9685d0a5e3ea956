import { cardMessages, cardText, control, press } from "../kit/cards.ts";
import { hero, hp, is, monster, sicken } from "../kit/creatures.ts";
import { otherDice } from "../kit/dice.ts";
import { advance, DAY, HOUR } from "../kit/rests.ts";
import { passTime } from "../kit/skips.ts";

export const title = "Falling to 0 hit points in skipped time";

export function batch({ it, assert }) {
  it("stops that day with no death, says so, and goes on while the ticks wait", async () => {
    const diver = await hero("Diver");
    await sicken(diver, "aboleth-gills");
    otherDice("highest");
    const start = game.time.worldTime;
    assert.equal(await passTime({ days: 21 }), DAY);
    assert.deepEqual([hp(diver), is(diver, "dead")], [0, false]);
    const text = await cardText(diver);
    // Twelve every ten minutes takes forty in the fourth of the day's 144 ticks.
    for (const part of ["48 acid", "stopped for them on day 1", "140 ticks"]) assert.include(text, part);
    assert.notInclude(text, "failed death save");

    await press("Go on");
    assert.deepEqual([game.time.worldTime, is(diver, "dead")], [start + 21 * DAY, false]);
    assert.exists(await control("Play them", diver));
  });

  it("gives one of the GM's creatures no more nights, while the party's time goes on", async () => {
    const bandit = await monster();
    const damage = { type: "damage", amount: 1000, damageType: "cold" };
    await sicken(bandit, { name: "Night chill", rules: [{ when: [{ type: "longRest" }], do: [damage] }] });
    assert.equal(await passTime({ days: 9, stopFor: "party" }), 9 * DAY);
    assert.equal(hp(bandit), 0);
    const text = await cardText(bandit);
    for (const part of ["Takes 1000 cold", "stopped for them on day 1"]) assert.include(text, part);
  });

  it("leaves the ticks that such a creature has missed to the GM", async () => {
    const bandit = await monster();
    const damage = { type: "damage", amount: 1000, damageType: "cold" };
    await sicken(bandit, { name: "Dawn chill", rules: [{ when: [{ type: "dawn" }], do: [damage] }] });
    await passTime({ days: 9, stopFor: "party" });
    const cards = cardMessages().length;
    await advance(HOUR);
    assert.lengthOf(cardMessages(), cards);
    const text = await cardText(bandit);
    for (const part of ["Takes 1000 cold", "stopped for them on day 1", "8 ticks"]) assert.include(text, part);
    await press("Skip them", bandit);
    assert.notInclude(await cardText(bandit), "failed death save");
  });
}
