// Acts that call for a save, or change one.
import type { Formula } from "../../../formula.ts";
import { atMost, isCircumstance } from "../../build/conditions.ts";
import { counter, freshName, hasCounter } from "../../build/counters.ts";
import { type Draft, refuse, ruleAt, touch } from "../../build/draft.ts";
import { happening } from "../../build/effects.ts";
import { negative, times } from "../../build/formulas.ts";
import { asLabel } from "../../build/labels.ts";
import { addOutcome } from "../../build/outcomes.ts";
import { conditionsOf, hasOwnSpan, isEvent, type Place, START } from "../../build/place.ts";
import { onResult, tally } from "../../build/results.ts";
import { addSave, courseSave, lastSave, ruleOfResult, type SaveTerms } from "../../build/saves.ts";
import { frame, setOff } from "../frame.ts";
import { moments } from "../leads/moments.ts";
import { amount, number } from "../numbers.ts";
import { after, ahead, before, is, maybe, means, oneOf, p, token, unless, where, written } from "../pattern.ts";
import { act, loose } from "../phrase.ts";
import { edge, type Mode } from "../rolls.ts";
import { ability, atEnd, exhaustion, illness, thatSave, who, wordsBut } from "../terms.ts";
import { gains, shifts } from "../verbs.ts";

const dc = means(
  p`[with|against|at|vs] [it] dc [of|=|equal to] ${number}|${number} dc`,
  ([a, b]) => (a ?? b) || undefined,
);
const againstIt = p`against [contracting|catching] (${illness} [it]|it)|to resist [${illness}|it]`;

const makes = p`[can|may|(force|require|cause|allow|permit) ${who} to|let ${who}|require|allow|continue to] (make [successful]|attempt|try|roll|receive|get|take|succeed [on|at|with|in]|pass|be (allowed|entitled to|subjected to))|require|allow|permit|force|call for`;

const calling = frame(
  {},
  {
    makes,
    again: p`[can|may|(allow|let|permit) ${who} [to]] (repeat|remake)|re|another|new|fresh|same|again|second|additional`,
    that: p`this|that|initial|it own|1 (last|final)|final`,
    dc: setOff(dc),
    // A choice of abilities is more than a save can hold.
    ability: means(
      p`${ability} ${unless(p`(or|and|/) ${ability}|[${token(({ bracketed }) => bracketed || undefined)}] [ability|skill] check|medicine`)}`,
      ([name]) => name,
    ),
    bracketed: setOff(
      means(
        p`${ability} ${after((last) => !!last?.bracketed)} ${before((next) => !next?.bracketed)}`,
        ([name]) => name,
      ),
    ),
    save: p`save`,
    against: oneOf<unknown>(againstIt, p`(at|against|with|using) same dc`),
    mode: setOff(means(p`(with|at) ${edge}`, ([mode]) => mode)),
  },
);

/** A save with a DC, or one that is plainly the last one over again. */
export const saveCall = means(calling, (found, source): (SaveTerms & { repeated: boolean }) | undefined => {
  const { dc: value, ability: name = found.bracketed, mode, again, save, makes: verb } = found;
  const definite = /\b(?:the|this|that) (?:\w+ )?sav(?:e|ing throw)\b(?!s)/i.test(source);
  const repeated = !!again || (definite && !!verb && !/^(?:succeed|pass)/i.test(source)) || /\bsame DC\b/i.test(source);
  if (value ? !save && !name : !save || !(repeated || (definite && verb))) return undefined;
  return { dc: value, ability: name, mode, repeated: repeated || !value };
});

/** The save to catch a disease is often clipped, down to "Con 12". */
export const exposureSave = oneOf<SaveTerms>(
  means(p`${saveCall} [to (avoid|resist|prevent) ${illness}|negate [${illness}]]`, ([terms]) => terms),
  means(
    p`${after((last) => last?.word !== "check")} [${makes}] dc ${number} ${unless(p`[${ability}] [${token(() => true)}] [ability|skill] check`)} [negate]`,
    ([, , value]) => ({ dc: value }),
  ),
  means(p`${after((last) => !last)} ${ability} ${number} ${before((next) => !next)}`, ([, name, value]) => ({
    dc: value,
    ability: name,
  })),
);

