// What can happen in a soak. Each event returns false if nobody who could cause it is there.
import assert from "node:assert/strict";
import { actorsOn, HOUR, hurt, longRest, roll, use } from "../clients/moves.ts";
import { countsOf } from "../clients/tally.ts";

const SHIPPED = ["sewer-plague", "cackle-fever", "sight-rot", "malaria", "common-flu", "sight-rot-2014"];
const CHILLS = {
  name: "Chills",
  identifier: "chills",
  exposure: { save: { ability: "con", dc: 13 } },
  incubation: { amount: "1d4", unit: "hour" },
  stages: [{ effects: [{ type: "score", ability: "wis", by: -3 }] }],
  rules: [{ when: [{ type: "dawn" }], do: [{ type: "drain", stat: "maxHp", by: "1d4", floor: 100 }] }],
};

/** Starts something without waiting for it, so that events overlap. A fault may well make it fail. */
function begin(client, act) {
  if (client) Promise.resolve(act(client)).catch(() => {});
  return !!client;
}

const byOwner = (act) => (campaign) => {
  const uuid = campaign.pick(campaign.heroes);
  return begin(campaign.anyOwner(uuid), (client) => act(client, uuid));
};

const byGm = (act) => (campaign) => begin(campaign.anyGm(), (gm) => act(gm, campaign));

/** Makes a command while faults strike. Says whether its caller was told that it was done. */
async function attempt(campaign, act) {
  campaign.faults.isOn = true;
  const work = act(campaign.anyGm()).then(() => true);
  return campaign.world.finish(work).catch(() => false);
}

/** Nobody takes a second night before the others have had the first, so that the ledger can count nights. */
async function rest(campaign) {
  const { ledger, world } = campaign;
  const fewest = Math.min(...ledger.slept.values());
  const uuids = campaign.heroes.filter((uuid) => ledger.slept.get(uuid) === fewest && world.random() < 0.7);
  const begun = uuids.filter((uuid) => begin(campaign.anyOwner(uuid), (client) => longRest(client, uuid)));
  await world.timeline.run(100);
  return begun.length > 0;
}

async function moveClock(campaign) {
  const { ledger, world } = campaign;
  const advance = (seconds) => attempt(campaign, (gm) => gm.game.time.advance(seconds));
  await campaign.calm();
  if (ledger.worldClockOnly) {
    await advance(campaign.pick([6, 600, HOUR, 8 * HOUR, 30 * HOUR]));
    return;
  }
  const start = ledger.worldTime;
  await advance(-campaign.pick([HOUR, 5 * HOUR, 50 * HOUR]));
  while (ledger.worldTime < start) {
    await campaign.calm();
    await advance(start - ledger.worldTime);
  }
  await world.settle();
}

/** It takes effect for all or for none, unless a patient's update was cancelled and the caller told. */
async function passTime(campaign) {
  const { ledger, faults } = campaign;
  if (new Set(ledger.slept.values()).size > 1) return false;
  await campaign.check();
  const [days, from, { vetoes }] = [campaign.pick([1, 2, 5]), ledger.worldTime, faults.counts];
  const isDone = await attempt(campaign, (gm) => gm.api.passTime({ days, stopFor: "party" }));
  const gm = await campaign.calm();
  const passed = (ledger.worldTime - from) / (24 * HOUR);
  assert.ok(passed === days || (!isDone && !passed), `${passed} of ${days} days passed`);
  ledger.daysPassed += passed;
  for (const [uuid, expected] of ledger.expected) {
    const wasLeftOut = !isDone && faults.counts.vetoes > vetoes && countsOf(gm.actor(uuid)).rests === expected.rests;
    if (!wasLeftOut) expected.rests += passed;
  }
}

/** A night and its save for one hero would be two operations, so what is undone is a skip of a day. */
async function undo(campaign) {
  const { ledger, world, faults } = campaign;
  if (new Set(ledger.slept.values()).size > 1) return false;
  const skipper = await campaign.check();
  const from = ledger.worldTime;
  await world.finish(skipper.api.passTime({ days: 1, stopFor: "party" }));
  const before = { ...faults.counts };
  const isDone = await attempt(campaign, (gm) => gm.api.undo());
  const gm = await campaign.calm();
  const isUndone = campaign.heroes.every((uuid) => countsOf(gm.actor(uuid)).rests === ledger.expected.get(uuid).rests);
  if (!isUndone) {
    assert.ok(!isDone && JSON.stringify(before) !== JSON.stringify(faults.counts), "An undo failed for no reason");
    await world.finish(gm.api.undo());
  }
  assert.equal(ledger.worldTime, from);
}

/** Only the last change of turn can be made up for, so the one before has to have been played. */
async function nextTurn(campaign) {
  const gm = await campaign.calm();
  campaign.faults.isOn = true;
  begin(gm, () => gm.game.combat.nextTurn());
}

async function comeOrGo(campaign) {
  const { clients } = campaign.world;
  const away = clients.filter(({ alive }) => !alive);
  if (away.length && campaign.world.random() < 0.8) return campaign.reload(campaign.pick(away));
  // A player's tab is closed between their actions: half of dnd5e's own writes would be dnd5e's to mend.
  const client = campaign.pick(clients);
  if (!client.game.user.isGM) await campaign.world.settle();
  client.kill();
}

function delay({ world }) {
  for (const client of world.clients) client.delay = world.random() < 0.3 ? Math.floor(world.random() * 25) : 0;
}

/** By name: how likely each is, and what it does. */
export const EVENTS = {
  damage: [240, byOwner(hurt)],
  remedy: [100, byOwner((client, uuid) => use(client, uuid, "Tonic"))],
  rest: [16, rest],
  roll: [24, byOwner(roll)],
  "roll for monsters": [5, byGm((gm, { monsters }) => roll(gm, monsters))],
  exposure: [5, byGm((gm, { heroes }) => gm.api.expose(actorsOn(gm, heroes), gm.own(CHILLS)))],
  "exposure of monsters": [3, byGm((gm, each) => gm.api.expose(actorsOn(gm, each.monsters), each.pick(SHIPPED)))],
  cure: [4, byGm((gm, each) => gm.api.cure(gm.actor(each.pick(each.heroes)), gm.own(CHILLS)))],
  "cure of monsters": [5, byGm((gm, each) => gm.api.cure(actorsOn(gm, each.monsters), each.pick(SHIPPED)))],
  "combat turn": [6, nextTurn],
  "clock move": [3, moveClock],
  "pass time": [3, passTime],
  undo: [2, undo],
  "come or go": [3, comeOrGo],
  delay: [1, delay],
};
