// Sets off the rules that a trigger matches.
import { type Case, isSymptomatic, type Save } from "../patient.ts";
import type { Rule, Trigger } from "../schema/rules.ts";
import type { DamageType } from "../terms.ts";
import { abilityFor } from "../variants.ts";
import { applyOutcomes } from "./outcomes.ts";
import type { Step } from "./step.ts";
import { holds, valueOf } from "./values.ts";

/** Something that happened, in the words of the triggers that it may match. */
export interface Signal {
  type: Trigger["type"];
  /** The timer, status, remedy or button label. */
  name?: string;
  damageTypes?: DamageType[];
  /** Whose turn starts, and how far away. */
  neighbour?: { uuid: string; feet: number };
}

const BEFORE_ONSET = new Set<Trigger["type"]>([
  "infection",
  "caughtAgain",
  "overLimit",
  "timerEnds",
  "remedy",
  "death",
  "ended",
]);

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

/** The repeating timer that drives a trigger. Names that definitions choose can't start with "#". */
export function repeatingTimerId(trigger: Trigger, rule: number): string | undefined {
  if (trigger.type === "dawn") return "#dawn";
  return trigger.type === "every"
    ? (trigger.timer ?? `#${rule}.${trigger.interval.amount}${trigger.interval.unit}`)
    : undefined;
}

function matches(trigger: Trigger, rule: number, { type, name, damageTypes, neighbour }: Signal): boolean {
  if (trigger.type !== type) return false;
  switch (trigger.type) {
    case "every":
      return repeatingTimerId(trigger, rule) === name;
    case "timerEnds":
      return trigger.timer === name;
    case "gainsStatus":
      return trigger.status === name;
    case "remedy":
      return trigger.remedy === name;
    case "button":
      return trigger.label === name;
    case "nearbyTurn":
      return !!neighbour && neighbour.feet <= trigger.feet;
    case "damaged":
      if (!damageTypes?.length) return !trigger.only;
      return damageTypes.some((dealt) => (trigger.only?.includes(dealt) ?? true) && !trigger.except?.includes(dealt));
    default:
      return true;
  }
}

/** Whether any rule could answer this signal, conditions aside. */
export function listensFor(illness: Case, signal: Signal): boolean {
  const awake = BEFORE_ONSET.has(signal.type) ? illness.phase !== "exposed" : isSymptomatic(illness);
  return (
    awake && illness.disease.rules.some(({ when }, index) => when.some((trigger) => matches(trigger, index, signal)))
  );
}

export function runRule(step: Step, illness: Case, rule: Rule, signal: Signal): void {
  const index = illness.disease.rules.indexOf(rule);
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
  step.chain(illness, () => {
    for (const [index, rule] of illness.disease.rules.entries()) {
      if (signal.type !== "ended" && !step.caseOf(illness.id)) return;
      if (rule.when.some((trigger) => matches(trigger, index, signal)) && holds(step, illness, rule.if))
        runRule(step, illness, rule, signal);
    }
  });
}
