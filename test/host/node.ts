// Runs a client in Node, on happy-dom. A client lives in the globals, so a process or a worker can hold only one.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROLES } from "./common/ownership.ts";
import { createDom } from "./dom.ts";
import { DIST, readModule } from "./read-module.ts";
import { presetSettings, Server } from "./server.ts";

const GM_ID = "gamemaster000000";

/**
 * Starts a world with its GM logged in, and returns the server. It is empty unless a `saved` one is given.
 * `settings` presets world settings by key.
 */
export async function startWorld({ settings = {}, otherModules = [], saved = {} } = {}) {
  Object.assign(globalThis, createDom());
  // Its classes extend the DOM's.
  const { startClient } = await import("./client.ts");
  const server = new Server({
    User: [{ _id: GM_ID, name: "Gamemaster", role: ROLES.GAMEMASTER }],
    Setting: presetSettings(settings),
    ...saved,
  });
  await startClient({
    userId: GM_ID,
    connect: (receive) => server.connect(GM_ID, receive, "gm"),
    module: await readModule(),
    otherModules,
    readText: (path) => readFile(join(DIST, path), "utf8"),
    // Vite would rewrite the bundle if it were imported. Required, it runs exactly as it was built.
    importScript: (path) => createRequire(import.meta.url)(join(DIST, path)),
  });
  return server;
}
