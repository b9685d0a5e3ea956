// Takes back an operation, or one save's result.
import { amendableAt, disarm, rewind } from "../core/journal.ts";
import { MAX_SURVIVABLE } from "../core/course/ledger.ts";
import type { SaveResult } from "../core/patient.ts";
import { census } from "./census.ts";
import { nameOf } from "./charts.ts";
import type { Operation } from "./operation.ts";
import { Refused } from "./text.ts";
import { calendar } from "./time.ts";

function rewindBed(operation: Operation, actor: Actor, index: number): void {
  const bed = operation.bed(actor);
  for (const { card, passage } of bed.chart.journal.slice(index)) operation.deck.strike(card, actor, passage);
  const { vitals, ...chart } = rewind(bed.chart, index, bed.creature);
  bed.chart = chart;
  bed.creature = { ...bed.creature, ...vitals };
}

/** The patients that an operation touched, and those of them with later operations. */
export function reachOf(id: string): { touched: Actor[]; movedOn: Actor[] } {
  const entries = census.all().filter(({ chart }) => chart.journal.some(({ operation }) => operation === id));
  const movedOn = entries.filter(({ chart }) => chart.journal.at(-1)?.operation !== id);
  return { touched: entries.map(({ actor }) => actor), movedOn: movedOn.map(({ actor }) => actor) };
}

function latestOperation(): string | undefined {
  const lasts = census.all().map(({ chart }) => chart.journal.at(-1));
  return lasts.find((entry) => entry?.sequence === census.sequence())?.operation;
}

export function undo(operation: Operation, id = latestOperation()): void {
  const { touched, movedOn } = reachOf(id ?? "");
  if (!touched.length) throw new Refused("nothingToUndo");
  if (movedOn[0]) throw new Refused("laterOperations", { name: nameOf(movedOn[0]) });

  // A rest taken by mistake gives its night back, unless something has happened since.
  const rest = operation.stored.undo.findIndex((each) => each.operation === id);
  const earlier = operation.stored.undo[rest];
  if (earlier && id === latestOperation())
    operation.changeClock({ clock: earlier.clock, undo: operation.stored.undo.slice(0, rest) });

  for (const actor of touched) {
    const bed = operation.bed(actor);
    const { patient: undone, journal } = bed.chart;
    const wasDead = bed.creature.dead;
    rewindBed(
      operation,
      actor,
      journal.findIndex((entry) => entry.operation === id),
    );
    disarm(bed.chart.patient, undone, {
      now: operation.now,
      day: calendar().day,
      newId: () => foundry.utils.randomID(),
    });

    // Levels gained elsewhere since may add up to six, and an undo never kills.
    const excess = wasDead ? 0 : Math.max(0, bed.creature.exhaustion - MAX_SURVIVABLE);
    bed.creature.exhaustion -= excess;
    bed.chart.patient.diseaseLevels = Math.max(0, bed.chart.patient.diseaseLevels - excess);
  }
}

/** Plays a save again with another result, and after it the results that had followed. */
export function amend(operation: Operation, actor: Actor, question: string, passed: boolean): void {
  const { journal } = operation.bed(actor).chart;
  const index = amendableAt(journal, question);
  if (index === undefined) throw new Refused("laterOperations", { name: nameOf(actor) });
  const answers = journal.slice(index).flatMap(({ answer }) => answer ?? []);
  if (answers[0]?.event.result.passed === passed) return;

  const dice = answers.flatMap((answer) => answer.dice);
  rewindBed(operation, actor, index);
  for (const { event } of answers) {
    const result: SaveResult = event.question === question ? { ...event.result, passed, amended: true } : event.result;
    operation.play(actor, { ...event, result }, { dice });
  }
}
