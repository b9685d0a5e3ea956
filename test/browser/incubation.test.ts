import { expect } from "vitest";
import { expose, iconsOn, pendingOf, phasesOf, pressFor } from "./cards.ts";
import { test } from "./fixture.ts";

/** This disease incubates for 1d4 days, then brings a level of exhaustion and 1d6 poison damage. */
async function infectForThreeDays({ gm, table }) {
  await expose(gm, "Generic Disease (Levels 5–10)", "Fighter");
  await table.dice([4, 3]);
  await pressFor(gm, "Fighter", "Infect with no save");
}

const DAYS = {
  "at a table that only rests": (gm) => gm.press("Party rest"),
  "at a table that only moves the clock": (gm) => gm.press("+1 day"),
  async "at a table that rests, then moves the clock to morning"(gm) {
    await gm.press("Party rest");
    await gm.press("+8 hours");
  },
};

for (const [style, passDay] of Object.entries(DAYS)) {
  test(`three days of incubation end on the third day ${style}`, async ({ gm, player, table }) => {
    await infectForThreeDays({ gm, table });
    await passDay(gm);
    await passDay(gm);
    expect(await phasesOf(gm, "Fighter")).toEqual(["incubating"]);
    expect(await iconsOn(player.token("Fighter"))).toEqual([]);

    await table.dice([6, 5]);
    await passDay(gm);
    expect(await phasesOf(player, "Fighter")).toEqual(["active"]);
    expect([await player.exhaustion("Fighter"), await player.hitPoints("Fighter")]).toEqual([1, 28 - 5]);
    expect(await iconsOn(player.token("Fighter"))).toContain("Illness");
    // The first save comes with the next rest.
    expect(await pendingOf(gm, "Fighter")).toEqual([]);
  });
}

test("a move of the clock takes effect by itself", async ({ gm, table }) => {
  await infectForThreeDays({ gm, table });
  // Not `press`: that calls the module's `idle`, which hurries along a move that is waiting to see if a rest follows.
  await gm.frame.getByRole("button", { name: "+1 day" }).click({ clickCount: 3, delay: 50 });
  await expect.poll(() => gm.exhaustion("Fighter")).toBe(1);
});
