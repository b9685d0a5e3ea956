// The writer's loop: hooks note what happened, and one job at a time plays it and writes the result.
import { afterMove } from "../core/clock.ts";
import type { Event } from "../core/course/play.ts";
import { symptomsOn } from "../dnd5e/effects.ts";
import { noteAnswer, playAnswers } from "./answers.ts";
import {
  awaitsRest,
  clearBacklog,
  countedWorldTime,
  forgetLetters,
  hasBacklog,
  note,
  noteReports,
  playBacklog,
  REST_WINDOW_MS,
} from "./backlog.ts";
import { redraw } from "./cards/redraw.ts";
import { census } from "./census.ts";
import { chartOf } from "./charts.ts";
import { carryOut, type Command } from "./commands.ts";
import { isPending } from "./deeds.ts";
import { isOwnWrite } from "./effects.ts";
import { Operation, type Setting } from "./operation.ts";
import { drained, enqueue } from "./queue.ts";
import { rollSaves } from "./rolling.ts";
import { onSettingChange, roller } from "./settings.ts";
import { playSpreads } from "./spreading.ts";
import { showError } from "./text.ts";
import { diseaseTime, nightLength, storedClock, timekeeping } from "./time.ts";
import { elect, isWriter, standForWriter } from "./writer.ts";

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string | null): Promise<unknown>;
}

const changedActors = new Set<Actor>();
let scheduled = false;

async function operate(work: (operation: Operation) => Promise<void> | void): Promise<void> {
  const operation = new Operation(countedWorldTime());
  try {
    await work(operation);
    // Exposure always waits for the GM, who may want another DC.
    if (roller() === "auto") await rollSaves(operation, [...operation.affected], ({ rule }) => rule !== null);
    playSpreads(operation);
    await operation.commit();
  } catch (error) {
    forgetLetters();
    throw error;
  }
}

async function resolveBacklog(): Promise<void> {
  await operate((operation) => {
    for (const actor of changedActors) note({ type: "event", actor, event: { type: "observe" } });
    changedActors.clear();
    playAnswers(operation);
    return playBacklog(operation);
  });
}

function schedule(): void {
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
function whenWriter(noteWork: () => void): void {
  if (isWriter()) noteWork();
  if (game.user.isActiveGM) schedule();
}

/** For what the GM's client sees by itself, and so needs no report. */
export function witness(actor: Actor, event: Event, setting?: Setting): void {
  whenWriter(() => note({ type: "event", actor, event, setting }));
}

function run(given: Command): Promise<void> {
  return enqueue(async () => {
    if (hasBacklog() || changedActors.size) await resolveBacklog();
    await operate((operation) => carryOut(operation, given));
    // A player's roll may have been waiting for this.
    schedule();
  });
}

function reviewAll(): void {
  for (const { actor } of census.all()) changedActors.add(actor);
}

function takeOver(): void {
  clearBacklog();
  noteReports(
    census.all().map(({ actor }) => actor),
    game.messages.contents,
  );
  // Mends whatever the last writer left half done.
  reviewAll();
  schedule();
}

function onWorldTime(worldTime: number, seconds: number, options: object = {}): void {
  if (!seconds || isOwnWrite(options) || !game.user.isActiveGM || !census.keepsTime()) return;
  const move = { seconds, combatRound: seconds === CONFIG.time.roundTime && !!game.combat?.started };
  const { clock } = storedClock();
  const time = timekeeping(worldTime);
  const simplyCounts = seconds < time.calendar.minute && afterMove(clock, move, time) === clock;
  if (simplyCounts && diseaseTime(clock) < Math.min(census.soonest(), census.longestAwake() + nightLength())) return;
  whenWriter(() => note({ type: "move", move }));
}

function onActorChange(actor: Actor, options: object): void {
  if (isOwnWrite(options) || !census.has(actor)) return;
  whenWriter(() => {
    noteReports([actor]);
    if (chartOf(actor).patient.cases.length) changedActors.add(actor);
  });
}

function onEffectChange(effect: ActiveEffect, options: object, removed: boolean): void {
  const actor = effect.target;
  if (!(actor instanceof Actor) || isOwnWrite(options)) return;
  if (removed && effect.id && symptomsOn(effect)) witness(actor, { type: "effectRemoved", id: effect.id });
  onActorChange(actor, options);
}

function onMessage(message: ChatMessage): void {
  const answer = noteAnswer(message);
  if (answer) redraw([answer.save.card, answer.save.askedOn]);
  else if (!isPending(message)) return;
  // Dice So Nice's dice land before the outcome shows.
  const { dice3d } = game as { dice3d?: DiceSoNice };
  void enqueue(async () => isWriter() && dice3d?.waitFor3DAnimationByMessageID(message.id));
  whenWriter(() => noteReports([], [message]));
}

/** Resolves when this client has nothing left to do. A move of the clock stops waiting for its rest. */
export async function idle(): Promise<void> {
  await drained();
  if (!isWriter() || !hasBacklog()) return;
  await enqueue(resolveBacklog);
  await idle();
}

export function startResolver(): void {
  game.messages.forEach(noteAnswer);
  Hooks.on("createChatMessage", onMessage);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    // A periapt is put on, or taken off.
    Hooks.on(hook, ({ actor }: Item) => void (actor && onActorChange(actor, {})));
  }
  onSettingChange((key) => void (key === "openKnowledge" && whenWriter(reviewAll)));
  Hooks.on("deleteCombat", ({ id }) => {
    if (id && isWriter() && game.messages.has(id)) run({ type: "raise", card: id }).catch(showError);
  });
  Hooks.on("updateWorldTime", onWorldTime);
  Hooks.on("updateActor", (actor, _, options) => onActorChange(actor, options));
  Hooks.on("createActiveEffect", (effect, options) => onEffectChange(effect, options, false));
  Hooks.on("updateActiveEffect", (effect, changes, options) => onEffectChange(effect, options, !!changes.disabled));
  Hooks.on("deleteActiveEffect", (effect, options) => onEffectChange(effect, options, true));
  standForWriter({ takeOver, run });
}
