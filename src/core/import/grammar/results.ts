// Leads that name how a save went, or a number that has been reached.
import type { Stat } from "../../schema/outcomes.ts";
import type { Condition } from "../../schema/values.ts";
import { allOutcomes, atLeast, atMost, counter, type Draft, exactly, refuse, ruleAt, touch } from "../build/draft.ts";
import { type Place, START, watching } from "../build/place.ts";
import { courseSave } from "../build/saves.ts";
import { before, is, maybe, means, named, oneOf, p } from "./pattern.ts";
import { lead } from "./phrase.ts";
import { ability, illness, isCured, number, ordinal, signed, stats, thatSave, who } from "./terms.ts";
import { wordSet } from "./words.ts";

type Branch = "pass" | "fail";

const noun = named<Branch>({ "success|pass": "pass", "failure|fail": "fail" });
const adjective = named<Branch>({ "successful|passed": "pass", failed: "fail" });
const verb = named<Branch>({
  "[have] (succeed|succeeded) [on|at]|[have] (pass|passed)|successfully save": "pass",
  "[have] (fail|failed)": "fail",
});
const provided = p`if|when|once|after|each time|should`;
const doer = oneOf<unknown>(p`${provided} ${who}`, p`${who} (that|who)`, p`by|after|upon|on`);

const CAUSES = wordSet("cause result mean cure end");
const branch = oneOf<Branch>(
  means(
    p`[on|upon|with|for|after] [each|any|[each] subsequent] (${noun} [on this save]|${adjective} [${maybe(ability)} save|1])`,
    ([a, b]) => a ?? b,
  ),
  means(p`${doer} ${verb} [${thatSave}] [against ${illness}]`, ([, found]) => found),
  means(p`${provided} [${who}] ${thatSave} (${verb}|be ${adjective})`, ([, , , a, b]) => a ?? b),
  means(p`${verb} ${thatSave} ${before((next) => CAUSES.has(next?.word ?? ""))}`, ([found]) => found),
  means(p`if ${adjective}`, ([found]) => found),
);

export function onResult(draft: Draft, place: Place, which: Branch, conditions: Condition[] = []): Place {
  const { save } = draft;
  if (save === undefined || save === "unknown") refuse();
  // The save's own rule holds its stage, and states that were named before it.
  return {
    ...START,
    while: place.result || place.when ? [] : place.while,
    result: { save, branch: which, if: conditions },
  };
}

interface Count {
  of: Branch;
  total: number;
  streak: boolean;
}

const inARow = maybe(is(p`consecutive|successive|straight`, true));
const tail = maybe(is(p`in row [without failing [any|save]]|in succession|consecutively`, true));
const anyOrder = p`[not necessarily (consecutive|consecutively|in row)|in total]`;
const saves = p`[of this|such] [daily] ${maybe(ability)} save [against ${illness}] [during infection|in total]|of (it|this)`;
const howMany = means(p`[at least|total of] ${number}`, ([total]) => total);
const repeats = oneOf(named({ twice: 2, thrice: 3 }));

const tally = oneOf<Count>(
  means(
    p`(after|with|on|upon|by|at|${doer} (make|made|have made|have|achieve|accumulate|get|roll|reach)|make) ${howMany} [such] ${inARow} (${noun}|${adjective} ${inARow} ${saves}) ${tail}`,
    ([, total, a, of, adj, b, , c]) => ({ of: of ?? adj, total, streak: !!(a ?? b ?? c) }),
  ),
  means(
    p`[it (take|require)|require] ${howMany} ${inARow} (${noun}|${adjective} ${saves}) ${tail}`,
    ([total, a, of, adj, , b]) => ({ of: of ?? adj, total, streak: !!(a ?? b) }),
  ),
  means(p`(by|with|after) ${howMany} (consecutive|successive) save`, ([total]) => ({
    of: "pass",
    total,
    streak: true,
  })),
  means(p`${who} (that|who) make ${howMany} save`, ([, total]) => ({ of: "pass", total, streak: false })),
  means(p`[${doer}] ${verb} ${howMany} ${inARow} ${saves} ${tail}`, ([, of, total, a, , b]) => ({
    of,
    total,
    streak: !!(a ?? b),
  })),
  means(
    p`${doer} ${verb} [${thatSave}] (${number} (time|day ${before((next) => next?.word === "in")})|${repeats}) ${tail}`,
    ([, of, , a, , b, streak]) => ({
      of,
      total: a ?? b,
      streak: !!streak,
    }),
  ),
  means(
    p`(${doer} (make successful save|succeed on ${thatSave})|${provided} ${thatSave} succeed) (on|after|for) ${number} ${inARow} (day|long rest) ${tail}`,
    ([, , , , total, a, b]) => ({ of: "pass", total, streak: !!(a ?? b) }),
  ),
  means(
    p`(on|after|upon|with) [it] ${ordinal} ${inARow} (${noun}|${adjective} save) ${tail}`,
    ([total, a, of, adj, b]) => ({ of: of ?? adj, total, streak: !!(a ?? b) }),
  ),
  means(p`${ordinal} (${noun}|${adjective} save)`, ([total, of, adj]) => ({ of: of ?? adj, total, streak: false })),
);

