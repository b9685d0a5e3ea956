import { findDocument } from "./connection.ts";

/** As in Foundry, a pack's document that has not been loaded yet comes back as its index entry. */
export function fromUuidSync(uuid) {
  const parts = String(uuid).split(".");
  if (parts[0] === "Compendium") return packOf(parts)?.peek(parts.at(-1)) ?? null;
  if (!game.collections.has(parts[0])) return null;
  let document = null;
  do document = findDocument(...parts.splice(0, 2), document);
  while (document && parts.length);
  return document ?? null;
}

export async function fromUuid(uuid) {
  const parts = String(uuid).split(".");
  if (parts[0] !== "Compendium") return fromUuidSync(uuid);
  return (await packOf(parts)?.getDocument(parts.at(-1))) ?? null;
}

const packOf = ([, moduleId, name]) => game.packs.get(`${moduleId}.${name}`);
