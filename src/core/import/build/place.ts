// Where in a definition a clause's act belongs, and how outcomes and effects are put there.
import type { Effect } from "../../schema/effects.ts";
import type { Outcome } from "../../schema/outcomes.ts";
import type { Trigger } from "../../schema/rules.ts";
import type { Condition, Duration } from "../../schema/values.ts";
import type { Cure } from "./cures.ts";
import {
  append,
  atLeast,
  counter,
  type Draft,
  type Episode,
  freshName,
  orNone,
  outcomesWhen,
  refuse,
  ruleAt,
  same,
  stageWhile,
  touch,
} from "./draft.ts";
import { times } from "./formulas.ts";
import { lessEarlier, mayReplace } from "./later-stages.ts";

/** With no event, a place is the disease itself, from its onset. */
export interface Place {
  /** The part of the course: a stage, or the time after some wait. */
  stage: Condition[];
  /** What must be so besides. */
  while: Condition[];
  when?: Trigger[];
  result?: { save: number | "exposure"; branch: "pass" | "fail"; if: Condition[] };
  /** What must be so once the event's earlier outcomes have happened. */
  after?: Condition[];
  cures?: Cure[];
  /** How long an effect that starts here lasts, if not until the cure. */
  span?: Duration | "longRest" | "turnStart" | "turnEnd" | "forever" | "cure";
  /** The cures that remove what lasts for ever. */
  curedBy?: string[];
  /** It comes after the patient's death. */
  dead?: boolean;
  /** The text has named this time outright, as "after an hour" does. */
  timed?: boolean;
  /** Nothing says where this is, so only a clause that does can be played. */
  lost?: boolean;
  /** It may go on from a case that has just been named, even if it says that it lasts until the cure. */
  stuck?: boolean;
  /** It follows a time or a case that was not understood, so even a clause with its own trigger may be tied to that. */
  sealed?: boolean;
  /** It follows the start of a later phase that was not understood, so nothing in its paragraph is played from the onset. */
  shut?: boolean;
}

export const START: Place = { stage: [], while: [] };
/** Counts the long rests since the onset. */
export const RESTS = "rests";
export const INFECTION: Place = { ...START, when: [{ type: "infection" }] };
export const DEATH: Place = { ...START, when: [{ type: "death" }], dead: true };

/** The moment at which a number is reached. */
export const watching = (condition: Condition): Place => ({
  stage: [condition],
  while: [],
  when: [{ type: "becomesTrue" }],
});

/** The words say that this is so all along. */
export const allAlong = (place: Place): Place => (place.stuck ? place : { ...place, lost: false });

export const conditionsOf = (place: Place): Condition[] => [...place.stage, ...place.while];
export const isEvent = ({ when, result, cures }: Place): boolean =>
  !!(when ?? cures ?? (result && !isInfection(result)));
export const isInfection = (result: Place["result"]): boolean =>
  result?.save === "exposure" && result.branch === "fail";

export const isOver = ({ dead, when }: Place): boolean => !!dead || when?.[0]?.type === "ended";

/** A wait's phase goes on through its paragraph. */
export const inPhase = (home: Place, { timed, stage }: Place): Place =>
  timed && stage.length ? { ...home, stage, timed } : home;

/** The same part of the course, without the event. */
export const outside = ({ stage, while: states }: Place): Place => ({ stage, while: states });

export function addOutcome(draft: Draft, place: Place, plain: Outcome): void {
  const { when, result, cures, span, lost, after } = place;
  const outcome = after ? { ...plain, if: [...after, ...(plain.if ?? [])] } : plain;
  const conditions = conditionsOf(place);
  if (isOver(place) && ["exhaustion", "damage", "drain", "restore", "add", "end"].includes(outcome.type)) refuse();
  if (outcome.type === "exhaustion" && draft.unreadLevels && String(outcome.by).startsWith("-")) refuse();
  if (lost || (span && span !== "cure") || mayReplace(draft, place, outcome)) refuse();
  if (cures) {
    touch(draft, "cures");
    const { special } = draft.definition.cures;
    for (const cure of cures) {
      const wanted = { ...cure, if: orNone(conditions) };
      const found = special.find((known) => same({ ...known, do: undefined }, wanted));
      if (!found) append(draft, special, { ...wanted, do: [outcome] });
      else if (!found.do.some((known) => same(known, outcome))) append(draft, found.do, outcome);
    }
  } else if (result && result.save !== "exposure") {
    const rule = ruleAt(draft, result.save);
    const unmet = conditions.filter((condition) => !rule.if?.some((known) => same(known, condition)));
    const outcomes = (rule[result.branch] ??= []);
    append(draft, outcomes, { ...outcome, if: orNone([...unmet, ...result.if, ...(outcome.if ?? [])]) });
    // The stage that a result names is the one in which the save was made.
    const move = outcomes.findIndex((known) => "counter" in known && known.counter === "stage");
    if (place.stage.length && move >= 0) outcomes.splice(move, 0, ...outcomes.splice(-1));
  } else {
    if (result && (result.branch === "pass" || result.if.length)) refuse();
    // A circumstance is a state. That it came about at some moment is more than the text says.
    if (!when && place.while.some(({ type }) => type === "circumstance")) refuse();
    draft.immediate ||= !!result;
    const trigger: Trigger = { type: conditions.length ? "becomesTrue" : "onset" };
    const outcomes = outcomesWhen(draft, when ?? [trigger], conditions);
    if (outcome.type !== "end" || !outcomes.some((known) => same(known, outcome))) append(draft, outcomes, outcome);
  }
}

