// The public API, at game.modules.get("sickbed").api. docs/api.md describes it.
import { actorOf, checkGm, creatureOf } from "./api/arguments.ts";
import type { Target } from "./api/public.ts";
import { openChart, openWard } from "./apps/entrances.ts";
import { type CaseSummary, type SaveSummary, summarizeCases, summarizeSaves } from "./foundry/records/summaries.ts";
import { idle } from "./foundry/writer/resolver.ts";

type Calls = typeof import("./api/calls.ts");

/** So that `idle` waits for a call that was not awaited. */
const underWay = new Set<Promise<unknown>>();

function lazy<Name extends keyof Calls>(name: Name): Calls[Name] {
  const call = (...given: never[]): Promise<unknown> => {
    const result = import("./api/calls.ts").then((calls) => (calls[name] as typeof call)(...given));
    const settled: Promise<unknown> = result.catch(() => {}).then(() => underWay.delete(settled));
    underWay.add(settled);
    return result.then();
  };
  return call as Calls[Name];
}

export const api = {
  expose: lazy("expose"),
  infect: lazy("infect"),
  cure: lazy("cure"),
  applyCure: lazy("applyCure"),
  reveal: lazy("reveal"),
  freeze: lazy("freeze"),
  roll: lazy("roll"),
  treat: lazy("treat"),
  diagnose: lazy("diagnose"),
  passTime: lazy("passTime"),
  undo: lazy("undo"),
  forecast: lazy("forecast"),
  parse: lazy("parse"),

  cases: (actor: Target): CaseSummary[] => summarizeCases(actorOf(actor)),
  pending: (actor: Target): SaveSummary[] => summarizeSaves(actorOf(actor)),

  openChart: async (actor: Target): Promise<void> => openChart(creatureOf(actor)),
  openWard,

  async openImport(text?: string): Promise<void> {
    checkGm();
    await (await import("./apps/import-window.ts")).openImport(text);
  },

  async idle(): Promise<void> {
    do {
      await Promise.all(underWay);
      await idle();
    } while (underWay.size);
  },
};