function giveEdge(draft: Draft, place: Place, mode: Mode): void {
  const rule = typeof draft.save === "number" ? ruleAt(draft, draft.save) : undefined;
  const ownRule = !!rule && !!place.when && place.when === rule.when;
  if (isEvent(place) && !ownRule) return addOutcome(draft, place, { type: "nextSave", mode });
  const save = lastSave(draft) ?? refuse();
  if (save[`${mode}If`] || hasOwnSpan(place)) refuse();
  // Before infection, any state but the GM's word can only be the carrier's.
  if (!rule && !conditionsOf(place).every(isCircumstance)) refuse();
  if (!rule) touch(draft, "exposure");
  save[`${mode}If`] = conditionsOf(place);
}

const purpose = wordsBut("drop decrease increase ;", 10);
const effort = written(
  p`${ahead(p`cast|speak|dash|take dash|move|stand|sleep|eat|drink`)} ${wordsBut("; and or unless if while until save", 12)}`,
);
const theDc = p`[${illness}] [save] dc [(for|of|to) ([this|next|subsequent|future|later|each] [${ability}] save [${againstIt}]|${illness}|recover)]`;
const scale = oneOf<(draft: Draft) => Formula>(
  means(
    p`(for each|per) ${exhaustion} [${who} have] [above ${number}]`,
    ([, , base]) =>
      () =>
        base ? `(@totalExhaustion - ${base})` : "@totalExhaustion",
  ),
  is(p`(for each|per) [previous] (failed save|failure)`, (draft: Draft) => `@${tally(draft, "fail", false)}`),
  is(p`(for each|per) [previous] (successful save|success)`, (draft: Draft) => `@${tally(draft, "pass", false)}`),
  is(
    p`(for each|per) (previous|earlier|prior) (attempt|save)`,
    (draft: Draft) => `(@${tally(draft, "pass", false)} + @${tally(draft, "fail", false)})`,
  ),
);

function moveDc(draft: Draft, place: Place, by: Formula, both: boolean): void {
  const { save } = ruleAt(draft, courseSave(draft));
  const start = save?.dc ?? refuse();
  if (!isEvent(place)) refuse();
  const id = counter(draft, "difficulty", { label: "Save DC", start, min: 0 });
  const sharing = draft.definition.rules.filter((rule) => rule.save === save || (both && rule.save?.dc === start));
  if (both && sharing.length < 2) refuse();
  for (const rule of sharing) if (rule.save) rule.save.dc = `@${id}`;
  addOutcome(draft, place, { type: "add", counter: id, by });
}

export const withEdge = p`(${thatSave} be made|(make|roll) ${thatSave}) (with|at) ${edge}`;
/** "If it is wounded, it makes the save with disadvantage" calls for no new save. */
const onlyIf = where(
  ({ text }) => /\b(?:if|that|who)\b/i.test(text) && !/\b(?:each|every|long rest|short rest|must|again)\b/i.test(text),
);

