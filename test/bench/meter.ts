// Reads Chromium's own instruments. They count the page's CPU time, which other processes on the machine hardly change.

const SAMPLE_MICROSECONDS = 500;
const MODULE = "/modules/sickbed/";

export class Meter {
  /** When the measured parts began and ended, in the profiler's microseconds. */
  #spans = [];

  static async start(page) {
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    await session.send("Profiler.enable");
    await session.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
    await session.send("Profiler.start");
    return Object.assign(new Meter(), { page, session });
  }

  async #metrics() {
    const { metrics } = await this.session.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }

  async time(act) {
    const before = await this.#metrics();
    const result = await act();
    const after = await this.#metrics();
    this.#spans.push([before.Timestamp * 1e6, after.Timestamp * 1e6]);
    return { ...result, cpu: (after.TaskDuration - before.TaskDuration) * 1000 };
  }

  /** `share` is the part of the page's work during which Sickbed was on the stack. */
  async stop() {
    const { profile } = await this.session.send("Profiler.stop");
    const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
    const mark = (node, within) => {
      node.own = within || node.callFrame.url.includes(MODULE);
      for (const child of node.children ?? []) mark(nodes.get(child), node.own);
    };
    mark(profile.nodes[0], false);

    let time = profile.startTime;
    const samples = profile.samples.filter((_, index) => {
      time += profile.timeDeltas[index];
      return this.#spans.some(([from, to]) => from <= time && time <= to);
    });
    // Leaving out the collector shares its time among those who make the garbage.
    const busy = samples
      .map((id) => nodes.get(id))
      .filter(({ callFrame }) => !["(idle)", "(garbage collector)"].includes(callFrame.functionName));
    return {
      share: busy.filter(({ own }) => own).length / (busy.length || 1),
      profile: { ...profile, samples, timeDeltas: samples.map(() => SAMPLE_MICROSECONDS) },
    };
  }

  /** The CPU milliseconds of the longest task, for which the page could not answer a click. */
  async longestTask(act) {
    const browser = this.page.context().browser();
    await browser.startTracing(this.page, { categories: ["toplevel", "blink.console"] });
    await this.page.evaluate(() => (console.time("page"), console.timeEnd("page")));
    const result = await act();
    const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
    const page = traceEvents.find(({ name }) => name === "page");
    const tasks = traceEvents.filter(({ pid, tid }) => pid === page.pid && tid === page.tid);
    return { ...result, freeze: tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000 };
  }

  /** The bytes allocated with Sickbed on the stack, garbage included. */
  async allocations(act) {
    await this.session.send("HeapProfiler.startSampling", {
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    await act();
    const { profile } = await this.session.send("HeapProfiler.stopSampling");
    const bytesIn = ({ callFrame, selfSize, children }, within) => {
      const own = within || callFrame.url.includes(MODULE);
      return children.reduce((sum, child) => sum + bytesIn(child, own), own ? selfSize : 0);
    };
    return { memory: bytesIn(profile.head, false) };
  }
}
