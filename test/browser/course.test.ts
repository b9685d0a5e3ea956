import { expect } from "vitest";
import { buttonIn, casesOf, expose, iconsOn, pendingOf, pressFor, restAndRoll, rowOf, sicken } from "./cards.ts";
import { test } from "./fixture.ts";

const charismaOf = (view, name) => view.evaluate((key) => game.actors.getName(key).system.abilities.cha.value, name);

async function restAndCall(gm, name, result) {
  await gm.press("Party rest");
  await pressFor(gm, name, `Call it a ${result}`);
}

test("a failure adds a level, a success removes one, and the last ends the disease", async ({ gm, player }) => {
  await sicken(gm, "Common Flu", "Fighter");
  for (const [d20, level] of [
    [8, 2],
    [11, 1],
    [9, 0],
  ]) {
    await restAndRoll(player, "Fighter", d20);
    expect(await player.exhaustion("Fighter")).toBe(level);
  }
  expect(await casesOf(gm, "Fighter")).toEqual([]);
  expect(await iconsOn(gm.token("Fighter"))).toEqual([]);
});

test("a rest removes an ordinary level of exhaustion, but never the disease's", async ({ gm }) => {
  await sicken(gm, "Common Flu", "Fighter");
  await gm.click(gm.rosterRow("Fighter").getByTitle("Exhaustion 2"));
  for (let night = 0; night < 2; night++) {
    await gm.press("Party rest");
    expect(await gm.exhaustion("Fighter")).toBe(1);
  }
});

test("Sewer Plague halves a Hit Die and stops a long rest's healing", async ({ gm, player, table }) => {
  await sicken(gm, "Sewer Plague", "Fighter");
  await table.dice([8, 8]);
  await gm.press("Hurt");
  await player.select("Fighter");
  await table.dice([10, 7]);
  await player.press("Hit Die");
  // Half of 7 + 2, rounded down.
  expect(await player.hitPoints("Fighter")).toBe(20 + 4);
  await player.press("Long rest");
  expect(await player.hitPoints("Fighter")).toBe(24);
});

test("Ebola's save has disadvantage without water, and its survivor is immune", async ({ gm, player, table }) => {
  await sicken(gm, "Ebola Virus", "Fighter");
  expect(await gm.exhaustion("Fighter")).toBe(2);
  await gm.press("Party rest");
  await pressFor(gm, "Fighter", "Short of water");
  await table.dice(20, 13);
  await pressFor(player, "Fighter", "Roll");
  expect(await rowOf(gm, "Fighter").innerText()).toContain("13 vs DC 13");

  await restAndCall(gm, "Fighter", "success");
  expect(await rowOf(gm, "Fighter").innerText()).toContain("10 years");
  await expose(gm, "Ebola Virus", "Fighter");
  expect(await rowOf(gm, "Fighter").innerText()).toMatch(/immune/i);
  expect(await pendingOf(gm, "Fighter")).toEqual([]);
});

test("Smallpox scars a survivor of level 4, once the GM agrees", async ({ gm }) => {
  await sicken(gm, "Smallpox", "Fighter");
  for (let night = 0; night < 7; night++) await restAndCall(gm, "Fighter", night < 3 ? "failure" : "success");
  expect(await charismaOf(gm, "Fighter")).toBe(10);
  await pressFor(gm, "Fighter", "Apply it");
  expect(await charismaOf(gm, "Fighter")).toBe(8);
});

test("a generic disease deals its damage again on each failure", async ({ gm, player, table }) => {
  await table.dice([6, 2]);
  await sicken(gm, "Generic Disease (Levels 5–10)", "Fighter");
  expect(await gm.hitPoints("Fighter")).toBe(28 - 2);
  await restAndRoll(player, "Fighter", 7, [6, 5]);
  expect([await gm.exhaustion("Fighter"), await gm.hitPoints("Fighter")]).toEqual([2, 28 - 5]);
});

test("a sixth level waits for the GM to confirm the death", async ({ gm, player }) => {
  const isDead = () => player.token("Fighter").evaluate((token) => token.classList.contains("dead"));
  await sicken(gm, "Rabies", "Fighter");
  for (let night = 0; night < 5; night++) await restAndRoll(player, "Fighter", 20);
  expect([await gm.exhaustion("Fighter"), await isDead()]).toEqual([5, false]);
  expect(await buttonIn(rowOf(player, "Fighter"), "Confirm the death").count()).toBe(0);

  await pressFor(gm, "Fighter", "Confirm the death");
  expect([await gm.exhaustion("Fighter"), await isDead()]).toEqual([6, true]);
});

test("lowering exhaustion into the disease's own level asks the GM first", async ({ gm }) => {
  await sicken(gm, "Common Flu", "Fighter");
  await gm.click(gm.rosterRow("Fighter").getByTitle("Exhaustion 1"));
  await pressFor(gm, "Fighter", "Restore it");
  expect(await gm.exhaustion("Fighter")).toBe(1);
  expect(await casesOf(gm, "Fighter")).toHaveLength(1);
});
