// Leads that name a moment: "at the end of each long rest", "whenever it takes damage", "1d4 days later".
import type { Trigger } from "../../schema/rules.ts";
import type { Duration } from "../../schema/values.ts";
import { asLabel, atLeast, counter, type Draft, freshName, refuse, same, touch } from "../build/draft.ts";
import { addOutcome, aftermath, isEvent, isInfection, later, type Place, START } from "../build/place.ts";
import { isMechanical } from "./cues.ts";
import { before, is, listOf, maybe, means, oneOf, p, type Pattern, run } from "./pattern.ts";
import { type Act, lead, loose } from "./phrase.ts";
import { amount, damageType, duration, illness, OTHER_PARTIES, spanOf, status, who, wordsBut } from "./terms.ts";
import { wordSet } from "./words.ts";

const on = (...triggers: Trigger[]): Trigger[] => triggers;
const every = (interval: Duration): Trigger[] => on({ type: "every", interval });

const whenever = p`when|each time [that]|any time|if|after|once|upon|on`;
const longRest = p`[each|any|it|it next] long rest`;
const period = spanOf(maybe(amount));
const turn = p`[each of it|each|it] [later] turn`;

const otherRest = oneOf<Trigger[]>(
  is(p`[each|any] short rest`, on({ type: "shortRest" })),
  is(p`[each|any] (short or long|long or short) rest`, on({ type: "shortRest" }, { type: "longRest" })),
);

const event = oneOf<Trigger[]>(
  means(p`(finish|complete|take) ${otherRest}`, ([found]) => found),
  is(p`(finish|complete|take) ${longRest} [thereafter]`, on({ type: "longRest" })),
  is(p`(enter|start|begin) combat|roll initiative`, on({ type: "combatStart" })),
  is(p`start it turn`, on({ type: "turnStart" })),
  is(p`end it turn`, on({ type: "turnEnd" })),
  is(p`cast [any] spell`, on({ type: "castsSpell" })),
  is(p`be infected by spell`, on({ type: "affectedBySpell" })),
  is(p`(take|suffer) [any] damage|be damaged`, on({ type: "damaged" })),
  means(p`(take|suffer) [any] ${listOf(damageType)} damage`, ([only]) => on({ type: "damaged", only })),
  means(p`take [any] damage (other than|except) ${listOf(damageType)} [damage]`, ([except]) =>
    on({ type: "damaged", except }),
  ),
  means(p`become ${status}`, ([name]) => on({ type: "gainsStatus", status: name })),
  is(p`experience fear`, on({ type: "gainsStatus", status: "frightened" })),
  is(p`have nightmare`, on({ type: "button", label: "Nightmare" })),
);
const eventsOf = (one: Pattern<Trigger[]>): Pattern<Trigger[]> =>
  means(
    listOf(
      means(p`[[when|if] ${who}] ${one}`, ([, found]) => found),
      p`or`,
    ),
    (found) => found.flat(),
  );
const events = eventsOf(event);
const stresses = eventsOf(oneOf(event, is(p`be frightened`, on({ type: "gainsStatus", status: "frightened" }))));

const moment = oneOf<Trigger[]>(
  means(p`(at end of|after) ${otherRest}`, ([found]) => found),
  is(
    p`((at|on|upon) (end|completion) of|after|following|per) ${longRest} [thereafter|after symptom (appear|manifest|begin)]|each long rest|once per long rest|after (finishing|completing) ${longRest}`,
    on({ type: "longRest" }),
  ),
  is(p`${whenever} ${who} wake [up] from ${longRest}`, on({ type: "longRest" })),
  is(
    p`[daily|each day] at [each] (dawn|sunrise) [each day]|each (dawn|morning|sunrise)|at (start|beginning) of each day`,
    on({ type: "dawn" }),
  ),
  is(p`at (start|beginning) of ${turn}`, on({ type: "turnStart" })),
  is(p`at end of ${turn}`, on({ type: "turnEnd" })),
  is(p`at (start|beginning) of [each] combat`, on({ type: "combatStart" })),
  is(
    p`daily|(after|at end of) each day|once (per day|day|daily)|1 / day|at end of each day`,
    every({ amount: 1, unit: "day" }),
  ),
  is(p`hourly`, every({ amount: 1, unit: "hour" })),
  is(p`weekly`, every({ amount: 1, unit: "week" })),
  means(
    p`([for|after|once|at end of] each [subsequent|additional]|[once] per) ${period} [that (elapse|pass|have (elapsed|passed))|[that] (it|[infected] creature|target) (be|remain) infected] ${maybe(is(p`(after|since|of) infection`, "infection"))} [thereafter|after that|after symptom (appear|manifest|begin)]`,
    ([interval, since]) => on({ type: "every", interval, since }),
  ),
  means(p`${whenever} ${events}`, ([, found]) => found),
  is(p`${whenever} [any] spell be cast by ${who}`, on({ type: "castsSpell" })),
  means(
    p`[if] [any] (event|effect) [that] cause ${who} [great] stress ${maybe(means(p`(such as|including) ${stresses}`, ([found]) => found))}`,
    ([, found = []]) => [...found, { type: "button", label: "Great stress" } as const],
  ),
);
const moments = means(listOf(moment, p`or|and|as well as`), (found) => found.flat());

const death = p`(${whenever} ${who}|${who} (that|who)) die [while infected [with ${illness}]] | (upon|on|after) [it] death`;

