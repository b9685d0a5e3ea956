// Finishes whatever a crash or a refused write has cut short. All of it is safe to repeat.
import type { Signal } from "../../core/course/signals.ts";
import { EXHAUSTION, exhaustionHasSynced, exhaustionOf, markDeath, readVitals } from "../../dnd5e/creature.ts";
import { symptomsOn } from "../../dnd5e/effects.ts";
import { ownWrite } from "../own-writes.ts";
import { untilActor } from "../queue.ts";
import { census } from "../records/census.ts";
import { chartOf } from "../records/charts.ts";
import { port } from "../table/port.ts";
import { showError } from "../text.ts";
import { storedClock } from "../time.ts";
import { backlog, countedWorldTime, hasDrifted, type Item, note, setBacklog, type StampedClock } from "./backlog.ts";
import { turnOf } from "./bed.ts";
import { finishClock } from "./clock-write.ts";

const OF_A_TURN: Signal["type"][] = ["combatStart", "turnStart", "turnEnd"];

/** The world clock has moved further than the disease clock knows, in a way that would not simply count. */
function noteMissedMove(): void {
  const stored: StampedClock = storedClock();
  const counted = countedWorldTime();
  const seconds = counted - (stored.worldTime ?? counted);
  if (census.keepsTime() && (seconds < 0 || hasDrifted(stored, counted)))
    setBacklog([{ type: "move", move: { seconds }, arrived: Date.now() }, ...backlog()]);
}

/** Repeats the last change of turn for those whose chart was last written before it. */
export function noteMissedTurn(): void {
  const { combat } = game;
  const key = port.currentTurn();
  const isNoted = (item: Item): boolean =>
    item.type === "event" &&
    item.event.type === "signal" &&
    item.setting?.turn === key &&
    OF_A_TURN.includes(item.event.signal.type);
  if (!combat || !key || backlog().some(isNoted)) return;

  const repeat = (combatant: Combatant | undefined, type: Signal["type"], turn: string): void => {
    const actor = combatant?.actor;
    if (actor && census.has(actor) && turnOf(actor) !== key)
      note({ type: "event", actor, event: { type: "signal", signal: { type } }, setting: { turn } });
  };
  const { id, round, turns } = combat;
  const turn = combat.turn ?? 0;
  const [priorRound, prior] = turn ? [round, turn - 1] : [round - 1, turns.length - 1];
  if (priorRound) repeat(turns[prior], "turnEnd", `${id}.${priorRound}.${prior}`);
  else for (const combatant of turns) repeat(combatant, "combatStart", key);
  repeat(turns[turn], "turnStart", key);
}

/** dnd5e's exhaustion effect and the status of the dead each follow the patient's update in a write of their own. */
async function mendSheet(actor: Actor): Promise<void> {
  if (!exhaustionHasSynced(actor)) {
    await actor.update({ [EXHAUSTION]: exhaustionOf(actor) } as Actor.UpdateData, { ...ownWrite(), diff: false });
    await untilActor(() => exhaustionHasSynced(actor));
  }
  if (chartOf(actor).journal.at(-1)?.change.dead === 1 && readVitals(actor).dead) await markDeath(actor, true);
}

export async function recover(): Promise<void> {
  await finishClock();
  const patients = census.all().filter(({ chart }) => chart.journal.length || chart.patient.history.length);
  for (const { actor } of patients) await mendSheet(actor).catch(showError);
  for (const { actor } of census.all()) {
    // Sickbed never switches an effect off. One that is missing may be one that it never got to make.
    for (const effect of actor.effects)
      if (effect.id && effect.disabled && symptomsOn(effect))
        note({ type: "event", actor, event: { type: "effectRemoved", id: effect.id } });
  }
  noteMissedMove();
}
