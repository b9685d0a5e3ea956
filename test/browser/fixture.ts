import { test as base, expect, inject, onTestFinished } from "vitest";
import { launch } from "./harness.ts";

const url = inject("sandboxUrl");

/** Gives each test a fresh `table`, and fails it if the page logged an error or a scripted die was never rolled. */
export const test = base
  .extend({
    browser: [
      // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's dependencies from this pattern
      async ({}, use) => {
        const browser = await launch(url);
        await use(browser);
        await browser.close();
      },
      { scope: "file" },
    ],
    async table({ browser }, use) {
      const table = await browser.open();
      let diceLeft = 0;
      onTestFinished(() => {
        expect(table.errors).toEqual([]);
        expect(diceLeft, "scripted dice that nobody rolled").toBe(0);
      });
      await use(table);
      diceLeft = await table.diceLeft();
      await table.close();
    },
    gm: ({ table }, use) => use(table.gm),
    player: ({ table }, use) => use(table.player),
  })
  .skipIf(!url);