function counting(draft: Draft, _: Place, { of, total, streak }: Count): Place {
  if (total === 1 && draft.save === "exposure") return onResult(draft, START, of);
  const rule = ruleAt(draft, (draft.save = courseSave(draft)));
  const stem = `${of === "pass" ? "successes" : "failures"}${streak ? "InARow" : ""}`;
  const others = draft.definition.rules.filter((other) => other !== rule);
  const taken = allOutcomes({ ...draft.definition, rules: others }).some(
    (outcome) => "counter" in outcome && outcome.counter === stem,
  );
  const id = taken ? `${stem}${draft.save}` : stem;
  if (!draft.definition.counters.some((known) => known.id === id)) {
    counter(draft, id, { label: `${of === "pass" ? "Success" : "Failure"} ${streak ? "streak" : "count"}` });
    (rule[of] ??= []).unshift({ type: "add", counter: id, by: 1 });
    if (streak) (rule[of === "pass" ? "fail" : "pass"] ??= []).unshift({ type: "set", counter: id, to: 0 });
  }
  return onResult(draft, START, of, [exactly(id, total)]);
}

const falls = p`(drop|fall|decrease|be reduced|be lowered|be brought) to|reach|hit|be`;
const reduces = p`(${illness}|this [effect|reduction|damage]|it) (reduce|lower|drop|bring)`;
const byDisease = p`[(as result of|by|from|due to) (${illness}|this [effect])|[in] this way]`;
const gauge = oneOf<(Stat | "hp" | "speed")[]>(
  stats,
  is(p`hp`, ["hp"] as "hp"[]),
  is(p`[walking] speed`, ["speed"] as "speed"[]),
);
const emptied = oneOf(
  means(p`${provided} ${reduces} ${who} ${gauge} to 0`, ([, , , found]) => found),
  means(p`${provided} [${who}] ${gauge} ${falls} 0 [or (less|lower|below)] ${byDisease}`, ([, , found]) => found),
  means(p`(${who} whose) ${gauge} ${falls} 0 ${byDisease}`, ([, found]) => found),
  means(
    p`(${provided} ${who} ${falls}|${who} [that be] reduced to|at) 0 ${gauge} ${byDisease}`,
    ([, , , , found]) => found,
  ),
  means(p`${provided} ${reduces} ${who} to 0 ${gauge}`, ([, , , found]) => found),
  means(p`${who} with ${gauge} of 0`, ([, found]) => found),
);

/** "This" has to be something that was understood, and a loss of hit points to one cause can't be told from another. */
function whenEmpty(draft: Draft, stat: Stat | "hp" | "speed", source: string): Place {
  const blamed = /\b(?:this|disease|curse|reduces|way)\b/i.test(source);
  const slowed = draft.definition.stages.some(({ effects }) =>
    effects.some((effect) => (effect.type === "score" ? effect.ability : effect.type) === stat),
  );
  const drained = allOutcomes(draft.definition).some((outcome) => outcome.type === "drain" && outcome.stat === stat);
  if (stat === "hp" ? blamed : !slowed && !drained) refuse();
  return watching(atMost(stat, 0));
}

const exhaustion = p`exhaustion [level]|level of exhaustion`;
const spent = oneOf<unknown>(
  p`${provided} ([${who}] last|all [of] [${who}]) ${exhaustion} [have] be (removed|lost|gone)`,
  p`${provided} [${who}] ${exhaustion} (${falls} 0|(drop|fall|be reduced) below 1) [[in] this way]`,
  p`${provided} ${who} (lose (all|it last) [it]|have no [more]|no longer have any) ${exhaustion} [left|remaining]`,
);
const reducesBelow = p`${provided} (successful save|success|this) reduce ${who} ${exhaustion} (below 1|to 0)|${provided} ${who} reduce it to 0 ${exhaustion} by making successful save`;

function whenRested(draft: Draft): Place {
  const atOnset = draft.definition.rules.some(
    ({ when, do: outcomes }) => when[0]?.type === "onset" && outcomes?.some(({ type }) => type === "exhaustion"),
  );
  // With no level to start with, it would end the moment it began.
  return atOnset ? watching(atMost("exhaustion", 0)) : onRelief(draft);
}

function onRelief(draft: Draft): Place {
  const rule = ruleAt(draft, (draft.save = courseSave(draft)));
  if (!rule.pass?.some(({ type }) => type === "exhaustion")) refuse();
  return onResult(draft, START, "pass", [atMost("exhaustion", 0)]);
}

