// Turns the source diseases into Foundry documents, and those into a LevelDB pack.
import { createHash } from "node:crypto";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import PARTY_LEVELS from "../packs/party-levels.json" with { type: "json" };
import REMEDIES from "../packs/remedies.json" with { type: "json" };
import { toItemData } from "../src/dnd5e/disease-item.ts";
import { FOLDERS, type SourceDisease } from "./pack-source.ts";

export type PackDocument = Record<string, unknown> & { _id: string; _key: string };

/** Worlds link to documents by id, so how ids are derived must never change. */
export function idOf(collection: string, key: string): string {
  return createHash("sha256").update(`sickbed.${collection}.${key}`).digest("hex").slice(0, 16);
}

/** The editor offers these diseases as a start for a party of those levels. */
function flagsOf(identifier: string): object {
  const partyLevels = (PARTY_LEVELS as Record<string, number[] | undefined>)[identifier];
  return partyLevels ? { sickbed: { partyLevels } } : {};
}

export function packDocument(collection: string, key: string, data: object, coreVersion: string): PackDocument {
  const _id = idOf(collection, key);
  // The CLI silently skips a document with no _key, and Foundry migrates one with no coreVersion.
  return { _id, _key: `!${collection}!${_id}`, flags: {}, ...data, _stats: { coreVersion } };
}

export function packDocuments(sources: SourceDisease[], coreVersion: string): PackDocument[] {
  const document = (collection: string, key: string, data: object): PackDocument =>
    packDocument(collection, key, data, coreVersion);
  const folders = [...FOLDERS].map(([folder, name], sort) =>
    document("folders", folder, { name, type: "Item", folder: null, sorting: "a", sort }),
  );
  const items = sources.map(({ folder, disease }) =>
    document("items", disease.identifier, {
      ...toItemData(disease),
      folder: idOf("folders", folder),
      flags: flagsOf(disease.identifier),
      effects: [],
      ownership: { default: 0 },
      sort: 0,
    }),
  );
  return [...folders, ...items];
}

export function remedyDocuments(coreVersion: string): PackDocument[] {
  return REMEDIES.map(({ brews, ...item }) => {
    const flags = brews ? { sickbed: { brews: `Compendium.sickbed.remedies.Item.${idOf("items", brews)}` } } : {};
    return packDocument("items", item.system.identifier, { ...item, flags, effects: [] }, coreVersion);
  });
}

export async function writePack(documents: PackDocument[], destination: string): Promise<void> {
  // The CLI compiles only from files.
  const staging = await mkdtemp(join(tmpdir(), "sickbed-pack-"));
  try {
    for (const document of documents) {
      await writeFile(join(staging, `${document._id}.json`), JSON.stringify(document));
    }
    await compilePack(staging, destination);
  } finally {
    await rm(staging, { recursive: true });
  }
  for (const scratch of ["LOCK", "LOG", "LOG.old"]) await rm(join(destination, scratch), { force: true });
}
