// The stand-in for Foundry's server. Only JSON text passes between it and a client, so they can share no objects.
import { randomID } from "./common/objects.ts";
import { mayWrite } from "./common/ownership.ts";
import { toSource } from "./common/schemas.ts";
import { Store } from "./common/store.ts";

/** The Setting documents for these values by key, in a world that has had its welcome card. */
export const presetSettings = (settings = {}) =>
  Object.entries({ "sickbed.welcomed": true, ...settings }).map(([_id, value]) => ({
    _id,
    value: JSON.stringify(value),
  }));

export class Server {
  /** One entry for each write call: `{ client, user, type, action, count, bySystem }`. */
  writes = [];
  /** Milliseconds that each message takes, each way. Change it only while settled, or messages may overtake. */
  latency = 0;
  #clients = new Set();
  #inFlight = 0;

  /** `world` lists partial data by document type, such as `{ User: [{ name: "GM", role: 4 }] }`. */
  constructor(world) {
    const complete = ([type, list]) => [type, list.map((data) => toSource(type, { _id: randomID(), ...data }))];
    this.store = new Store(Object.fromEntries(Object.entries(world).map(complete)));
  }

  /** Joins as a user, who may already have another client. `receive` gets every later message. */
  connect(userId, receive, name = userId) {
    const client = { userId, receive, name };
    if (!this.#isPresent(userId)) this.#broadcast({ kind: "presence", userId, active: true });
    this.#clients.add(client);
    const present = [...this.#clients].map((each) => each.userId);
    return {
      snapshot: JSON.stringify({ world: this.store, present }),
      send: (json) => this.#later(() => this.#handle(client, JSON.parse(json))),
      close: () => this.#disconnect(client),
    };
  }

  /** Resolves once no message has been under way for a few turns of the event loop. It cannot see a client's timers. */
  async settle() {
    for (let quiet = 0; quiet < 3; quiet = this.#inFlight ? 0 : quiet + 1) {
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  #isPresent(userId) {
    return [...this.#clients].some((client) => client.userId === userId);
  }

  #disconnect(client) {
    if (!this.#clients.delete(client) || this.#isPresent(client.userId)) return;
    this.#broadcast({ kind: "presence", userId: client.userId, active: false });
  }

  #handle(client, message) {
    if (message.kind === "socket") return this.#broadcast({ ...message, userId: client.userId }, client);
    const { write, requestId } = message;
    const user = this.store.get("User", client.userId);
    const refusal = this.#refusal(user, write);
    if (refusal) return this.#send(client, JSON.stringify({ kind: "refused", requestId, refusal }));
    this.store.apply(write);
    const { type, action, entries, bySystem } = write;
    this.writes.push({ client: client.name, user: user.name, type, action, count: entries.length, bySystem });
    this.#broadcast({ kind: "write", write, requestId, userId: client.userId });
  }

  #refusal(user, write) {
    const { action, type, parent, entries } = write;
    if (parent && !this.store.find(parent)) return `${parent} does not exist.`;
    for (const entry of entries) {
      const exists = Boolean(this.store.get(type, entry._id, parent));
      if (action === "create" && exists) return `${type} ${entry._id} already exists.`;
      if (action !== "create" && !exists) return `${type} ${entry._id} does not exist.`;
      if (!mayWrite(this.store, user, write, entry)) return `${user.name} lacks permission to ${action} this ${type}.`;
    }
    return null;
  }

  #broadcast(message, except) {
    const json = JSON.stringify(message);
    for (const client of this.#clients) if (client !== except) this.#send(client, json);
  }

  #send(client, json) {
    this.#later(() => this.#clients.has(client) && client.receive(json));
  }

  #later(task) {
    this.#inFlight++;
    const run = () => {
      this.#inFlight--;
      task();
    };
    if (this.latency) setTimeout(run, this.latency);
    else nextTask(run);
  }
}

// Browsers stretch nested timeouts to 4 ms, which would swamp a benchmark.
const nextTask = globalThis.setImmediate ?? channelQueue();

function channelQueue() {
  const tasks = [];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => tasks.shift()();
  return (task) => {
    tasks.push(task);
    port2.postMessage(null);
  };
}
