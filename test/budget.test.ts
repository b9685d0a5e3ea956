// The benchmark's limits on writes, messages and bytes. Its times are never asserted.
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openBench } from "./bench/browser.ts";
import { SUITES } from "./bench/suites/index.ts";
import { findChromium } from "./browser/find-chromium.ts";

const COUNTS = ["writes", "messages", "bytes", "files"];
const TIMEOUT_MS = 120_000;

const countsOf = ({ target = {} }) => Object.entries(target).filter(([key]) => COUNTS.includes(key));

describe.skipIf(!findChromium())("Budgets", { timeout: TIMEOUT_MS }, () => {
  let bench;
  beforeAll(async () => void (bench = await openBench()), TIMEOUT_MS);
  afterAll(() => bench.close());

  for (const suite of SUITES.filter(({ rows }) => rows.flatMap(countsOf).length)) {
    describe(suite.title, () => {
      let world;
      beforeAll(async () => void (world = await bench.open(suite)), TIMEOUT_MS);
      afterAll(() => world.close());

      for (const row of suite.rows.filter((each) => countsOf(each).length)) {
        it(`${row.work} (${row.way})`, async () => {
          const { observed, ...counted } = await world.play(row);
          const counts = { ...counted, ...observed };
          for (const [key, limit] of countsOf(row)) expect(counts[key], key).toBeLessThanOrEqual(limit);
        });
      }
    });
  }
});
