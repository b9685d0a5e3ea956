// npm run soak -- [--events 100000] [--seed 1] [--length 2500]
import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";

/** Node is slow to free a closed client's context, so each process plays only a few worlds. */
const WORLDS_PER_PROCESS = 4;

const option = (value) => ({ type: "string", default: String(value) });
const { values } = parseArgs({ options: { events: option(100_000), seed: option(1), length: option(2500) } });
const [events, first, length] = ["events", "seed", "length"].map((name) => {
  if (!/^[1-9]\d*$/.test(values[name])) throw new Error(`--${name} must be a whole number above 0.`);
  return Number(values[name]);
});

const seeds = Array.from({ length: Math.ceil(events / length) }, (_, index) => first + index);
const worlds = seeds.length;
const totals = { held: 0 };

async function playSeeds() {
  while (seeds.length) {
    const child = fork("tools/run.mjs", ["test/soak/worlds.ts", length, ...seeds.splice(0, WORLDS_PER_PROCESS)]);
    child.on("message", (figures) => {
      for (const [name, count] of Object.entries(figures)) totals[name] = (totals[name] ?? 0) + count;
    });
    await once(child, "close");
  }
}

await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, playSeeds));
console.table({ worlds, ...totals });
process.exitCode = totals.held === worlds ? 0 : 1;
