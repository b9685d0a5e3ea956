// Sets off the rules that a trigger matches.
import type { Case, Save } from "../patient.ts";
import type { Trigger } from "../schema/rules.ts";
import { abilityFor } from "../variants.ts";
import { applyOutcomes } from "./outcomes.ts";
import { type Cue, outlineOf } from "./outline.ts";
import { listensFor, matches, type Signal } from "./signals.ts";
import type { Step } from "./step.ts";
import { holds, valueOf } from "./values.ts";

const RAISED_BY: Partial<Record<Trigger["type"], Save["raisedBy"]>> = {
  every: "clock",
  dawn: "clock",
  timerEnds: "clock",
  damaged: "moment",
  gainsStatus: "moment",
  combatStart: "moment",
  turnStart: "moment",
  turnEnd: "moment",
  button: "moment",
};

export function runRule(step: Step, illness: Case, { rule, index }: Pick<Cue, "rule" | "index">, signal: Signal): void {
  if (step.occasion.monitor?.mayRun(step, index) === false) return;
  const raisedBy = RAISED_BY[signal.type];
  const { save } = rule;
  const momentary = !!save && raisedBy === "moment";
  const { turn } = step.occasion;
  // One save a turn, however many blows land.
  if (momentary && turn && illness.lastTurn[index] === turn) return;
  applyOutcomes(step, illness, rule.do, signal);
  if (!save || !step.caseOf(illness.id)) return;
  if (momentary && turn) illness.lastTurn[index] = turn;
  step.ask(illness, {
    type: "save",
    rule: index,
    ability: abilityFor(illness, save.ability),
    skill: save.skill,
    dc: valueOf(step, illness, save.dc),
    batch: step.batch,
    raisedBy,
    lapses: momentary && holds(step, illness, rule.if),
  });
}

export function fire(step: Step, illness: Case, signal: Signal): void {
  const heardWhilePaused = signal.type === "ended" || signal.type === "timerEnds";
  if ((illness.paused && !heardWhilePaused) || !listensFor(illness, signal)) return;
  illness.lastDamage = signal.amount ?? illness.lastDamage;
  step.chain(illness, () => {
    let heard: Cue | undefined;
    for (const cue of outlineOf(illness.disease).cues) {
      // A rule runs once, however many of its triggers match.
      if (cue.index === heard?.index || !matches(cue, signal)) continue;
      if (signal.type !== "ended" && !step.caseOf(illness.id)) return;
      heard = cue;
      if (holds(step, illness, cue.rule.if)) runRule(step, illness, cue, signal);
    }
  });
}
