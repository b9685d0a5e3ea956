// Runs a TypeScript script, which Node 20 cannot do by itself: node tools/run.mjs <script> [arguments]
import { resolve } from "node:path";
import { runnerImport } from "vite";

const [script] = process.argv.splice(2, 1);
await runnerImport(resolve(script));
