// The world that these tests start from: a GM, Ann's and Bob's characters in a party, and a goblin's unlinked token.
import { afterEach, expect, vi } from "vitest";
import * as moves from "../clients/moves.ts";
import { countsOf, patientOf, sheetOf, tally } from "../clients/tally.ts";
import { ANN, BOB, GM, openWorld } from "../clients/world.ts";

export const HEALTHY = {
  str: 10,
  dex: 10,
  con: 10,
  int: 10,
  wis: 10,
  cha: 10,
  maxHp: 40,
  exhaustion: 0,
  diseased: false,
};
export const ILL = { ...HEALTHY, dex: 8, maxHp: 35, diseased: true };

const worlds = [];

vi.setConfig({ testTimeout: 120_000 });

afterEach(() => expect(worlds.splice(0).flatMap(({ errors }) => errors)).toEqual([]));

async function tableIn(options, names) {
  const world = await openWorld(options);
  worlds.push(world);
  const gm = await world.join(GM);
  /** Reads go through whichever client is still there. */
  const reader = () => world.clients.find(({ alive }) => alive);
  return {
    ...names,
    world,
    gm,
    finish: (work) => world.finish(work),
    counts: (uuid) => countsOf(reader().actor(uuid)),
    sheet: (uuid) => sheetOf(reader().actor(uuid)),
    questions: (uuid) => patientOf(reader().actor(uuid)).questions,
    cards: () => moves.cardsOn(reader()),
    told: () => world.notices.filter(({ user }) => user === GM).map(({ text }) => text),
    async click(client, selector) {
      (await moves.buttonOn(client, selector)).click();
      await world.settle();
    },
    async reload(client = gm) {
      await client.reload();
      await world.settle();
    },
    async leave(client = gm) {
      client.kill();
      await world.settle();
    },
  };
}

/** Unless `sick` is false, both characters have the tally, whose saves always fail. */
export async function openTable({ sick = true, ...options } = {}) {
  const table = await tableIn(options);
  const { gm, finish } = table;
  const ann = await finish(moves.createHero(gm, "Ann's hero", ANN));
  const bob = await finish(moves.createHero(gm, "Bob's hero", BOB));
  const party = await finish(moves.createParty(gm, [ann, bob]));
  const monster = await finish(moves.createMonster(gm, "Goblin"));
  const [, , goblin] = await finish(moves.createScene(gm, [ann, bob, monster]));
  if (sick) await finish(moves.sicken(gm, [ann, bob], tally()));
  return Object.assign(table, { ann, bob, party, monster, goblin });
}

/** Another world, just as this one stands. */
export function copyTable({ world, ann, bob, party, monster, goblin }) {
  return tableIn({ saved: world.save(), draws: false }, { ann, bob, party, monster, goblin });
}
