import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { findChromium } from "./find-chromium.ts";

const folder = mkdtempSync(join(tmpdir(), "sickbed-browser-"));
const [chrome, other] = ["google-chrome", "other-browser"].map((name) => join(folder, name));
for (const path of [chrome, other]) writeFileSync(path, "");
afterAll(() => rmSync(folder, { recursive: true }));

test("a browser on the PATH is found, unless CHROMIUM names another", () => {
  expect(findChromium({ PATH: folder })).toBe(chrome);
  expect(findChromium({ PATH: folder, CHROMIUM: other })).toBe(other);
});

test("a CHROMIUM that is not a file is an error, not a reason to skip", () => {
  expect(() => findChromium({ PATH: folder, CHROMIUM: folder })).toThrow("not a file");
});
