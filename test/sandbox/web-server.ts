// Serves the sandbox's pages, the built module and the icons, on loopback only.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { dirname, extname, join } from "node:path";
import { DIST, readModule } from "../host/read-module.ts";
import { bundle } from "./bundle.ts";
import { drawIcon } from "./icons.ts";

const require = createRequire(import.meta.url);
const HERE = import.meta.dirname;

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  // Only drawn icons are asked for under this extension.
  ".webp": "image/svg+xml",
  ".woff2": "font/woff2",
};

const FOLDERS = {
  "/modules/sickbed/": DIST,
  "/fontawesome/": dirname(require.resolve("@fortawesome/fontawesome-free/package.json")),
  "/": join(HERE, "public"),
};

/** Port 0 picks a free one. Pictures are always cached; `cached` suits a browser that will not outlive this build. */
export async function serveSandbox(port, { cached = false } = {}) {
  const generated = { ...(await bundleScripts()), "/module-data.json": JSON.stringify(await readModule()) };
  const server = createServer(async (request, response) => {
    // Parsing resolves every "..", and the path is never decoded, so it cannot leave its folder.
    const path = new URL(`http://127.0.0.1${request.url}`).pathname.replace(/\/$/, "/index.html");
    const body = generated[path] ?? drawIcon(path) ?? (await readStatic(path));
    response.writeHead(body ? 200 : 404, {
      "Content-Type": `${TYPES[extname(path)] ?? "text/plain"}; charset=utf-8`,
      "Cache-Control": cached || /\.(svg|webp|woff2)$/.test(path) ? "max-age=600" : "no-store",
    });
    response.end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close().closeAllConnections() };
}

async function bundleScripts() {
  const output = await bundle({ page: join(HERE, "page/main.ts"), client: join(HERE, "client/main.ts") });
  return Object.fromEntries(output.map(({ fileName, code }) => [`/${fileName}`, code]));
}

function readStatic(path) {
  const prefix = Object.keys(FOLDERS).find((each) => path.startsWith(each));
  return readFile(join(FOLDERS[prefix], path.slice(prefix.length))).catch(() => undefined);
}
