import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach } from "vitest";

/** A folder that is new for each test. */
export let scratch;

beforeEach(() => void (scratch = realpathSync(mkdtempSync(join(tmpdir(), "sickbed-test-")))));
afterEach(() => rmSync(scratch, { recursive: true }));

export function put(path, content = "") {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), content);
}
