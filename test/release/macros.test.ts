import { readFileSync } from "node:fs";
import { beforeEach, expect, it, vi } from "vitest";
import { readModule } from "../host/read-module.ts";
import { cardText } from "../scenarios/kit/cards.ts";
import { sicken } from "../scenarios/kit/creatures.ts";
import { sceneWith } from "../scenarios/kit/map.ts";
import { DAY } from "../scenarios/kit/rests.ts";
import { asked } from "../scenarios/kit/saves.ts";
import { api, settle } from "../scenarios/kit/table.ts";
import { runScript, seatTable, windowTitles } from "./stand-in.ts";

vi.setConfig({ testTimeout: 30_000 });
await seatTable();
const macros = (await readModule()).packs.macros.documents;

let fighter, cleric;
beforeEach(async () => {
  const tokens = await sceneWith(...["Fighter", "Cleric"].map((name) => game.actors.getName(name)));
  [fighter, cleric] = tokens.map(({ object }) => object);
});

const select = (...tokens) => tokens.forEach((token) => token.control({ releaseOthers: false }));
const notices = () => ui.notifications.element.textContent;

/** Foundry gives a macro the actor of the selected token, or else the user's character. */
async function execute(name, character = null) {
  const { command } = macros.find((macro) => macro.name === name);
  await runScript(command, { actor: canvas.tokens.controlled[0]?.actor ?? character });
  await settle();
}

it("exposes the selected tokens", async () => {
  select(fighter, cleric);
  await execute("Expose the Selected Tokens");
  expect([asked(fighter), asked(cleric)]).toEqual([["con 11"], ["con 11"]]);
});

it("passes a day", async () => {
  await api().infect(fighter, "sight-rot");
  const start = game.time.worldTime;
  await execute("Pass a Day");
  expect(game.time.worldTime - start).toBe(DAY);
  expect(api().cases(fighter)).toMatchObject([{ phase: "active" }]);
});

it("opens the ward", async () => {
  await execute("Open the Ward");
  await expect.poll(windowTitles).toEqual(["Sickbed ward"]);
});

it("opens the chart of the user's character", async () => {
  await execute("Open My Health Chart", cleric.actor);
  await expect.poll(windowTitles).toEqual(["Chart: Cleric"]);
});

it("rolls for the selected tokens, or else for the user's character", async () => {
  await api().expose([fighter, cleric], "rabies");
  await execute("Roll My Disease Saves", cleric.actor);
  expect([asked(fighter), asked(cleric)]).toEqual([["con 12"], []]);
  select(cleric, fighter);
  await execute("Roll My Disease Saves", cleric.actor);
  expect(asked(fighter)).toEqual([]);
});

it.each([
  ["Nurse My Target", "Nursed by Cleric: 20 vs DC 20, success", "already been nursed"],
  ["Diagnose My Target", "Cleric names it: Common Flu", "already known"],
])("%s works once, and then says why not", async (name, line, refusal) => {
  await sicken(fighter, "common-flu");
  select(cleric);
  fighter.setTarget();
  await execute(name);
  expect(await cardText(fighter.actor)).toContain(line);
  await execute(name);
  expect(notices()).toContain(refusal);
});

it.each([
  ["Expose the Selected Tokens", "at least one actor or token"],
  ["Open My Health Chart", "Select your token"],
  ["Roll My Disease Saves", "Select your token"],
  ["Nurse My Target", "target the patient"],
  ["Diagnose My Target", "target the patient"],
])("%s says what it needs when nothing is selected", async (name, notice) => {
  await execute(name);
  expect(notices()).toContain(notice);
  expect(game.messages.size).toBe(0);
});

it("are all listed on the API page", () => {
  const page = readFileSync("docs/api.md", "utf8");
  expect(macros.map(({ name }) => name).filter((name) => !page.includes(`| ${name} `))).toEqual([]);
});
