// The oracle. It reads the writes that the server accepts from users and from dnd5e, never Sickbed's own,
// and works out from those what each hero's tally must show.
import { HOUR } from "../clients/moves.ts";

export class Ledger {
  /** By UUID. */
  expected = new Map();
  /** By UUID, the long rests taken with dnd5e's own button. */
  slept = new Map();
  daysPassed = 0;
  /** How many writes it has counted. */
  counted = 0;
  #store;

  /** The heroes are in the order in which they fight. */
  constructor(store, heroes, worldClockOnly) {
    this.#store = store;
    Object.assign(this, { heroes, worldClockOnly });
    for (const uuid of heroes) {
      this.expected.set(uuid, { rests: 0, hits: 0, turns: 0, doses: 0 });
      this.slept.set(uuid, 0);
    }
  }

  get nights() {
    return Math.max(...this.slept.values());
  }

  get worldTime() {
    return Number(this.#store.get("Setting", "core.time")?.value ?? 0);
  }

  /** Unless the world clock is the only one, each night is a day, whatever else has moved that clock meanwhile. */
  get hours() {
    return this.worldClockOnly ? Math.floor(this.worldTime / HOUR) : 24 * (this.nights + this.daysPassed);
  }

  note({ type, action, entries: [entry], options }) {
    if (options.sickbed) return;
    const uuid = `Actor.${entry._id}`;
    if (type === "Actor" && options.isRest) {
      this.slept.set(uuid, this.slept.get(uuid) + 1);
      this.#count(uuid, "rests");
    } else if (type === "Actor" && entry.system?.attributes?.hp) this.#count(uuid, "hits");
    else if (type === "Combat" && action === "update")
      this.#count(this.heroes[this.#store.get(type, entry._id).turn], "turns");
    else if (type === "ChatMessage" && action === "create" && entry.flags.dnd5e?.activity)
      this.#count(`Actor.${entry.speaker.actor}`, "doses");
  }

  #count(uuid, counter) {
    if (!this.expected.has(uuid)) return;
    this.expected.get(uuid)[counter]++;
    this.counted++;
  }
}
