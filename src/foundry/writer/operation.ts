// One undoable piece of work: events are played on drafts, then everything is written together.
import { type Clock, startClock } from "../../core/clock.ts";
import type { Event } from "../../core/course/events.ts";
import { play, type Played } from "../../core/course/play.ts";
import type { Occasion, Spread } from "../../core/course/step.ts";
import { changeBetween, type Entry, type Tape, withEntry } from "../../core/journal.ts";
import { type Patient, samePatient } from "../../core/patient.ts";
import { markDeath } from "../../dnd5e/creature.ts";
import type { Changes } from "../../dnd5e/types.ts";
import type { CardKind, Passage } from "../cards/card.ts";
import { occasionAt } from "../occasion.ts";
import { ownWrite } from "../own-writes.ts";
import { census, dependsOnClock } from "../records/census.ts";
import { chartOf, uuidOf } from "../records/charts.ts";
import { latestSequence } from "../records/history.ts";
import { discarding } from "../records/inbox.ts";
import type { StoredClock } from "../settings.ts";
import { calendar, storeClock, storedClock, timekeeping } from "../time.ts";
import { Bed } from "./bed.ts";
import { Deck } from "./deck.ts";
import { reconcileEffects } from "./effects.ts";
import { writeActors } from "./writes.ts";

const HEARD_KEPT = 12;

export interface Setting {
  card?: string;
  kind?: CardKind;
  night?: string;
  turn?: string;
  /** Dice to use again before rolling new ones. */
  dice?: Tape;
  /** Names an event that may be reported again. A patient who has had it ignores it. */
  once?: string;
  /** The UUID of a token placed for it, which an undo removes. */
  placed?: string;
}

export class Operation {
  readonly id = foundry.utils.randomID();
  readonly deck = new Deck();
  readonly calendar = calendar();
  /** Those to whom something has happened. */
  readonly affected = new Set<Actor>();
  readonly spreads: { actor: Actor; spread: Spread; setting: Setting }[] = [];
  stored: StoredClock = storedClock();
  readonly sequence = latestSequence() + 1;
  #beds = new Map<string, Bed>();
  #letters = new Map<Actor, string[]>();
  #clockChanged = false;
  #worldMove = 0;

  /** `worldTime` leaves out the moves of the world clock that are still to be counted. */
  constructor(public worldTime: number) {}

  get clock(): Clock {
    return this.stored.clock;
  }

  get now(): number {
    return this.worldTime + this.clock.offset;
  }

  changeClock(changes: Partial<StoredClock>): void {
    this.stored = { ...this.stored, ...changes };
    this.#clockChanged = true;
  }

  bed(actor: Actor): Bed {
    let bed = this.#beds.get(uuidOf(actor));
    if (!bed) this.#beds.set(uuidOf(actor), (bed = new Bed(actor)));
    return bed;
  }

  /** As it will be written. */
  patientOf(actor: Actor): Patient {
    return (this.#beds.get(uuidOf(actor))?.chart ?? chartOf(actor)).patient;
  }

  /** Removes a report in the write that resolves it. */
  discard(actor: Actor, letter: string): void {
    this.#letters.set(actor, [...(this.#letters.get(actor) ?? []), letter]);
  }

  occasion(actor: Actor, { card = this.id, night, turn }: Setting = {}): Occasion {
    return { ...occasionAt(this.clock, this.worldTime, actor), card, night, turn };
  }

  play(actor: Actor, event: Event, setting: Setting = {}): void {
    const bed = this.bed(actor);
    const { patient: before } = bed.chart;
    const { once } = setting;
    if (once && before.heard?.includes(once)) return;
    // An answer is reported where its question was asked.
    const asked = "question" in event ? before.questions.find(({ id }) => id === event.question)?.card : undefined;
    const occasion = this.occasion(actor, { ...setting, card: asked ?? setting.card });
    const dice: Tape = [];
    const roll: Occasion["roll"] = (faces, caseId) => {
      const again = setting.dice?.findIndex(([id, size]) => id === caseId && size === faces) ?? -1;
      const result = (again < 0 ? undefined : setting.dice?.splice(again, 1)[0]?.[2]) ?? occasion.roll(faces, caseId);
      dice.push([caseId, faces, result]);
      return result;
    };

    const played = play(before, bed.creature, event, { ...occasion, roll });
    const answer = event.type === "answer" ? { event, dice } : undefined;
    this.record(actor, played, { ...setting, card: occasion.card }, { cause: event.type, answer });
  }

  /** Puts what was played on the patient's draft, on the card and in the journal. */
  record(
    actor: Actor,
    { patient, vitals, lines, spreads, course }: Played & Pick<Passage, "course">,
    setting: Setting,
    details: Pick<Entry, "cause" | "answer">,
  ): void {
    const bed = this.bed(actor);
    const { patient: before, journal } = bed.chart;
    const { card = this.id, kind = "event", once, placed } = setting;
    const change = changeBetween(bed.creature, vitals);
    bed.creature = { ...bed.creature, ...vitals };
    this.spreads.push(...spreads.map((spread) => ({ actor, spread, setting: { card, kind, turn: setting.turn } })));

    const asks = patient.questions.some(({ id }) => !before.questions.some((open) => open.id === id));
    const isNews = lines.length > 0 || asks;
    const moved = Object.values(change).some(Boolean);
    const passage = foundry.utils.randomID();
    if (isNews) this.deck.add(card, kind, actor, { id: passage, operation: this.id, lines, course });
    if (!moved && samePatient(before, patient)) return;
    if (!isNews && details.cause !== "time") return void (bed.chart = { patient, journal });

    const heard = once ? [...(before.heard ?? []), once].slice(-HEARD_KEPT) : patient.heard;
    const entry = { operation: this.id, sequence: this.sequence, card, passage, before, change, placed, ...details };
    bed.chart = { patient: { ...patient, heard }, journal: withEntry(journal, entry) };
    this.affected.add(actor);
  }

  /** Moves the world clock as part of this operation, which has counted that time already. */
  moveWorld(seconds: number): void {
    this.worldTime += seconds;
    this.#worldMove += seconds;
  }

  /** The clock goes first and the cards last, so that whatever a crash cuts off can be made again from what was written. */
  async commit(): Promise<void> {
    const beds = [...this.#beds.values()];
    if (!census.keepsTime() && beds.some(({ chart }) => dependsOnClock(chart))) {
      this.changeClock({ clock: startClock(this.clock.offset, timekeeping(this.worldTime)), undo: [] });
    }
    if (this.#worldMove) await game.time.advance(this.#worldMove, ownWrite());
    this.#worldMove = 0;
    if (this.#clockChanged) await storeClock(this.stored);

    const updates = new Map<Actor, Changes>(beds.map((bed) => [bed.actor, bed.changes()]));
    for (const [actor, letters] of this.#letters) updates.set(actor, { ...updates.get(actor), ...discarding(letters) });
    this.#beds.clear();
    this.#letters.clear();
    await writeActors(updates);

    await Promise.all(
      beds.map(async ({ actor, chart, creature, opening }) => {
        await reconcileEffects(actor, chart.patient);
        if (creature.dead !== opening.dead) await markDeath(actor, creature.dead);
      }),
    );
    await this.deck.post(beds.map(({ actor }) => actor));
  }
}