/** Its timer only ends it where no turns are taken. */
function stopOnNextTurn(draft: Draft, { while: running, stop, place }: Episode, type: "turnStart" | "turnEnd"): void {
  const conditions = [running];
  if (type === "turnEnd") {
    // The turn in which it began is not the next one.
    const turns = counter(draft, freshName(draft, "turns"));
    append(draft, outcomesWhen(draft, [{ type: "turnStart" }], [running]), { type: "add", counter: turns, by: 1 });
    addOutcome(draft, { ...place, span: undefined }, { type: "set", counter: turns, to: 0 });
    conditions.push(atLeast(turns, 1));
  }
  append(draft, outcomesWhen(draft, [{ type }], conditions), stop);
}

/** Makes an event leave a mark, and gives the conditions that hold while it lasts. */
export function aftermath(draft: Draft, place: Place): { conditions: Condition[]; tally?: string } {
  const { span, result } = place;
  if (place.lost || span === "forever" || (isInfection(result) && result?.if.length)) refuse();
  draft.immediate ||= isInfection(result);
  if (!isEvent(place) && (!span || span === "cure")) return { conditions: conditionsOf(place) };

  const start = { ...place, span: undefined };
  if (!draft.episode || !same(draft.episode.place, place)) {
    if (typeof span === "object" || span === "turnStart" || span === "turnEnd") {
      const timer = freshName(draft, "bout");
      draft.episode = { while: { type: "running", timer }, stop: { type: "stop", timer }, place };
      if (typeof span === "string") stopOnNextTurn(draft, draft.episode, span);
      addOutcome(draft, start, {
        type: "start",
        timer,
        duration: typeof span === "string" ? { amount: 2, unit: "round" } : span,
      });
    } else {
      const id = counter(draft, freshName(draft, "setbacks"));
      const stop: Outcome = { type: "set", counter: id, to: 0 };
      if (span === "longRest") append(draft, outcomesWhen(draft, [{ type: "longRest" }]), stop);
      addOutcome(draft, start, { type: "add", counter: id, by: 1 });
      draft.episode = { while: atLeast(id, 1), stop, place };
    }
  }
  const { stop } = draft.episode;
  return { conditions: [draft.episode.while, ...place.while], tally: stop.type === "set" ? stop.counter : undefined };
}

/** An effect that is `repeatable` grows each time its event comes again. */
export function addEffect(draft: Draft, place: Place, effect: Effect, repeatable = false): void {
  if (place.span === "forever") {
    const lasting = { ...place, span: undefined };
    return addOutcome(draft, lasting, {
      type: "scar",
      name: "Lasting harm",
      effects: [effect],
      curedBy: place.curedBy,
    });
  }
  // Once the case is over, nothing is left to hold an effect.
  if (isOver(place)) refuse();
  const { conditions, tally } = aftermath(draft, place);
  const grown = tally ? { ...effect } : lessEarlier(draft, conditions, effect);
  if (repeatable && tally && "by" in grown) grown.by = times(grown.by, `@${tally}`);
  if (repeatable && tally && "levels" in grown) grown.levels = times(grown.levels, `@${tally}`);
  const { effects } = stageWhile(draft, conditions);
  if (repeatable || !effects.some((known) => same(known, grown))) append(draft, effects, grown);
}

/** The place that lies some time after an event. */
export function later(draft: Draft, place: Place, duration: Duration): Place {
  const timer = freshName(draft, "wait");
  // A wait that is running must not start over when its event comes again.
  addOutcome(
    draft,
    { ...place, span: undefined },
    { type: "start", timer, duration, if: [{ type: "running", timer, not: true }] },
  );
  return { stage: place.stage, while: [], when: [{ type: "timerEnds", timer }], dead: place.dead };
}

export function narrowed(place: Place, condition: Condition, holds = true): Place {
  return { ...place, while: [...place.while, holds ? condition : { ...condition, not: true }] };
}

export function happening(draft: Draft, place: Place, when: Trigger[]): Place {
  if (place.lost && /\b(?:thereafter|after that|subsequent)\b/i.test(draft.sentence)) refuse();
  // The rest that begins a phase is not one of that phase's.
  const afterRest = when.some(({ type }) => type === "longRest") && same(place.stage, [atLeast(RESTS, 1)]);
  if (afterRest) return { ...START, stage: [atLeast(RESTS, 2)], when };
  if (!place.result) return { ...place, when, cures: undefined, after: undefined, lost: false, stuck: false };
  // No rule runs once the case is over.
  if (draft.endedIn === draft.sentence) refuse();
  // "On a failure, it takes damage every hour" goes on from that failure.
  return { stage: aftermath(draft, place).conditions, while: [], when };
}
