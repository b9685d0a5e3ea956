import { expect } from "vitest";
import { cards, casesOf, expose, iconsOn, lastCard, namesOn, phasesOf, sicken } from "./cards.ts";
import { test } from "./fixture.ts";

const LADDER_DISEASES = [
  "Sewer Plague",
  "Common Cold",
  "Common Flu",
  "Malaria",
  "Ebola Virus",
  "Rabies",
  "Smallpox",
  ...["1–4", "5–10", "11–16", "17–20"].map((levels) => `Generic Disease (Levels ${levels})`),
];

test("the compendium has the eleven exhaustion diseases, each with an icon", async ({ gm }) => {
  for (const name of LADDER_DISEASES) {
    expect(
      await gm
        .compendiumEntry(name)
        .locator("img")
        .evaluate((icon) => icon.naturalWidth),
      name,
    ).toBeGreaterThan(0);
  }
});

test("a click opens a sheet that states the disease's rules", async ({ gm }) => {
  await gm.click(gm.compendiumEntry("Malaria"));
  const text = await gm.frame.locator(".application").innerText();
  for (const fact of [/DC 14/, /1d10 ?\+ ?5 days/, /1d4 poison/i, /DC 11/]) expect(text).toMatch(fact);
});

test("a drop on one of several selected tokens exposes them all, on one card", async ({ gm }) => {
  await expose(gm, "Common Cold", "Fighter", "Rogue", "Goblin");
  expect(await cards(gm).count()).toBe(1);
  expect((await namesOn(lastCard(gm))).sort()).toEqual(["Fighter", "Goblin", "Rogue"]);
});

test("a drop on a token outside the selection exposes only that one", async ({ gm }) => {
  await gm.select("Fighter", "Rogue");
  await gm.drag("Common Cold", gm.token("Wizard"));
  expect(await namesOn(lastCard(gm))).toEqual(["Wizard"]);
});

test("a drop on bare floor exposes nobody", async ({ gm, table }) => {
  await gm.select("Fighter");
  await gm.drag("Common Cold", gm.frame.locator("#map"));
  expect(await table.takeWrites()).toEqual([]);
});

test("a drop on an actor sheet exposes that actor, and embeds nothing", async ({ gm, table }) => {
  await gm.token("Cleric").dblclick();
  await gm.drag("Rabies", gm.frame.locator(".actor-sheet .vitals"));
  expect(await namesOn(lastCard(gm))).toEqual(["Cleric"]);
  expect((await table.takeWrites()).map(({ type }) => type)).not.toContain("Item");
});

test("unlinked tokens of one actor fall ill separately", async ({ gm }) => {
  await sicken(gm, "Common Cold", "Giant Rat 1");
  expect(await phasesOf(gm, "Giant Rat 1")).toEqual(["active"]);
  expect(await casesOf(gm, "Giant Rat 2")).toEqual([]);
  expect([await gm.exhaustion("Giant Rat 1"), await gm.exhaustion("Giant Rat 2")]).toEqual([1, 0]);
});

test("two tokens of one linked actor are one patient", async ({ gm }) => {
  const [first, second] = await gm.token("Ferryman").all();
  await gm.click(first);
  await gm.click(second, { modifiers: ["Shift"] });
  await gm.drag("Common Cold", second);
  expect(await namesOn(lastCard(gm))).toEqual(["Ferryman"]);

  await gm.click(lastCard(gm).getByRole("button", { name: "Start with symptoms" }));
  expect(await gm.exhaustion("Ferryman")).toBe(1);
  for (const token of [first, second]) expect(await iconsOn(token)).toContain("Illness");
});
