import { expect } from "vitest";
import { buttonIn, lastCard, sicken } from "./cards.ts";
import { test } from "./fixture.ts";

async function passDays(gm, days) {
  await gm.evaluate((span) => game.modules.get("sickbed").api.passTime(span), { days });
  await gm.table.settle();
}

test("a digest passes axe, fits the chat log, and keeps names and DCs from players", async ({ gm, player, table }) => {
  await sicken(gm, "Sewer Plague", "Fighter");
  await table.dice(1, 1, 20, 20, 20);
  await passDays(gm, 21);
  for (const view of [gm, player]) {
    await view.click(lastCard(view).getByText("Day by day"));
    expect(await lastCard(view).getByRole("listitem").count()).toBe(5);
    expect(await view.accessibilityFaults(".sickbed-card")).toEqual([]);
    expect(await lastCard(view).evaluate((card) => card.scrollWidth - card.clientWidth)).toBe(0);
  }
  expect(await lastCard(gm).innerText()).toContain("DC 11");
  expect(await player.markup()).not.toMatch(/sewer.plague|\bDC\b/i);
});

test("a voyage can be undone after a reload", async ({ gm, table }) => {
  await sicken(gm, "Sewer Plague", "Fighter");
  const worldTime = () => gm.evaluate(() => game.time.worldTime);
  const start = await worldTime();
  await table.dice(1, 1, 1);
  await passDays(gm, 3);
  expect(await gm.exhaustion("Fighter")).toBe(4);
  await gm.reload();
  await gm.click(buttonIn(lastCard(gm), "Undo"));
  expect([await gm.exhaustion("Fighter"), await worldTime()]).toEqual([1, start]);
});
