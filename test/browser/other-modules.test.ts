// What other modules do across several clients.
import { expect } from "vitest";
import { pendingOf } from "./cards.ts";
import { test } from "./fixture.ts";

async function armFighter() {
  const weapon = game.actors.getName("Fighter").items.find(({ type }) => type === "weapon");
  await weapon.update({ "flags.sickbed.carries": [{ disease: "sewer-plague" }] });
}

/** As Midi-QOL runs it: a use, a roll with no message of its own, and the end of the workflow. It misses the cleric. */
async function attackThroughMidi() {
  globalThis.MidiQOL = { configSettings: () => ({ autoCheckHit: "all" }) };
  const weapon = game.actors.getName("Fighter").items.find(({ type }) => type === "weapon");
  const [activity] = weapon.system.activities;
  const [rogue, cleric] = ["Rogue", "Cleric"].map((name) => ({ actor: game.actors.getName(name) }));
  const { message } = await activity.use({ subsequentActions: false }, { configure: false });
  const workflow = { activity, itemCardUuid: message.uuid, targets: [rogue, cleric], hitTargets: [rogue] };
  Hooks.callAll("midi-qol.RollComplete", workflow);
}

const saveCounts = async (gm) => [(await pendingOf(gm, "Rogue")).length, (await pendingOf(gm, "Cleric")).length];

test("a player's hit through Midi-QOL waits for an absent GM, and exposes once", async ({ gm, player, table }) => {
  await gm.evaluate(armFighter);
  await gm.disconnect();
  await player.evaluate(attackThroughMidi);
  await table.settle();
  await gm.connect();
  expect(await saveCounts(gm)).toEqual([1, 0]);

  await table.dice(20);
  await gm.evaluate(() => game.modules.get("sickbed").api.roll(game.actors.getName("Rogue")));
  await gm.reload();
  expect(await saveCounts(gm)).toEqual([0, 0]);
});

test("a card with no dice does not wait for Dice So Nice, which would never answer", async ({ gm, player, table }) => {
  await gm.evaluate(armFighter);
  await gm.evaluate(() => void (game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise(() => {}) }));
  await player.evaluate(attackThroughMidi);
  await table.settle();
  expect(await saveCounts(gm)).toEqual([1, 0]);
});
