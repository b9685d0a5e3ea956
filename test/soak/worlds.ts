// One process of a soak. Its arguments are the number of events in a world, then the worlds' seeds.
import { soak } from "./soak.ts";

const [length, ...seeds] = process.argv.slice(2).map(Number);

for (const seed of seeds) {
  try {
    process.send({ held: 1, ...(await soak(seed, length)) });
    console.log(`Seed ${seed} held.`);
  } catch (error) {
    console.error(error.message, "\n", error.cause?.message ?? error.stack);
  }
}
const { user, system } = process.cpuUsage();
process.send({ "CPU seconds": Math.round((user + system) / 1e6) });
