import { statSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

export const NO_CHROMIUM = `No Chromium or Chrome was found. Install one ("sudo apt install chromium" on Debian, or from https://www.google.com/chrome), or set CHROMIUM to its executable.`;

/** The path of an installed browser, or undefined. */
export function findChromium({ CHROMIUM, PATH = "", ...env } = process.env) {
  if (CHROMIUM && !isFile(CHROMIUM)) throw new Error(`CHROMIUM is set to "${CHROMIUM}", which is not a file.`);
  const onPath = PATH.split(delimiter).flatMap((folder) => COMMANDS.map((command) => join(folder, command)));
  const onMac = ["Google Chrome", "Chromium"].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);
  const onWindows = Object.entries(env)
    .filter(([name]) => /^(ProgramFiles|ProgramFiles\(x86\)|LocalAppData)$/i.test(name))
    .flatMap(([, root]) => ["Google/Chrome", "Chromium"].map((app) => join(root, app, "Application/chrome.exe")));
  return CHROMIUM || [...onPath, ...onMac, ...onWindows].find(isFile);
}

function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
