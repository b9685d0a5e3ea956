// A patient's chart in their actor's flags.
import type { Chart } from "../../core/journal.ts";
import { healthyPatient, type Source } from "../../core/patient.ts";
import { readChart, writeChart } from "../../core/stored.ts";
import type { Changes } from "../../dnd5e/types.ts";
import { messageOf, Refused } from "../text.ts";

const CHART = "flags.sickbed.chart";

const parsed = new WeakMap<Actor, { text: string; chart: Chart | Refused }>();
const blank: Chart = { patient: healthyPatient(), journal: [] };

export const uuidOf = (actor: Actor): string => actor.uuid ?? "";

export const nameOf = (actor: Actor): string => actor.token?.name ?? actor.name;

export const sourceOf = (actor: Actor): Source => ({ uuid: uuidOf(actor), name: nameOf(actor) });

export const actorAt = (uuid: string): Actor | undefined =>
  (fromUuidSync(uuid, { strict: false }) as Actor | null) ?? undefined;

function parse(actor: Actor, text: string): Chart | Refused {
  try {
    const { owner, chart } = readChart(text);
    // An unlinked token inherits its base actor's flags, and a copy its original's.
    return owner === actor.uuid ? chart : blank;
  } catch (error) {
    return new Refused("unreadableChart", { name: nameOf(actor), reason: messageOf(error) });
  }
}

/** The chart, or why it can't be read. The result is shared: never change it. */
export function storedChart(actor: Actor): Chart | Refused {
  const text = foundry.utils.getProperty(actor, CHART) as string | undefined;
  if (!text) return blank;
  let entry = parsed.get(actor);
  if (entry?.text !== text) parsed.set(actor, (entry = { text, chart: parse(actor, text) }));
  return entry.chart;
}

/** For reading only: an unreadable chart shows as blank. */
export function chartOf(actor: Actor): Chart {
  const chart = storedChart(actor);
  return chart instanceof Refused ? blank : chart;
}

export function chartChanges(actor: Actor, chart: Chart): Changes {
  const { cases, questions, scars, immunities, history } = chart.patient;
  const empty = [cases, questions, scars, immunities, history, chart.journal].every(({ length }) => !length);
  return { [CHART]: empty ? "" : writeChart(chart, uuidOf(actor)) };
}
