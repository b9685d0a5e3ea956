// Runs scripts as Foundry runs a macro, each at a clean table with a Fighter and a Cleric.
import { afterEach, beforeEach, expect, vi } from "vitest";
import { startWorld } from "../host/node.ts";
import { hero } from "../scenarios/kit/creatures.ts";
import { otherDice } from "../scenarios/kit/dice.ts";
import { setUpTable } from "../scenarios/kit/table.ts";

const AsyncFunction = (async () => {}).constructor;

export const runScript = (script, scope) => new AsyncFunction(...Object.keys(scope), script)(...Object.values(scope));

export const windowTitles = () => [...document.querySelectorAll(".window-title")].map((title) => title.textContent);

export async function seatTable() {
  await startWorld();
  const logged = vi.spyOn(console, "error");
  setUpTable({ beforeEach, afterEach });
  beforeEach(async () => {
    otherDice("highest");
    await hero("Fighter");
    await hero("Cleric");
  });
  afterEach(async () => {
    for (const window of foundry.applications.instances.values()) await window.close();
    ui.notifications.element.replaceChildren();
    expect(logged.mock.calls.splice(0)).toEqual([]);
  });
}
