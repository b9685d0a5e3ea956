// A world as the first release stored it. Every later version must open it whole, so the file must never be made anew.
import { readFileSync } from "node:fs";
import { afterEach, expect, it, vi } from "vitest";
import { startWorld } from "./host/node.ts";
import { card, cardMessages, press } from "./scenarios/kit/cards.ts";
import { diseases, exhaustion, maxHp, phase } from "./scenarios/kit/creatures.ts";
import { scriptDice } from "./scenarios/kit/dice.ts";
import { longRest } from "./scenarios/kit/rests.ts";
import { api, settle } from "./scenarios/kit/table.ts";

const logged = vi.spyOn(console, "error");
const saved = JSON.parse(readFileSync("test/fixtures/saved-world/format-1.json", "utf8"));
const server = await startWorld({ saved });
await settle();
scriptDice();

const [fighter, rogue, cleric, wizard] = ["Fighter", "Rogue", "Cleric", "Wizard"].map((name) =>
  game.actors.getName(name),
);
const bandit = () => game.scenes.contents[0].tokens.contents[0].actor;

afterEach(() => expect([logged.mock.calls, ui.notifications.element.textContent]).toEqual([[], ""]));

it("opens with no write, and with every case, save and scar", () => {
  expect(server.writes).toEqual([]);
  expect([fighter, rogue, cleric, wizard, bandit()].map(diseases)).toEqual([
    ["common-flu"],
    ["sewer-plague"],
    [],
    [],
    ["mummy-rot"],
  ]);
  expect([phase(rogue), exhaustion(fighter), maxHp(bandit()), cleric.system.abilities.cha.value]).toEqual([
    "incubating",
    2,
    34,
    8,
  ]);
  expect([fighter, wizard].flatMap((actor) => api().pending(actor))).toMatchObject([
    { dc: 11 },
    { disease: "malaria", dc: 9 },
  ]);
});

it("draws every card", async () => {
  const stored = saved.ChatMessage.filter(({ flags }) => flags.sickbed?.card);
  expect(cardMessages()).toHaveLength(stored.length);
  await vi.waitFor(async () => expect(await card()).toBeTruthy());
  for (const message of cardMessages())
    expect((await card(message)).textContent).toMatch(/Fighter|Rogue|Cleric|Wizard|Bandit/);
});

it("undoes its last operation, and answers its waiting save", async () => {
  await api().undo();
  await press("Call it a success", fighter);
  expect([api().pending(wizard), exhaustion(fighter)]).toEqual([[], 1]);
});

it("goes on with its clock, whose last night is still open", async () => {
  await longRest(rogue);
  expect(phase(rogue)).toBe("incubating");
  await longRest(rogue);
  expect([phase(rogue), maxHp(bandit())]).toEqual(["active", 31]);
});

it("keeps its immunities, its own disease and its own cure", async () => {
  await api().infect(cleric, "ebola-virus");
  await api().infect(cleric, "marsh-cold");
  expect(diseases(cleric)).toEqual(["marsh-cold"]);
  await api().applyCure(cleric, "marsh-cold", { source: "willow-tea" });
  expect(diseases(cleric)).toEqual([]);
});
