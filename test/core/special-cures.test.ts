import { expect, it } from "vitest";
import { Bedside } from "./kit/bedside.ts";
import { MINUTE } from "./kit/creatures.ts";

it.each([
  ["lesser-restoration", 6, true],
  ["lesser-restoration", 5, false],
  // It cures only nonmagical diseases, whatever its level.
  ["resurrection", 7, false],
])("a magical disease that yields to any cure of level 6 ends with %s at level %i: %s", (source, level, ends) => {
  const bed = new Bedside().sicken("aboleth-gills").wait(MINUTE).cast(source, level);
  expect(!bed.illness).toBe(ends);
});
