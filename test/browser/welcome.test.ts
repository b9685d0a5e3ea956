import { expect } from "vitest";
import { readModule } from "../host/read-module.ts";
import { test } from "./fixture.ts";

test("a new world's GM gets one card that points to the guide, and never another", async ({ browser }) => {
  const table = await browser.open({ settings: { "sickbed.welcomed": false } });
  const { gm, player } = table;
  const [guide] = (await readModule()).packs.guide.documents;
  expect(await gm.messages.allInnerTexts()).toEqual([expect.stringContaining("Sickbed is ready")]);
  expect(await gm.evaluate(() => game.messages.contents[0].content)).toContain(
    `@UUID[Compendium.sickbed.guide.JournalEntry.${guide._id}]`,
  );
  expect(await player.messages.count()).toBe(0);

  await gm.evaluate(() => game.messages.contents[0].delete().then(() => {}));
  await gm.reload();
  expect(await gm.messages.count()).toBe(0);
  expect(await gm.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name))).not.toContainEqual(
    expect.stringContaining("welcome"),
  );
  expect(table.errors).toEqual([]);
  await table.close();
});
