// One undoable piece of work: events are played on drafts, then everything is written together.
import { type Clock, startClock } from "../core/clock.ts";
import { type Event, play } from "../core/course/play.ts";
import type { Occasion, Spread } from "../core/course/step.ts";
import { changeBetween, type Tape, withEntry } from "../core/journal.ts";
import { type Patient, samePatient } from "../core/patient.ts";
import { markDeath } from "../dnd5e/creature.ts";
import type { Changes } from "../dnd5e/types.ts";
import { Bed } from "./bed.ts";
import type { CardKind } from "./cards/card.ts";
import { Deck } from "./cards/deck.ts";
import { census, dependsOnClock } from "./census.ts";
import { chartOf, uuidOf } from "./charts.ts";
import { reconcileEffects } from "./effects.ts";
import { discarding } from "./inbox.ts";
import { occasionAt } from "./occasion.ts";
import type { StoredClock } from "./settings.ts";
import { storeClock, storedClock, timekeeping } from "./time.ts";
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
}

export class Operation {
  readonly id = foundry.utils.randomID();
  readonly deck = new Deck();
  /** Those to whom something has happened. */
  readonly affected = new Set<Actor>();
  readonly spreads: { actor: Actor; spread: Spread; setting: Setting }[] = [];
  stored: StoredClock = storedClock();
  readonly #sequence = census.sequence() + 1;
  #beds = new Map<string, Bed>();
  #letters = new Map<Actor, string[]>();
  #clockChanged = false;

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
    const { patient: before, journal } = bed.chart;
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

    const { patient, vitals, lines, spreads } = play(before, bed.creature, event, { ...occasion, roll });
    const change = changeBetween(bed.creature, vitals);
    bed.creature = { ...bed.creature, ...vitals };
    this.spreads.push(...spreads.map((spread) => ({ actor, spread, setting })));

    const { card } = occasion;
    const asks = patient.questions.some(({ id }) => !before.questions.some((open) => open.id === id));
    const passage = foundry.utils.randomID();
    if (lines.length || asks)
      this.deck.add(card, setting.kind ?? "event", actor, { id: passage, operation: this.id, lines });
    if (samePatient(before, patient) && !Object.values(change).some(Boolean)) return;
    if (!lines.length && !asks) return void (bed.chart = { patient, journal });
    if (once) patient.heard = [...(before.heard ?? []), once].slice(-HEARD_KEPT);
    const answer = event.type === "answer" ? { event, dice } : undefined;
    bed.chart = {
      patient,
      journal: withEntry(journal, {
        operation: this.id,
        sequence: this.#sequence,
        card,
        passage,
        before,
        change,
        answer,
      }),
    };
    this.affected.add(actor);
  }

  /** The clock goes first and the cards last, so that whatever a crash cuts off can be made again from what was written. */
  async commit(): Promise<void> {
    const beds = [...this.#beds.values()];
    if (!census.keepsTime() && beds.some(({ chart }) => dependsOnClock(chart))) {
      this.changeClock({ clock: startClock(this.clock.offset, timekeeping(this.worldTime)), undo: [] });
    }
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
