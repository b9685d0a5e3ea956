// Opens the benchmark's worlds in Chromium, and plays rows in them.
import { join } from "node:path";
import { chromium } from "playwright-core";
import { findChromium, NO_CHROMIUM } from "../browser/find-chromium.ts";
import { bundle } from "../sandbox/bundle.ts";
import { serveSandbox } from "../sandbox/web-server.ts";
import { Meter } from "./meter.ts";

const RUNS = 5;

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

async function bundlePage() {
  const [page] = await bundle({ main: join(import.meta.dirname, "page/main.ts") });
  return page.code;
}

export async function openBench() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  const [site, script] = await Promise.all([serveSandbox(0), bundlePage()]);
  const browser = await chromium.launch({ executablePath });
  return {
    version: browser.version(),
    /** `size` picks one of the suite's worlds. */
    open: (suite, size = 0) => World.open(browser, site.url, script, suite, size),
    async close() {
      await browser.close();
      site.close();
    },
  };
}

class World {
  #errors = [];

  static async open(browser, url, script, suite, size) {
    const world = new World(await browser.newPage({ viewport: { width: 1440, height: 900 } }), suite);
    // Any page of the sandbox's server gives its origin, and the page script replaces what it shows.
    await world.page.goto(`${url}styles/theme.css`);
    await world.page.addScriptTag({ content: script, type: "module" });
    await world.page.waitForFunction(() => globalThis.bench);
    await world.page.evaluate((given) => bench.start(...given), [suite.title, size]);
    return world;
  }

  constructor(page, suite) {
    Object.assign(this, { page, suite });
    page.on("pageerror", (error) => this.#errors.push(error.stack));
    page.on("console", (line) => line.type() === "error" && line.args().length && this.#errors.push(line.text()));
  }

  /** Plays a row once and returns its counts. `around` wraps the part that is measured. */
  async play(row, around = (act) => act()) {
    await this.page.evaluate((index) => bench.prepare(index), this.suite.rows.indexOf(row));
    const measured = await around(() => this.page.evaluate(() => bench.run()));
    const counts = await this.page.evaluate(() => bench.finish());
    if (this.#errors.length) throw new Error(`"${row.work}" logged errors:\n${this.#errors.join("\n")}`);
    return { ...measured, ...counts };
  }

  /** Times are medians, and counts the highest of any run. Both are per call, where a run makes many. */
  async measure(row) {
    const { runs: count = RUNS, calls = 1, target = {} } = row;
    const meter = await Meter.start(this.page);
    const time = (act) => meter.time(act);
    const timeTasks = (act) => meter.longestTask(() => time(act));
    const runs = [];
    while (runs.length < count) runs.push(await this.play(row, "freeze" in target ? timeTasks : time));
    const { share, profile } = await meter.stop();
    const all = (key) => runs.map((run) => run[key]);
    const page = median(all("cpu")) / calls;
    return {
      own: page * share,
      page,
      elapsed: median(all("elapsed")) / calls,
      writes: Math.max(...all("writes")) / calls,
      messages: Math.max(...all("messages")) / calls,
      ...runs.at(-1).observed,
      freeze: median(all("freeze")),
      // Counting allocations is slow, so it has a run of its own.
      ...("memoryGrowth" in target && { memory: (await this.play(row, (act) => meter.allocations(act))).memory }),
      profile,
    };
  }

  close() {
    return this.page.close();
  }
}
