// Links a built module into a Foundry installation.
import { existsSync, lstatSync, mkdirSync, statSync, symlinkSync, unlinkSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

function dataFolderAt(folder: string): string {
  if (!isFolder(folder)) throw new Error(`There is no folder at ${folder}`);
  // macOS and Windows ignore case, so a Data folder that holds an upload folder "data" must be recognised first.
  if (isFolder(join(folder, "systems")) && isFolder(join(folder, "modules"))) return folder;
  if (isFolder(join(folder, "Data"))) return join(folder, "Data");
  if (basename(folder) === "Data") return folder;
  throw new Error(`${folder} has no Data folder. Give the User Data Path that Foundry shows in its configuration.`);
}

/** Takes Foundry's user data folder or its Data folder, and returns the link's path. */
export function linkModule(build: string, folder: string): string {
  if (!existsSync(join(build, "module.json"))) throw new Error(`There is no module in ${build}. Run npm run build.`);
  const link = join(dataFolderAt(resolve(folder)), "modules", "sickbed");
  const existing = lstatSync(link, { throwIfNoEntry: false });
  if (existing && !existing.isSymbolicLink()) {
    throw new Error(`${link} exists and is not a link. Uninstall that copy or move it away, then try again.`);
  }
  if (existing) unlinkSync(link);
  mkdirSync(dirname(link), { recursive: true });
  // On Windows a junction needs no administrator. Other systems ignore the type.
  symlinkSync(resolve(build), link, "junction");
  return link;
}
