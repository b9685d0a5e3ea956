// Serves one sandbox for all browser tests. Each page holds its own world, so they cannot disturb each other.
import { serveSandbox } from "../sandbox/web-server.ts";
import { findChromium, NO_CHROMIUM } from "./find-chromium.ts";

export default async function setup(project) {
  if (!findChromium()) {
    if (process.env.CI === "true") throw new Error(NO_CHROMIUM);
    console.warn(`\nThe browser tests are skipped. ${NO_CHROMIUM}\n`);
    return undefined;
  }
  const { url, close } = await serveSandbox(0, { cached: true });
  project.provide("sandboxUrl", url);
  return close;
}
