// The writer's loop: one job at a time plays what has been noted, or a command.
import type { Event } from "../../core/course/events.ts";
import type { Command } from "../commands.ts";
import { drained, enqueue } from "../queue.ts";
import { hasAnswers } from "../table/answers.ts";
import { showError } from "../text.ts";
import { awaitsRest, hasBacklog, note, REST_WINDOW_MS } from "./backlog.ts";
import { elect, isWriter } from "./election.ts";
import type { Setting } from "./operation.ts";

export const changedActors = new Set<Actor>();
let scheduled = false;

const work = (): Promise<typeof import("./work.ts")> => import("./work.ts");

async function resolveBacklog(): Promise<void> {
  for (const actor of changedActors) note({ type: "event", actor, event: { type: "observe" } });
  changedActors.clear();
  if (hasBacklog() || hasAnswers()) await (await work()).playWhatWaits();
}

export function schedule(): void {
  if (scheduled) return;
  scheduled = true;
  enqueue(async () => {
    scheduled = false;
    if (!isWriter()) return elect();
    if (awaitsRest() && !changedActors.size) setTimeout(schedule, REST_WINDOW_MS / 4);
    else await resolveBacklog();
  }).catch(showError);
}

/** Notes work for the writer. Another tab of the active GM only checks that the writer is still there. */
export function whenWriter(noteWork: () => void): void {
  if (isWriter()) noteWork();
  if (game.user.isActiveGM) schedule();
}

/** For what the GM's client sees by itself, and so needs no report. */
export function witness(actor: Actor, event: Event, setting?: Setting): void {
  whenWriter(() => note({ type: "event", actor, event, setting }));
}

export function run(given: Command): Promise<void> {
  return enqueue(async () => {
    await resolveBacklog();
    await (await work()).obey(given);
    // A player's roll may have been waiting for this.
    schedule();
  });
}

/** Resolves when this client has nothing left to do. A move of the clock stops waiting for its rest. */
export async function idle(): Promise<void> {
  await drained();
  if (!isWriter() || !hasBacklog()) return;
  await enqueue(resolveBacklog);
  await idle();
}
