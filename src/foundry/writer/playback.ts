// Plays the backlog: rests and moves on the clock, and everything else on its patients.
import { afterMove, afterRest } from "../../core/clock.ts";
import type { Event } from "../../core/course/events.ts";
import { isSymptomatic } from "../../core/patient.ts";
import { isCreature, readVitals } from "../../dnd5e/creature.ts";
import { party } from "../party.ts";
import { census, lastSlept, sleepsUnseen } from "../records/census.ts";
import { actorAt, chartOf, uuidOf } from "../records/charts.ts";
import { withJoiners } from "../records/sleepers.ts";
import { showError } from "../text.ts";
import { nightLength, timekeeping } from "../time.ts";
import { isMadeBy, type Item, lastRestId, noteRest, ownerOf, restIn, takeBacklog } from "./backlog.ts";
import { playDeed, playStrike } from "./deed-events.ts";
import type { Operation, Setting } from "./operation.ts";

const RESTS_UNDOABLE = 8;
const MESSAGES_IN_SIGHT = 12;
/** A move of the world clock this long may have had nights in it. */
const JUMP_DAYS = 2;

/** One patient's unreadable chart must not hold up the others. */
function playSafely(operation: Operation, actor: Actor, event: Event, setting?: Setting): void {
  try {
    if (actorAt(uuidOf(actor)) && isCreature(actor)) operation.play(actor, event, setting);
  } catch (error) {
    showError(error);
  }
}

function playDue(operation: Operation, setting?: Setting): void {
  for (const actor of census.dueBy(operation.now)) playSafely(operation, actor, { type: "observe" }, setting);
}

/** Whether an NPC's night has come, or may with what is being played. */
async function playNights(operation: Operation, setting?: Setting): Promise<void> {
  const isDue = (slept: number): boolean => slept + nightLength() <= operation.now;
  if (
    isDue(census.longestAwake()) ||
    [...operation.affected].some((actor) => isDue(lastSlept(actor, operation.patientOf(actor))))
  )
    await (await import("./stays.ts")).playUnseenNights(operation, setting);
}

const duringRest = (id?: string): Setting | undefined => (id ? { card: id, kind: "rest", night: id } : undefined);

async function playLetter(operation: Operation, item: Item & { type: "letter" }): Promise<void> {
  const { actor, letter } = item;
  const { id, report } = letter;
  if (!actorAt(uuidOf(actor))) return;
  operation.discard(actor, id);
  if (report.type === "event") return playSafely(operation, actor, report.event, { turn: report.turn });
  if (report.type === "struck") return playStrike(operation, actor, report.message, report.hit).catch(showError);

  const { heard, undo } = operation.stored;
  if (census.keepsTime() && !heard.includes(id)) {
    const clock = withJoiners(operation.clock);
    const earlier = undo.at(-1)?.operation === operation.id ? undo : [...undo, { operation: operation.id, clock }];
    operation.changeClock({
      clock: afterRest(clock, { ...report, id, sleeper: uuidOf(actor) }, timekeeping(operation.worldTime)),
      heard: [...(earlier === undo ? heard : []), id],
      undo: earlier.slice(-RESTS_UNDOABLE),
      ...(report.newDay && { jump: undefined }),
    });
  }
  const kind = report.newDay ? "night" : "nap";
  const rest = census.keepsTime() ? operation.clock[kind]?.id : id;
  noteRest({ seconds: report.seconds, kind, id: rest, arrived: item.arrived });
  const { cases, scars } = chartOf(actor).patient;
  // An NPC may have had this night already, before anyone pressed Rest for it.
  const once = sleepsUnseen(actor) ? rest : undefined;
  if (cases.length + scars.length) {
    if (report.long) playSafely(operation, actor, { type: "longRest" }, { ...duringRest(rest), once });
    else playSafely(operation, actor, { type: "signal", signal: { type: "shortRest" } }, duringRest(rest));
  }
  playDue(operation, duringRest(rest));
  // On a still clock, whoever missed a night joins it with their next rest, long after its card was posted.
  const isAsked = operation.patientOf(actor).questions.some(({ card }) => card === rest);
  if (
    rest &&
    isAsked &&
    game.messages.has(rest) &&
    !game.messages.contents.slice(-MESSAGES_IN_SIGHT).some((message) => message.id === rest)
  )
    operation.deck.raise(rest, true);
  // The night's card proposes contagion even where the disease calls for no save.
  if (
    report.long &&
    rest &&
    operation.patientOf(actor).cases.some((illness) => isSymptomatic(illness) && illness.disease.exposure.contagious)
  )
    operation.deck.add(rest, "rest", actor);
}

/** Opens the question of whether they slept, if that matters to anyone. Jumps in a row make one question. */
function askAboutJump(operation: Operation, from: number): Setting | undefined {
  const matters = ({ actor, chart }: ReturnType<typeof census.all>[number]): boolean =>
    !sleepsUnseen(actor) && chart.patient.cases.some(({ phase, paused }) => phase !== "exposed" && !paused);
  if (operation.now - from < JUMP_DAYS * operation.calendar.day || !census.all().some(matters)) return undefined;
  const { jump: open } = operation.stored;
  const isLatest = open && [operation.id, game.messages.contents.at(-1)?.id].includes(open.card);
  const sleepers = [...party(), ...census.all().flatMap(({ actor }) => (sleepsUnseen(actor) ? [] : actor))];
  const hp = Object.fromEntries(sleepers.map((actor) => [uuidOf(actor), readVitals(actor).hp]));
  const jump = isLatest ? open : { card: operation.id, from, sequence: operation.sequence, hp };
  operation.changeClock({ jump });
  operation.deck.announce(jump.card, "jump", operation.now - jump.from);
  return { card: jump.card, kind: "jump" };
}

function playMove(operation: Operation, item: Item & { type: "move" }): Setting | undefined {
  const rest = ownerOf(item);
  const from = operation.now;
  operation.worldTime += item.move.seconds;
  const clock = afterMove(operation.clock, { ...item.move, ownedBy: rest?.kind }, timekeeping(operation.worldTime));
  if (clock !== operation.clock) operation.changeClock({ clock, undo: [] });
  const setting = rest ? duringRest(rest.id) : askAboutJump(operation, from);
  playDue(operation, setting);
  return setting;
}

export async function playBacklog(operation: Operation): Promise<void> {
  const batch = takeBacklog();
  let setting: Setting | undefined;
  for (let item; (item = batch.shift());) {
    if (item.type === "letter") {
      await playLetter(operation, item);
      if (restIn(item)) setting = duringRest(lastRestId());
    } else if (item.type === "joined") {
      noteRest({ ...item.rest, arrived: item.arrived });
      setting = duringRest(item.rest.id);
    } else if (item.type === "deed") {
      operation.deck.settle(item.message.id ?? "");
      await playDeed(operation, item.message).catch(showError);
    } else if (item.type === "event") playSafely(operation, item.actor, item.event, item.setting);
    else {
      const move = item;
      const owner = ownerOf(move) ? -1 : batch.findIndex((later) => isMadeBy(move, restIn(later)));
      if (owner < 0) setting = playMove(operation, move) ?? setting;
      else batch.splice(owner + 1, 0, move);
    }
  }
  playDue(operation);
  await playNights(operation, setting);
}
