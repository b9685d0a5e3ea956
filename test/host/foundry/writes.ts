// The first half of a write, on the client that makes it: the "pre" hooks, the diff, and the request.
import { diffObject, expandObject, isEmpty, randomID } from "../common/objects.ts";
import { isField } from "../common/schemas.ts";
import { findDocument, request } from "./connection.ts";
import { Hooks } from "./hooks.ts";

/** An option that marks a write as dnd5e's own in the write log. As a symbol, it is never sent or seen by a module. */
export const BY_SYSTEM = Symbol("bySystem");

export async function createDocuments(type, list, { parent = null, ...options } = {}) {
  const entries = [];
  for (const given of list) {
    const data = given.toObject?.() ?? expandObject(given);
    const document = new CONFIG[type].documentClass({ ...data, _id: options.keepId ? data._id : null }, { parent });
    await document._preCreate?.(data, options);
    if (!Hooks.call(`preCreate${type}`, document, data, options, game.userId)) continue;
    entries.push({ ...document._source, _id: document.id ?? randomID() });
  }
  const malformed = type !== "Setting" && entries.find(({ _id }) => !/^[a-zA-Z0-9]{16}$/.test(_id));
  if (malformed) throw new Error(`"${malformed._id}" is not a document id: it must be 16 letters or digits.`);
  return send("create", type, parent, entries, options);
}

export async function updateDocuments(type, updates, { parent = null, ...options } = {}) {
  const entries = [];
  for (const update of updates) {
    const document = existing(type, update._id, parent);
    const changes = expandObject(update);
    await document._preUpdate?.(changes, options);
    if (!Hooks.call(`preUpdate${type}`, document, changes, options, game.userId)) continue;
    const known = Object.fromEntries(Object.entries(expandObject(changes)).filter(([key]) => isField(type, key)));
    let diff = options.diff === false ? known : diffObject(document._source, known);
    if (options.recursive === false) diff = asReplacements(known);
    if (!isEmpty(diff)) entries.push({ ...diff, _id: document.id });
  }
  return send("update", type, parent, entries, options);
}

export async function deleteDocuments(type, ids, { parent = null, ...options } = {}) {
  const allowed = (id) => Hooks.call(`preDelete${type}`, existing(type, id, parent), options, game.userId);
  const entries = ids.filter(allowed).map((_id) => ({ _id }));
  return send("delete", type, parent, entries, options);
}

function asReplacements({ _id, ...changes }) {
  return Object.fromEntries(Object.entries(changes).map(([key, value]) => [`==${key}`, value]));
}

function existing(type, id, parent) {
  const document = findDocument(type, id, parent);
  if (!document) throw new Error(`${type} ${id} does not exist.`);
  return document;
}

function send(action, type, parent, entries, options) {
  if (!entries.length) return [];
  return request({ action, type, parent: parent?.uuid, entries, options, bySystem: Boolean(options[BY_SYSTEM]) });
}
