// Simulated time. Messages and the clients' timers run in the order they fall due, and nothing waits for a real clock.

/** Lets every promise that can go on do so. */
export const breathe = () => new Promise((resolve) => setImmediate(resolve));

export class Timeline {
  now = Date.UTC(2026, 0, 1);
  #tasks = [];

  at(due, run) {
    const task = { due, run };
    this.#tasks.splice(this.#tasks.findLastIndex((other) => other.due <= due) + 1, 0, task);
    return task;
  }

  cancel(task) {
    this.#tasks = this.#tasks.filter((other) => other !== task);
  }

  /** Runs what falls due within `ms`. Throws if the clients never come to rest. */
  async run(ms = Infinity) {
    const end = this.now + ms;
    await breathe();
    for (let count = 0; this.#tasks[0]?.due <= end; count++) {
      if (count > 100_000) throw new Error("The clients never came to rest.");
      const { due, run } = this.#tasks.shift();
      this.now = Math.max(this.now, due);
      await run();
      await breathe();
    }
    if (end < Infinity) this.now = end;
  }
}