function happening(draft: Draft, place: Place, when: Trigger[]): Place {
  if (place.lost && /\b(?:thereafter|after that|subsequent)\b/i.test(draft.sentence)) refuse();
  if (!place.result) return { ...place, when, cures: undefined, lost: false };
  // "On a failure, it takes damage every hour" goes on from that failure.
  return { stage: aftermath(draft, place).conditions, while: [], when };
}

export type Origin = "infection" | "onset" | "last" | undefined;

const origin = oneOf<Origin>(
  is(
    p`(after|of|from|following|since) [initial] (infection|exposure|contact|contraction|bite|(being|becoming) (infected|bitten|exposed)|(contracting|catching) (${illness}|it)|${who} contract ${illness}|${who} (be|become) infected|failing save)`,
    "infection",
  ),
  is(p`after (onset|[first] symptom [first] (appear|manifest|begin))`, "onset"),
  is(p`later|after that|thereafter`, "last"),
);
const wait = oneOf<[Duration, Origin]>(
  p`[after|in|beginning|starting] [about|roughly|approximately|around|exactly] ${duration} ${origin}`,
  means(
    p`[beginning|starting] after [(incubation|gestation) [period] of] [about|roughly] ${duration} [have (passed|elapsed)|of incubation]`,
    ([length]) => [length, undefined],
  ),
  means(
    p`((if|when) [${illness}|${who}] [be] not (cured|treated|removed)|unless [${illness}|${who}] [be] (cured|treated|removed)) (within|after|in) ${duration} [of infection]`,
    ([, , , , length]) => [length, "infection"],
  ),
  means(p`after (another|further|additional) ${duration}`, ([length]) => [length, "last"]),
  means(
    p`after ${spanOf(means(p`${amount} (more|additional|further)`, ([count]) => count))} [of ${illness}]`,
    ([length]) => [length, "last"],
  ),
);

export function afterWait(draft: Draft, place: Place, [length, from]: [Duration, Origin], next?: Act["act"]): Place {
  const { definition } = draft;
  const inStage = place.stage.length > 0 && !place.timed;
  if (isEvent(place) || inStage) {
    // In a stage's own text, a wait may as well say when the stage begins.
    if ((from && from !== "last") || (!isEvent(place) && next !== "ending" && !/\bstage\b/i.test(draft.sentence)))
      refuse();
    return later(draft, place, length);
  }
  if ((place.lost && from === "last") || place.while.length || (place.result && !isInfection(place.result))) refuse();

  const untouched = !definition.rules.length && !definition.stages.length;
  const deadline = /\b(?:not|unless)\b.{0,30}\b(?:cured|treated|removed)\b|\buntreated\b/i.test(draft.sentence);
  const first = !deadline && !definition.incubation && !draft.milestone && !draft.immediate && from !== "onset";
  const incubates = first && (next === "onset" || (untouched && next !== "ending" && next !== "reminder"));
  if (incubates) definition.incubation = length;
  if (incubates || (same(definition.incubation, length) && (!from || from === "infection"))) {
    touch(draft, "incubation");
    return { ...START, timed: true };
  }
  const fromInfection = from === "infection" || !from;
  const start: Place = fromInfection
    ? { ...START, when: [{ type: "infection" }] }
    : { ...START, stage: (from === "last" && draft.milestone) || [] };
  const end = later(draft, start, length);
  const id = counter(draft, freshName(draft, "phase"));
  addOutcome(draft, { ...end, stage: [] }, { type: "set", counter: id, to: 1 });
  draft.milestone = [atLeast(id, 1)];
  return { ...START, stage: draft.milestone, timed: true };
}

const NOT_IN_A_DEED = wordSet(`${OTHER_PARTIES} must dc save ; disease hp exhaustion die`);
const NOT_AN_EVENT = wordSet("be have not cannot reach fail succeed");
/** What the patient does, in any words, up to a comma. */
const deed = run(
  (next, first) =>
    !NOT_IN_A_DEED.has(next.word) &&
    !/\d/.test(next.word) &&
    (first ? !NOT_AN_EVENT.has(next.word) && !isMechanical(next) : !next.pause),
);
const atComma = before((next) => !next || next.pause);

const careCheck = wordsBut("check save", 4);

const button = (draft: Draft, place: Place, _: unknown, { source }: { source: string }): Place =>
  happening(draft, place, on({ type: "button", label: asLabel(source) }));

export const TRIGGERS = [
  lead("trigger", moments, happening),
  lead("trigger", death, (_, place) => ({
    ...START,
    stage: place.timed ? [] : place.stage,
    when: on({ type: "death" }),
    dead: true,
  })),
  lead(
    "trigger",
    p`[by [making]|with|on|upon] successful dc ${amount} ${careCheck} check|(by [succeeding on]|with) dc ${amount} ${careCheck} check`,
    button,
  ),
  loose(lead("trigger", p`(when|each time [that]) ${who} ${deed} ${atComma}`, button)),
  lead("delay", wait, (draft, place, found, { act }) => afterWait(draft, place, found, act.act)),
  // "Within a day" is a deadline, unless it is rolled or is said of the symptoms.
  lead("delay", p`(within|in) ${duration} ${maybe(origin)}`, (draft, place, [length, from], { act }) =>
    act.act === "onset" || act.act === "colour" || typeof length.amount === "string"
      ? afterWait(draft, place, [length, from], act.act)
      : refuse(),
  ),
];