export const SAVES = [
  act("echo", p`reset [this|it] count`, (draft, place) =>
    addOutcome(draft, place, {
      type: "set",
      counter: place.result?.branch === "fail" && hasCounter(draft, "successes") ? "successes" : refuse(),
      to: 0,
    }),
  ),
  act(
    "fact",
    p`[this] (success|failure|[successful|failed] save) [and failure] (not (must|need)|need not) be consecutive`,
    (draft) =>
      draft.definition.counters.some(({ id }) => /InARow/.test(id)) ? refuse() : void ruleAt(draft, courseSave(draft)),
  ),
  act("fact", p`recovery (be|require) ${saveCall}`, (draft, _, [terms]) => {
    const { save } = draft.variation ? ruleAt(draft, courseSave(draft)) : refuse();
    Object.assign(save ?? refuse(), { dc: terms.dc ?? refuse() }, terms.ability && { ability: terms.ability });
  }),
  act(
    "save",
    p`${unless(p`${onlyIf} ${withEdge}`)} ${oneOf(saveCall, is(p`[this] save [can] be repeated`, { repeated: true }))}`,
    (draft, place, [, terms]) => addSave(draft, place, terms, terms.repeated),
  ),
  // "It must succeed on a DC 12 Constitution save to speak."
  loose(
    act(
      "save",
      p`${ahead(p`succeed|pass`)} ${saveCall} [in order] to ${effort} ${atEnd}`,
      (draft, place, [, terms, deed]) => {
        if (isEvent(place) || !terms.dc) refuse();
        addSave(draft, happening(draft, place, [{ type: "button", label: asLabel(`Tries to ${deed}`) }]), terms, false);
        addOutcome(draft, onResult(draft, START, "fail"), { type: "note", text: `It fails to ${deed}.` });
        return { ...START, lost: true };
      },
    ),
    1,
  ),
  act("harm", p`(stop making|make no (further|more)) [this] save`, (draft, place) => {
    const rule = ruleOfResult(draft, place) ?? refuse();
    const id = counter(draft, freshName(draft, "settled"));
    addOutcome(draft, place, { type: "set", counter: id, to: 1 });
    rule.if = [...(rule.if ?? []), atMost(id, 0)];
  }),
  act("echo", p`[up] to maximum [dc] of ${number}`, (draft, _, [max]) => {
    const dc = /\bDC\b/.test(draft.sentence) && draft.definition.counters.find(({ id }) => id === "difficulty");
    Object.assign(dc && draft.paths.length && max > Number(dc.start) ? dc : refuse(), { max });
  }),
  // "Each dawn, a creature that fails a DC 12 Constitution save gains a level."
  act("save", p`(if ${who}|${who} (that|who)) fail ${saveCall}`, (draft, place, [, , terms]) => {
    addSave(draft, place, terms.dc ? terms : refuse(), false);
    return onResult(draft, START, "fail");
  }),
  // "It is cured if it succeeds on a DC 12 Constitution save at dawn."
  act(
    "save",
    p`(${illness} (end|[can] be cured)|[can] (recover [from ${illness}]|be cured|(attempt|try) to (shake off|fight off|overcome|end) ${illness})) [naturally] ${maybe(moments)} ((if|when|once) ${who}|by) ${ahead(p`succeed|make|pass`)} ${saveCall} ${maybe(moments)} ${atEnd}`,
    (draft, place, [, , , early, , , terms, late], source) => {
      if (!/\b(?:succe|pass|attempt|tr(?:y|ies))/i.test(source) || isEvent(place) || !early === !late) refuse();
      addSave(draft, happening(draft, place, early ?? late ?? refuse()), terms, terms.repeated);
      addOutcome(draft, onResult(draft, START, "pass"), { type: "end" });
      return { ...START, lost: true };
    },
  ),
  act(
    "ending",
    p`[in order|to try|in attempt] to (recover [from (${illness}|it)]|(end|overcome|shake off|fight off|throw off|cure|remove) (${illness}|it)|(shake|throw|fight) it off|be (cured|rid of ${illness}))`,
    (draft, place) => {
      const ofSave =
        typeof draft.save === "number" && !place.result && draft.definition.rules[draft.save]?.when === place.when;
      const passed = ofSave ? onResult(draft, START, "pass") : place;
      addOutcome(draft, passed.result?.branch === "pass" || passed.cures ? passed : refuse(), { type: "end" });
    },
  ),
  act(
    "edge",
    p`[only] (${gains}|with) ${edge} (on|to) (${thatSave}|nightly save) [${againstIt}|to (avoid|resist) (${illness}|being infected)]`,
    (draft, place, [, mode]) => giveEdge(draft, place, mode),
  ),
  act(
    "edge",
    p`[[allow ${who} to] (make|roll) (${thatSave}|daily ${ability} check)|${thatSave} be made|do so] (with|at) ${edge}`,
    (draft, place, [, , , , mode]) => giveEdge(draft, place, mode),
  ),
  act("edge", p`${gains} ${edge} on [all|any] save (against|caused by) (${illness}|it)`, (draft, place, [, mode]) => {
    if (isEvent(place) || place.span || draft.edges[mode] || !conditionsOf(place).every(isCircumstance)) refuse();
    draft.edges[mode] = conditionsOf(place);
    touch(draft, "exposure");
  }),
  act(
    "harm",
    p`[only] ${gains} ${edge} on [${who}] next ${maybe(ability)} save [${againstIt}]|make [it] next save [${againstIt}] with ${edge}`,
    (draft, place, [, a, , , , , b], source) =>
      // "Its next save" may be against anything.
      isEvent(place) && /against|resist|the next/i.test(source)
        ? addOutcome(draft, place, { type: "nextSave", mode: a ?? b })
        : refuse(),
  ),
  act(
    "harm",
    frame(
      { theDc: p`[with] ${theDc}`, sign: shifts, by: means(p`by ${amount}`, ([by]) => by) },
      { both: p`and for save to ${purpose}|[for] both save`, scale, only: p`[can] only` },
    ),
    (draft, place, { sign, by, both, scale: per }) => {
      const signed = sign < 0 ? negative(by) : by;
      if (!per) return moveDc(draft, place, signed, !!both);
      const save =
        typeof draft.save === "number" && typeof by === "number" ? ruleAt(draft, draft.save).save : undefined;
      if (!save || both) refuse();
      save.dc = `${save.dc} + ${times(signed, per(draft))}`;
    },
  ),
];