const level = oneOf(
  means(p`${number} [or more] ${exhaustion}`, ([found]) => found),
  means(p`(exhaustion level|level) ${number} [of exhaustion] [or (higher|more)]`, ([found]) => found),
  means(p`${ordinal} ${exhaustion}`, ([found]) => found),
);

export const RESULTS = [
  lead("trigger", p`(if|when|once) (it|penalty) reach ${signed}`, ({ definition }, _, [size]) =>
    size < 0 && definition.counters.some(({ id }) => id === "penalty") ? watching(atLeast("penalty", -size)) : refuse(),
  ),
  lead(
    "result",
    means(p`${tally} ${anyOrder}`, ([count]) => count),
    counting,
  ),
  lead("result", p`${branch} by ${number} or more`, (draft, place, [which, margin], { act }) => {
    // A harm that is not said to be further may be meant in place of the usual one.
    if (act.act === "harm" && !/\b(?:also|additional|another|extra)\b/i.test(draft.sentence)) refuse();
    return onResult(draft, place, which, [which === "pass" ? atLeast("margin", margin) : atMost("margin", -margin)]);
  }),
  lead("result", branch, (draft, place, which) => onResult(draft, place, which)),
  lead("result", p`(on|with|${provided} ${who} roll) natural ${number}`, (draft, place, [, , face]) =>
    face === 1 || face === 20 ? onResult(draft, place, face === 1 ? "fail" : "pass", [exactly("d20", face)]) : refuse(),
  ),
  lead("trigger", reducesBelow, onRelief),
  lead("trigger", spent, whenRested),
  lead("trigger", p`(${provided} ${who}|${who} (that|who)|upon) reach ${level}`, (_, __, [, , , found]) =>
    watching(atLeast("totalExhaustion", found)),
  ),
  lead("trigger", p`${provided} [${who}] ${exhaustion} (reach|(rise|increase) to) ${number}`, (_, __, [, , , found]) =>
    found ? watching(atLeast("totalExhaustion", found)) : refuse(),
  ),
  lead(
    "trigger",
    p`(${who}|this) (that|who) (gained|reached) [up to] ${level} [or 5] during [course of] ${illness}`,
    (_, __, [, found]) => ({
      ...START,
      while: [atLeast("peakExhaustion", found)],
      when: [{ type: "ended" }],
    }),
  ),
  lead(
    "trigger",
    p`${provided} [${who}] ${ability} [score] (${falls} ${number} or (less|lower|below)|(drop|fall|be reduced) below ${number})`,
    (draft, _, [, , stat, , most, below], { source }) => {
      whenEmpty(draft, stat, source);
      return watching(atMost(stat, most ?? below - 1));
    },
  ),
  lead("trigger", p`${provided} (either|any) [of this|ability] score ${falls} 0`, ({ drained }) => {
    const scores = drained.filter((stat) => stat !== "maxHp");
    return scores.length
      ? watching({ type: "value", of: scores.map((stat) => `@${stat}`).join(" * "), atMost: 0 })
      : refuse();
  }),
  lead("trigger", emptied, (draft, _, found, { source }) => {
    const [first, ...others] = found.map((stat) => whenEmpty(draft, stat, source));
    if (!others.length) return first ?? refuse();
    return /\band\b/i.test(source)
      ? refuse()
      : watching({ type: "value", of: found.map((stat) => `@${stat}`).join(" * "), atMost: 0 });
  }),
  lead("trigger", p`${provided} ${who} regain all [of] (point|${stats}) lost [to ${illness}]`, (draft) => {
    if (!draft.drained.length) refuse();
    return onResult(draft, START, "pass", [
      { type: "value", of: draft.drained.map((stat) => `@${stat}Lost`).join(" + "), atMost: 0 },
    ]);
  }),
  lead(
    "trigger",
    p`${provided} [save] dc [(of|for) [this] save] ${falls} 0 [or (less|lower|below)]`,
    ({ definition }) =>
      definition.counters.some(({ id }) => id === "difficulty") ? watching(atMost("difficulty", 0)) : refuse(),
  ),
  lead("trigger", p`(after|upon|on) gaining more than ${number} severity`, (draft, _, [limit]) => {
    touch(draft, "severity");
    draft.definition.severity = { limit: limit || refuse(), overLimit: "stay" };
    return { ...START, when: [{ type: "overLimit" }] };
  }),
  lead(
    "trigger",
    p`${provided} ${isCured}|${who} (that|who) (recover [from ${illness}]|be cured [of ${illness}]|survive ${illness})|(after|upon) (recovering [from ${illness}]|recovery|being cured)`,
    () => ({ ...START, when: [{ type: "ended" }] }),
  ),
];
