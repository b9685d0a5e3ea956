// A patient's chart in their actor's flags.
import type { Chart } from "../../core/journal.ts";
import { healthyPatient, type Source } from "../../core/patient.ts";
import { copiedFor, readChart, writeChart } from "../../core/stored.ts";
import type { Changes } from "../../dnd5e/types.ts";
import { messageOf, Refused } from "../text.ts";
import { bodyOf, uuidOf } from "./forms.ts";

export { uuidOf };

export const CHART = "flags.sickbed.chart";

const parsed = new WeakMap<Actor, { text: string; uuid: string; chart: Chart | Refused }>();
const blank: Chart = { patient: healthyPatient(), journal: [] };

/** A player knows one of the GM's creatures only by its token. */
export function disguiseOf(actor: Actor | undefined): { name: string; img: string } | undefined {
  if (!actor || game.user.isGM || actor.hasPlayerOwner || actor.testUserPermission(game.user, "LIMITED"))
    return undefined;
  const { name, texture } = actor.token ?? actor.getActiveTokens(true, true)[0] ?? actor.prototypeToken;
  return { name, img: texture.src ?? "" };
}

export const nameOf = (actor: Actor): string => actor.token?.name ?? disguiseOf(actor)?.name ?? actor.name;

export const sourceOf = (actor: Actor): Source => ({ uuid: uuidOf(actor), name: nameOf(actor) });

export function actorAt(uuid: string): Actor | undefined {
  const actor = fromUuidSync(uuid, { strict: false }) as Actor | null;
  return actor ? bodyOf(actor) : undefined;
}

/** Those that still exist. */
export const actorsAt = (uuids: string[]): Actor[] => uuids.flatMap((uuid) => actorAt(uuid) ?? []);

export const chartTextOf = (actor: Actor | undefined): string =>
  (actor && (foundry.utils.getProperty(actor, CHART) as string | undefined)) || "";

/** The actor that an unlinked token is made from, and whose flags and effects show through it. */
export const baseOf = (actor: Actor): Actor | undefined =>
  actor.isToken ? game.actors.get(actor.id ?? "") : undefined;

function parse(actor: Actor, text: string, uuid: string): Chart | Refused {
  try {
    const { owner, chart } = readChart(text);
    return owner === uuid ? chart : copiedFor(chart, uuid);
  } catch (error) {
    return new Refused("unreadableChart", { name: nameOf(actor), reason: messageOf(error) });
  }
}

/** The chart, or why it can't be read. The result is shared: never change it. */
export function storedChart(patient: Actor): Chart | Refused {
  const actor = bodyOf(patient);
  const text = chartTextOf(actor);
  if (!text || text === chartTextOf(baseOf(actor))) return blank;
  const uuid = uuidOf(actor);
  let entry = parsed.get(actor);
  if (entry?.text !== text || entry.uuid !== uuid)
    parsed.set(actor, (entry = { text, uuid, chart: parse(actor, text, uuid) }));
  return entry.chart;
}

/** For reading only: an unreadable chart shows as blank. */
export function chartOf(actor: Actor): Chart {
  const chart = storedChart(actor);
  return chart instanceof Refused ? blank : chart;
}

export function chartChanges(actor: Actor, chart: Chart, owner = uuidOf(actor)): Changes {
  const { cases, questions, scars, immunities, history, setAside = [] } = chart.patient;
  const empty = [cases, questions, scars, immunities, history, setAside, chart.journal].every(({ length }) => !length);
  return { [CHART]: empty ? "" : writeChart(chart, owner) };
}
