// Common Flu starts with one level of exhaustion, and is fought at DC 11 after each long rest.
import { expect } from "vitest";
import {
  buttonIn,
  cards,
  casesOf,
  lastCard,
  namesOn,
  pendingOf,
  pressFor,
  restAndRoll,
  rowOf,
  sicken,
} from "./cards.ts";
import { test } from "./fixture.ts";

test("a party's rest posts one card, on which each player has only their own saves", async ({ gm, player }) => {
  await sicken(gm, "Common Flu", "Fighter", "Rogue");
  const before = await cards(gm).count();
  await gm.press("Party rest");
  expect(await cards(gm).count()).toBe(before + 1);
  expect(await namesOn(lastCard(gm))).toEqual(["Fighter", "Rogue"]);
  // The others are listed too, but only to be nursed.
  const saving = () => namesOn(lastCard(player).locator(".sickbed-row", { hasText: /save|roll/i }));
  expect(await saving()).toEqual(["Fighter"]);
  await player.switchUser("Player 2");
  expect(await saving()).toEqual(["Rogue"]);
});

test("a player rests and rolls on their own client", async ({ gm, player, table }) => {
  await sicken(gm, "Common Flu", "Fighter");
  await player.select("Fighter");
  await player.press("Long rest");
  expect(await player.exhaustion("Fighter")).toBe(1);

  await table.dice(8);
  await pressFor(player, "Fighter", "Roll");
  expect(await player.frame.locator(".dice-total").allInnerTexts()).toEqual(["10"]);
  expect(await rowOf(gm, "Fighter").innerText()).toMatch(/10 vs DC 11.*1 → 2/s);
  expect(await player.exhaustion("Fighter")).toBe(2);
});

test("a player opens the roll dialog, backs out, then rolls with advantage", async ({ gm, player, table }) => {
  await sicken(gm, "Common Flu", "Fighter");
  await gm.press("Party rest");
  const dialog = player.frame.locator(".dialog");
  const openDialog = () => player.click(rowOf(player, "Fighter").locator('[data-action="configure"]'));
  await openDialog();
  await player.click(buttonIn(dialog, "Close"));
  expect(await pendingOf(gm, "Fighter")).toHaveLength(1);

  await openDialog();
  await table.dice(2, 9);
  await player.click(buttonIn(dialog, "Advantage"));
  expect(await rowOf(gm, "Fighter").innerText()).toContain("11 vs DC 11");
});

test("a requested rest gathers everyone on one card, wherever they rest", async ({ gm, player }) => {
  await sicken(gm, "Common Flu", "Fighter", "Rogue");
  const before = await cards(gm).count();
  await gm.press("Request a rest");
  const rest = (view, name) => view.click(view.frame.locator(".request-target", { hasText: name }).locator("button"));
  await rest(player, "Fighter");
  await rest(gm, "Rogue");
  expect(await cards(gm).count()).toBe(before + 1);
  for (const name of ["Fighter", "Rogue"]) expect(await pendingOf(gm, name)).toMatchObject([{ dc: 11 }]);
});

test("a short rest brings no save", async ({ gm }) => {
  await sicken(gm, "Common Flu", "Fighter");
  await gm.press("Short rest");
  expect(await pendingOf(gm, "Fighter")).toEqual([]);
});

test("the GM amends a player's failure to a success", async ({ gm, player }) => {
  await sicken(gm, "Common Flu", "Fighter");
  await restAndRoll(player, "Fighter", 2);
  await pressFor(gm, "Fighter", "Change to a success");
  expect(await casesOf(gm, "Fighter")).toEqual([]);
  expect(await player.exhaustion("Fighter")).toBe(0);
});

test("the GM undoes a roll from its card, and the save waits again", async ({ gm, player }) => {
  await sicken(gm, "Common Flu", "Fighter");
  await restAndRoll(gm, "Fighter", 2);
  expect(await buttonIn(lastCard(player), "Undo").count()).toBe(0);
  await gm.click(lastCard(gm).getByRole("button", { name: "Undo" }));
  expect(await gm.exhaustion("Fighter")).toBe(1);
  expect(await pendingOf(gm, "Fighter")).toHaveLength(1);
});

test("a player's roll that was undone does not count again after a reload", async ({ gm, player }) => {
  await sicken(gm, "Common Flu", "Fighter");
  await restAndRoll(player, "Fighter", 2);
  await gm.click(lastCard(gm).getByRole("button", { name: "Undo" }));
  await gm.reload();
  await player.reload();
  expect(await gm.exhaustion("Fighter")).toBe(1);
  expect(await buttonIn(rowOf(player, "Fighter"), "Roll").count()).toBe(1);
});

test("a setting leaves the rolling to the GM", async ({ gm, player, table }) => {
  await table.changeSetting("sickbed.roller", "gm");
  await sicken(gm, "Common Flu", "Fighter");
  await gm.press("Party rest");
  expect(await buttonIn(lastCard(player), "Roll").count()).toBe(0);
  await table.dice(9);
  await pressFor(gm, "Fighter", "Roll");
  expect(await casesOf(gm, "Fighter")).toEqual([]);
});

test("a setting rolls the saves automatically", async ({ gm, table }) => {
  await table.changeSetting("sickbed.roller", "auto");
  await sicken(gm, "Common Flu", "Fighter");
  await table.dice(8);
  await gm.press("Party rest");
  expect(await gm.exhaustion("Fighter")).toBe(2);
  expect(await pendingOf(gm, "Fighter")).toEqual([]);
});

test("under the 2014 rules, one level of exhaustion takes nothing off the save", async ({ gm, player, table }) => {
  await table.changeSetting("dnd5e.rulesVersion", "legacy");
  await sicken(gm, "Common Flu", "Fighter");
  await restAndRoll(player, "Fighter", 7);
  expect(await rowOf(gm, "Fighter").innerText()).toContain("11 vs DC 11");
  expect(await gm.exhaustion("Fighter")).toBe(0);
});
