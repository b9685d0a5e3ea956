// One seeded world: who is at the table, and the checks that are made whenever it is calm.
import assert from "node:assert/strict";
import { Faults } from "./faults.ts";
import * as moves from "../clients/moves.ts";
import { countsOf, patientOf, sheetOf, tally } from "../clients/tally.ts";
import { ANN, BOB, GM, openWorld, OTHER_GM } from "../clients/world.ts";
import { Ledger } from "./ledger.ts";

const OWNERS = [ANN, ANN, BOB];
const CHAT_KEPT = 80;

export class Campaign {
  figures = { checks: 0, reloads: 0, restored: 0 };

  static async open(seed) {
    const settings = {
      "sickbed.worldClockOnly": seed % 2 === 0,
      "sickbed.roller": seed % 3 ? "players" : "auto",
      "dnd5e.rulesVersion": seed % 4 < 2 ? "modern" : "legacy",
    };
    const world = await openWorld({ seed, settings, draws: false, jitter: 20 });
    const campaign = Object.assign(new Campaign(), { world, heroes: [] });
    await campaign.#setUp(settings["sickbed.worldClockOnly"]);
    return campaign;
  }

  async #setUp(worldClockOnly) {
    const { world, heroes } = this;
    const gm = await world.join(GM);
    for (const owner of OWNERS) heroes.push(await world.finish(moves.createHero(gm, "Hero", owner, 9000)));
    const [boss, minion] = await world.finish(
      Promise.all(["Boss", "Minion"].map((name) => moves.createMonster(gm, name))),
    );
    this.monsters = [boss, ...(await world.finish(moves.createScene(gm, [minion, minion])))];
    this.healthy = new Map([...heroes, ...this.monsters].map((uuid) => [uuid, sheetOf(gm.actor(uuid))]));
    await world.finish(moves.sicken(gm, heroes, tally(11)));
    for (const user of [GM, OTHER_GM, ANN, BOB]) await world.join(user);

    this.ledger = new Ledger(world.server.store, heroes, worldClockOnly);
    world.onWrite = (write) => this.ledger.note(write);
    await world.finish(moves.startFight(gm, heroes));
    this.faults = new Faults(world, this.pick(heroes));
  }

  pick(list) {
    return list[Math.floor(this.world.random() * list.length)];
  }

  /** Any client of a GM that is online. */
  anyGm() {
    return this.pick(this.world.clients.filter(({ alive, game }) => alive && game.user.isGM));
  }

  /** Any client online that may act for this hero, most often their player's. */
  anyOwner(uuid) {
    const player = this.world.clients.find(
      ({ alive, userId }) => alive && userId === OWNERS[this.heroes.indexOf(uuid)],
    );
    return player && this.world.random() < 0.7 ? player : this.anyGm();
  }

  async reload(client) {
    this.figures.reloads++;
    await client.reload();
  }

  /** Stops the faults, sees that a GM is there, and lets them finish. Returns that GM's client. */
  async calm() {
    const { world, faults } = this;
    faults.isOn = false;
    await world.settle();
    if (!this.anyGm()) await this.reload(world.clients[0]);
    // Any command makes a tab find out whether the writer has gone, and the writer try what has failed.
    const gm = this.anyGm();
    await world.settle();
    await world.finish(gm.api.reveal(gm.actor(this.heroes[0]), "tally"));
    return gm;
  }

  /** Nothing is lost or doubled: each counter is what the ledger says, and each night has had one save. */
  async check() {
    const gm = await this.calm();
    for (const [uuid, expected] of this.ledger.expected) {
      const { rests, hits, turns, doses, hours, saves, pending } = countsOf(gm.actor(uuid));
      assert.deepEqual(
        { rests, hits, turns, doses, hours, saves: saves + pending },
        { ...expected, hours: this.ledger.hours, saves: expected.rests },
      );
    }
    assert.deepEqual(this.world.errors, []);
    this.figures.checks++;
    if (gm.game.messages.size > CHAT_KEPT) await this.world.finish(moves.clearChat(gm));
    return gm;
  }

  /** Cures everyone, and finds each sheet as it was. By their rules, the shipped diseases leave exhaustion behind. */
  async close() {
    const gm = await this.check();
    for (const [uuid, healthy] of this.healthy) {
      const actor = () => gm.actor(uuid);
      const diseases = new Set(patientOf(actor()).cases.map(({ disease }) => disease.identifier));
      for (const disease of diseases) await this.world.finish(gm.api.cure(actor(), disease));
      if (this.monsters.includes(uuid)) await this.world.finish(actor().update({ "system.attributes.exhaustion": 0 }));
      assert.deepEqual(sheetOf(actor()), healthy);
      assert.equal(actor().effects.filter(({ flags }) => flags.sickbed).length, 0);
      this.figures.restored++;
    }
    assert.deepEqual(this.world.errors, []);
  }
}
