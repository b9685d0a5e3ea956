// Reads the built module from disk, as Foundry's server does at launch.
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const DIST = resolve(process.env.SICKBED_DIST ?? "dist");

/** The manifest, and the documents and folders of each pack by its name. */
export async function readModule() {
  const path = join(DIST, "module.json");
  if (!existsSync(path)) throw new Error(`There is no built module in ${DIST}. Run "npm run build" first.`);
  const manifest = JSON.parse(await readFile(path, "utf8"));
  const packs = {};
  for (const pack of manifest.packs) packs[pack.name] = await readPack(join(DIST, pack.path));
  return { manifest, packs };
}

async function readPack(path) {
  // Opening a LevelDB locks it and rewrites its files, so each reader opens its own copy.
  const scratch = await mkdtemp(join(tmpdir(), "sickbed-pack-"));
  const pack = { documents: [], folders: [] };
  const transformEntry = ({ _key, ...entry }) => {
    pack[_key.startsWith("!folders") ? "folders" : "documents"].push(entry);
    return false;
  };
  try {
    await cp(path, join(scratch, "db"), { recursive: true });
    await extractPack(join(scratch, "db"), join(scratch, "unused"), { transformEntry });
    return pack;
  } finally {
    await rm(scratch, { recursive: true });
  }
}
