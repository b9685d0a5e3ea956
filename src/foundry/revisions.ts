// Brings running cases in line with an edited definition. Otherwise each keeps the one that it began with.
import type { Event } from "../core/course/events.ts";
import type { Disease } from "../core/schema/disease.ts";
import { command } from "./commands.ts";
import { census } from "./records/census.ts";
import { uuidOf } from "./records/charts.ts";

function casesOf(identifier: string): [actor: string, caseId: string][] {
  return census
    .all()
    .flatMap(({ actor, chart }) =>
      chart.patient.cases
        .filter(({ disease }) => disease.identifier === identifier)
        .map(({ id }): [string, string] => [uuidOf(actor), id]),
    );
}

export const runningCases = (identifier: string): number => casesOf(identifier).length;

/** `identifier` is the one that the disease had before the edit. */
export function updateCases(disease: Disease, identifier = disease.identifier): Promise<void> {
  const events = casesOf(identifier).map(([actor, id]): [string, Event] => [
    actor,
    { type: "revise", case: id, disease },
  ]);
  return command({ type: "events", events });
}
