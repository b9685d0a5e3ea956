// Common Flu starts with one level of exhaustion. A d20 of 2 fails its save, which must add exactly one more.
import { expect } from "vitest";
import { buttonIn, cards, pendingOf, pressFor, rowOf, sicken } from "./cards.ts";
import { test } from "./fixture.ts";

test("a rest taken while the GM is away brings one save when they return", async ({ gm, player }) => {
  await sicken(gm, "Common Flu", "Fighter");
  await gm.disconnect();
  await player.press("Long rest");
  expect(await player.exhaustion("Fighter")).toBe(1);
  await player.reload();

  await gm.connect();
  expect(await pendingOf(player, "Fighter")).toHaveLength(1);
  await gm.reload();
  expect(await pendingOf(player, "Fighter")).toHaveLength(1);
  expect(await buttonIn(rowOf(player, "Fighter"), "Roll").count()).toBe(1);
});

test("a roll made while the GM is away counts once when they return", async ({ gm, player, table }) => {
  await sicken(gm, "Common Flu", "Fighter");
  await gm.press("Party rest");
  await gm.disconnect();
  await player.reload();
  await table.dice(2);
  await pressFor(player, "Fighter", "Roll");
  expect(await buttonIn(rowOf(player, "Fighter"), "Roll").count()).toBe(0);
  await player.reload();
  expect(await buttonIn(rowOf(player, "Fighter"), "Roll").count()).toBe(0);

  await gm.connect();
  expect(await player.exhaustion("Fighter")).toBe(2);
  await gm.reload();
  expect(await player.exhaustion("Fighter")).toBe(2);
  expect(await pendingOf(gm, "Fighter")).toEqual([]);
});

test("two tabs of the GM resolve each event once", async ({ gm, player, table }) => {
  const secondTab = await table.join("second-tab", "Gamemaster");
  await sicken(secondTab, "Common Flu", "Fighter");
  await table.takeWrites();
  const before = await cards(gm).count();
  await player.press("Long rest");
  await table.dice(2);
  await pressFor(player, "Fighter", "Roll");

  expect(await secondTab.exhaustion("Fighter")).toBe(2);
  expect(await cards(secondTab).count()).toBe(before + 1);
  const writes = (await table.takeWrites()).filter(({ user, bySystem }) => user === "Gamemaster" && !bySystem);
  expect(new Set(writes.map(({ client }) => client)).size).toBe(1);
  // dnd5e adds its exhaustion effect from every tab of the user who wrote, and the slower tab is refused.
  table.errors = table.errors.filter((error) => !error.includes("dnd5eexhaustion0 already exists"));
});

test("the GM's second tab carries on when the first is closed", async ({ gm, player, table }) => {
  await sicken(gm, "Common Flu", "Fighter");
  const secondTab = await table.join("second-tab", "Gamemaster");
  await gm.disconnect();
  await player.press("Long rest");
  expect(await pendingOf(secondTab, "Fighter")).toHaveLength(1);
});

for (const [who, latency] of [
  ["gm", 0],
  ["gm", 60],
  ["player", 0],
  ["player", 60],
]) {
  test(`a double click by the ${who} rolls once, at ${latency} ms of latency`, async ({ gm, table }) => {
    await sicken(gm, "Common Flu", "Fighter");
    await gm.press("Party rest");
    await table.setLatency(latency);
    await table.dice(2);
    await table[who].click(buttonIn(rowOf(table[who], "Fighter"), "Roll"), { clickCount: 2, delay: 40 });
    expect(await gm.exhaustion("Fighter")).toBe(2);
    expect(await gm.frame.locator(".dice-total").count()).toBe(who === "player" ? 1 : 0);
    expect(await rowOf(gm, "Fighter").innerText()).not.toMatch(/amended/);
  });
}

test("a double click on Undo takes back one operation", async ({ gm, table }) => {
  await sicken(gm, "Common Flu", "Fighter");
  await gm.press("Party rest");
  await table.dice(2);
  await pressFor(gm, "Fighter", "Roll");
  await gm.click(cards(gm).last().getByRole("button", { name: "Undo" }), { clickCount: 2, delay: 60 });
  expect(await gm.exhaustion("Fighter")).toBe(1);
  expect(await pendingOf(gm, "Fighter")).toHaveLength(1);
});

test("the GM and the player roll the same save at once, and it counts once", async ({ gm, player, table }) => {
  await sicken(gm, "Common Flu", "Fighter");
  await gm.press("Party rest");
  await table.setLatency(400);
  await table.dice(2, 2);
  await buttonIn(rowOf(player, "Fighter"), "Roll").click();
  await pressFor(gm, "Fighter", "Roll");
  expect(await gm.exhaustion("Fighter")).toBe(2);
  expect(await pendingOf(gm, "Fighter")).toEqual([]);
});
