// The client's end of the wire: it keeps a copy of the world, and turns the server's messages into documents and hooks.
import { randomID } from "../common/objects.ts";
import { EMBEDDED, WORLD_TYPES } from "../common/schemas.ts";
import { Store } from "../common/store.ts";
import { Hooks } from "./hooks.ts";

export let store;
export let presentUsers;
let wire;
const awaited = new Map();
const socketListeners = [];

export function openConnection(connect) {
  wire = connect((json) => {
    const message = JSON.parse(json);
    HANDLERS[message.kind](message);
  });
  const { world, present } = JSON.parse(wire.snapshot);
  store = new Store(world);
  presentUsers = new Set(present);
}

export function loadWorld() {
  for (const type of WORLD_TYPES) for (const id of store.tables[type].keys()) addWorldDocument(type, id);
}

export const socket = {
  on: (name, listener) => void socketListeners.push({ name, listener }),
  emit: (name, data) => wire.send(JSON.stringify({ kind: "socket", name, data })),
};

/** Resolves with the written documents, after this client's hooks have run. */
export function request(write) {
  const requestId = randomID();
  wire.send(JSON.stringify({ kind: "write", write, requestId }));
  return new Promise((resolve, reject) => awaited.set(requestId, { resolve, reject }));
}

export function findDocument(type, id, parent) {
  if (!parent) return game.collections.get(type).get(id);
  if (type === "Activity") return parent.system.activities?.get(id);
  return type === "Actor" ? parent.actor : parent[EMBEDDED[parent.documentName][type]].get(id);
}

const HANDLERS = {
  socket({ name, data, userId }) {
    for (const each of socketListeners) if (each.name === name) each.listener(data, userId);
  },

  presence({ userId, active }) {
    presentUsers[active ? "add" : "delete"](userId);
    Hooks.callAll("userConnected", game.users.get(userId), active);
  },

  refused({ requestId, refusal }) {
    awaited.get(requestId).reject(new Error(refusal));
    awaited.delete(requestId);
  },

  write({ write, requestId, userId }) {
    const { action, type, entries, options } = write;
    const documents = applyWrite(write);
    for (const [index, document] of documents.entries()) {
      const details = action === "update" ? [entries[index], options, userId] : [options, userId];
      document[{ create: "_onCreate", update: "_onUpdate", delete: "_onDelete" }[action]]?.(...details);
      Hooks.callAll(action + type, document, ...details);
      if (options.render !== false) refreshWindows(document, action);
    }
    awaited.get(requestId)?.resolve(documents);
    awaited.delete(requestId);
  },
};

function refreshWindows({ apps, parent }, action) {
  for (const app of Object.values(apps)) app[action === "delete" ? "close" : "render"]();
  if (parent) refreshWindows(parent, "update");
}

function applyWrite(write) {
  const { action, type, entries } = write;
  const parent = write.parent && fromUuidSync(write.parent);
  const find = () => entries.map(({ _id }) => findDocument(type, _id, parent));
  const before = find();
  store.apply(write);
  if (action === "update") for (const document of before) document.reset();
  else if (!parent)
    for (const { _id } of entries) (action === "create" ? addWorldDocument : removeWorldDocument)(type, _id);
  // An unlinked token rebuilds its actor, and with it whatever that actor holds.
  (parent?.token ?? parent)?.reset();
  return action === "create" ? find() : before;
}

function addWorldDocument(type, id) {
  game.collections.get(type).set(id, new CONFIG[type].documentClass(store.get(type, id), { stored: true }));
}

function removeWorldDocument(type, id) {
  game.collections.get(type).delete(id);
}
