// The world as plain JSON. The server holds one store, and each client a copy that replays the same writes.
import { applyChanges, deepClone } from "./objects.ts";
import { EMBEDDED, WORLD_TYPES } from "./schemas.ts";

export class Store {
  constructor(world) {
    const table = (type) => new Map((world[type] ?? []).map((source) => [source._id, source]));
    this.tables = Object.fromEntries(WORLD_TYPES.map((type) => [type, table(type)]));
  }

  toJSON() {
    return Object.fromEntries(WORLD_TYPES.map((type) => [type, [...this.tables[type].values()]]));
  }

  /** The stored data of a document. `parent` is a UUID, or null for a world document. */
  get(type, id, parent) {
    if (!parent) return this.tables[type].get(id);
    const holder = this.find(parent);
    if (!holder) return undefined;
    if (type === "Actor") return this.tokenActor(holder);
    return holder[fieldOf(parent, type)].find((child) => child._id === id);
  }

  find(uuid) {
    const parts = uuid.split(".");
    const [type, id] = parts.splice(-2);
    return this.get(type, id, parts.join("."));
  }

  /** An unlinked token's actor: its base actor, overlaid with the token's delta. */
  tokenActor(token) {
    const base = this.tables.Actor.get(token.actorId);
    if (!base) return undefined;
    const { items = [], effects = [], ...changes } = token.delta;
    const actor = applyChanges(deepClone(base), changes);
    return { ...actor, items: overlay(actor.items, items), effects: overlay(actor.effects, effects) };
  }

  /** Every entry of a write has an `_id`: it is the new data, the changes, or the id alone. */
  apply({ action, type, parent, entries }) {
    const tokenUuid = parent?.match(/^Scene\.\w+\.Token\.\w+/)?.[0];
    for (const entry of entries) {
      if (!parent) applyToTable(this.tables[type], action, entry);
      else if (tokenUuid) this.#applyToDelta(this.find(tokenUuid), { action, type, parent }, entry);
      else applyToList(this.find(parent)[fieldOf(parent, type)], action, entry);
    }
  }

  #applyToDelta({ delta }, { action, type, parent }, { _id, ...changes }) {
    if (type === "Actor") return void applyChanges(delta, changes);
    // The delta keeps a whole copy of each child that it changes, and a tombstone for each that it deletes.
    const current = deepClone(this.get(type, _id, parent)) ?? { _id };
    const child = action === "delete" ? { _id, _tombstone: true } : applyChanges(current, changes);
    const field = EMBEDDED.Actor[type];
    delta[field] = [...new Map([...(delta[field] ?? []), child].map((each) => [each._id, each])).values()];
  }
}

const fieldOf = (parentUuid, type) => EMBEDDED[parentUuid.split(".").at(-2)][type];

function overlay(inherited, own) {
  const byId = new Map([...inherited, ...deepClone(own)].map((child) => [child._id, child]));
  return [...byId.values()].filter((child) => !child._tombstone);
}

function applyToTable(table, action, entry) {
  if (action === "create") table.set(entry._id, deepClone(entry));
  else if (action === "update") applyChanges(table.get(entry._id), entry);
  else table.delete(entry._id);
}

function applyToList(list, action, entry) {
  if (action === "create") return void list.push(deepClone(entry));
  const index = list.findIndex((child) => child._id === entry._id);
  if (action === "update") applyChanges(list[index], entry);
  else list.splice(index, 1);
}
