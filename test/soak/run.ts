// npm run soak -- [--events 100000] [--seed 1] [--length 2500]
import { parseArgs } from "node:util";
import { soak } from "./soak.ts";

const option = (value) => ({ type: "string", default: String(value) });
const { values } = parseArgs({ options: { events: option(100_000), seed: option(1), length: option(2500) } });
const [events, first, length] = ["events", "seed", "length"].map((name) => {
  if (!/^[1-9]\d*$/.test(values[name])) throw new Error(`--${name} must be a whole number above 0.`);
  return Number(values[name]);
});

const totals = { worlds: 0, failed: 0, events: 0 };
for (let seed = first; (seed - first) * length < events; seed++) {
  totals.worlds++;
  try {
    for (const [name, count] of Object.entries(await soak(seed, length))) totals[name] = (totals[name] ?? 0) + count;
    console.log(`Seed ${seed} held. So far:`, JSON.stringify(totals));
  } catch (error) {
    totals.failed++;
    console.error(error.message, "\n", error.cause?.message ?? error.stack);
  }
}
const { user, system } = process.cpuUsage();
console.table({ ...totals, "CPU seconds": Math.round((user + system) / 1e6) });
process.exitCode = totals.failed ? 1 : 0;
