// One patient within one operation: their chart and vitals as they will be once it is written.
import type { Creature, Vitals } from "../../core/creature.ts";
import type { Chart } from "../../core/journal.ts";
import { readCreature, vitalsChanges } from "../../dnd5e/creature.ts";
import type { Changes } from "../../dnd5e/types.ts";
import { chartChanges, storedChart } from "../records/charts.ts";
import { Refused } from "../text.ts";
import { effectsAreCurrent } from "./effects.ts";

export class Bed {
  chart: Chart;
  creature: Creature;
  readonly stored: Chart;
  readonly opening: Vitals;

  constructor(readonly actor: Actor) {
    const chart = storedChart(actor);
    if (chart instanceof Refused) throw chart;
    this.chart = this.stored = chart;
    this.creature = this.opening = readCreature(actor);
  }

  /** Whether a roll made now would miss a modifier that is still to be written. */
  get isAheadOfSheet(): boolean {
    return this.creature.exhaustion !== this.opening.exhaustion || !effectsAreCurrent(this.actor, this.chart.patient);
  }

  changes(): Changes {
    const { actor, chart, stored, opening, creature } = this;
    return { ...(chart !== stored && chartChanges(actor, chart)), ...vitalsChanges(actor, opening, creature) };
  }
}
