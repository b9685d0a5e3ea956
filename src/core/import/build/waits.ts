// Works out what a wait counts from, and whether it is the incubation.
import type { Duration } from "../../schema/values.ts";
import type { TimeUnit } from "../../terms.ts";
import type { ActKind } from "./act-kind.ts";
import { atLeast, counter, type Draft, exactly, freshName, hasCounter, refuse, same, touch } from "./draft.ts";
import { addOutcome, INFECTION, isEvent, isInfection, later, type Place, RESTS, START } from "./place.ts";

export type Origin = "infection" | "onset" | "last" | undefined;

/** A time that no wait can stand for. */
export const NIGHT_OR_MOON =
  /(?:next|following|first) (?:\w+ )?(?:night|morning|evening|sunset|sunrise|nightfall|moon)\b|by (?:morning|nightfall)/i;

const DEADLINE =
  /\b(?:not|unless|without|isn't|hasn't)\b.{0,30}\b(?:cured?|treat\w+|removed)\b|\buntreated\b|\bstill\b|\bafter the first\b/i;

/** The part of the course that begins with the next long rest. */
export function afterRest(draft: Draft, place: Place, next: ActKind): Place {
  // A save that is made after a rest would come before that rest was over.
  if (isEvent(place) && next === "ending" && !place.result) {
    const id = counter(draft, freshName(draft, "mending"));
    addOutcome(draft, place, { type: "set", counter: id, to: 1 });
    return { ...START, stage: [atLeast(id, 1)], when: [{ type: "longRest" }] };
  }
  if (isEvent(place) || place.stage.length || place.while.length) refuse();
  if (!hasCounter(draft, RESTS))
    addOutcome(
      draft,
      { ...START, when: [{ type: "longRest" }] },
      { type: "add", counter: counter(draft, RESTS), by: 1 },
    );
  draft.milestone = [atLeast(RESTS, 1)];
  return { ...START, stage: draft.milestone, timed: true };
}

const HOURS: Partial<Record<TimeUnit, number>> = { hour: 1, day: 24, week: 168 };
const hoursIn = (length?: Duration): number => Number(length?.amount) * (HOURS[length?.unit ?? "round"] ?? NaN);
/** Stages whose times only grow are dates since the infection. */
const isLater = (length: Duration, last?: Duration): boolean => hoursIn(length) > hoursIn(last);

export function afterWait(draft: Draft, place: Place, [length, named]: [Duration, Origin], next?: ActKind): Place {
  const { definition } = draft;
  const further = /\b(?:another|more|further|additional) (?:[\w+]+ ){0,3}(?:hour|day|week|month)/i.test(draft.sentence);
  const from = further && named === "infection" && (definition.incubation ?? draft.milestone) ? "last" : named;
  const inStage = place.stage.length > 0 && !place.timed;
  const opens =
    inStage && !isEvent(place) && /^[^:]*: (?:after|within)\b/i.test(draft.sentence) ? draft.opensStage : undefined;
  const saysIncubation = inStage && draft.opensStage === 1 && /\bincubation\b/i.test(draft.clause);
  if (
    !definition.incubation &&
    (saysIncubation || (opens === 1 && next !== "ending" && !/\bstage\b/i.test(draft.clause)))
  ) {
    definition.incubation = length;
    touch(draft, "incubation");
    return place;
  }
  const stage = draft.opensStage ?? 0;
  const begins =
    from ?? (opens && isLater(length, draft.stageBegan ?? definition.incubation) ? "infection" : undefined);
  // "Stage 2: Two days later, …" says when the stage begins.
  if (
    inStage &&
    !isEvent(place) &&
    stage > 1 &&
    begins &&
    (next !== "ending" || !from) &&
    !/\b(?:to|enters?|reach\w+) (?:the \w+ )?stage/i.test(draft.sentence)
  ) {
    const starts = { last: { ...START, stage: [exactly("stage", stage - 1)] }, onset: START, infection: INFECTION };
    draft.stageBegan = length;
    addOutcome(draft, later(draft, starts[begins], length), { type: "set", counter: "stage", to: stage });
    return place;
  }
  if (isEvent(place) || inStage) {
    // In a stage's own text, a wait may as well say when the stage begins.
    const ofStage = /\bstage\b/i.test(draft.sentence.replace(/^[^:]*:/, ""));
    const doubtful = !ofStage && (next !== "ending" || (!!opens && draft.afterUnread));
    if ((from && from !== "last") || (!isEvent(place) && doubtful)) refuse();
    return later(draft, place, length);
  }
  // Right after the save to catch it, "later" can only count from there.
  const isFirst = !draft.size && !definition.incubation && draft.save === "exposure";
  if ((place.lost && from === "last" && !isFirst) || place.while.length || (place.result && !isInfection(place.result)))
    refuse();

  const untouched = !definition.rules.length && !definition.stages.length;
  const deadline = next !== "onset" && DEADLINE.test(draft.sentence);
  const laterStage = /\b(?:second|third) stage|\bstage [2-9]/i.test(draft.clause);
  const first =
    !deadline && !laterStage && !definition.incubation && !draft.milestone && !draft.immediate && from !== "onset";
  const incubates =
    first && (next === "onset" || (untouched && !further && next !== "ending" && next !== "unread" && next !== "save"));
  if (incubates) definition.incubation = length;
  if (incubates || (same(definition.incubation, length) && (!from || from === "infection"))) {
    touch(draft, "incubation");
    return { ...START, timed: true };
  }
  // A bare wait that counted from infection could run out before the symptoms that it follows.
  const fromInfection = from === "infection" || (!from && !definition.incubation);
  const start: Place = fromInfection ? INFECTION : { ...START, stage: (from === "last" && draft.milestone) || [] };
  const known = draft.phases.find((phase) => same([phase.start, phase.length], [start, length]));
  const id = known?.id ?? counter(draft, freshName(draft, "phase"));
  if (!known) {
    addOutcome(draft, { ...later(draft, start, length), stage: [] }, { type: "set", counter: id, to: 1 });
    draft.phases.push({ id, start, length });
  }
  draft.milestone = [atLeast(id, 1)];
  return { ...START, stage: draft.milestone, timed: true };
}

const HALVES: Partial<Record<TimeUnit, Duration>> = {
  hour: { amount: 30, unit: "minute" },
  day: { amount: 12, unit: "hour" },
  week: { amount: 84, unit: "hour" },
};

/** Half of the last wait. Both waits read one roll, which a counter keeps. */
export function afterHalf(draft: Draft): Place {
  const { length, start } = draft.phases.at(-1) ?? refuse();
  const half = HALVES[length.unit] ?? refuse();
  const outcomes =
    draft.definition.rules.findLast((rule) => rule.do?.some((one) => "duration" in one && same(one.duration, length)))
      ?.do ?? [];
  const at = outcomes.findIndex((one) => "duration" in one && same(one.duration, length));
  const timer = outcomes[at];
  if (draft.afterUnread || timer?.type !== "start" || start.stage.length) refuse();
  const id = counter(draft, freshName(draft, "course"));
  timer.duration = { ...length, amount: `@${id}` };
  outcomes.splice(at, 0, { type: "set", counter: id, to: length.amount });
  return afterWait(
    draft,
    START,
    [{ ...half, amount: `@${id} * ${half.amount}` }, start.when ? "infection" : "onset"],
    "ending",
  );
}
