import { expect, it } from "vitest";
import { soak } from "./soak.ts";

// Between them, these seeds have both clocks, both versions of the rules, and saves rolled by hand and automatically.
it.each([1, 2, 3])("loses and doubles nothing in 600 events of seed %i", { timeout: 300_000 }, async (seed) => {
  const { crashes, refusals, counted, restored } = await soak(seed, 600);
  expect(Math.min(crashes, refusals, counted)).toBeGreaterThan(0);
  expect(restored).toBe(6);
});
