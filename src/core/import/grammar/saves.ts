// Acts that call for a save, or change one.
import { counter, type Draft, refuse, ruleAt, touch } from "../build/draft.ts";
import { addOutcome, conditionsOf, isEvent, type Place } from "../build/place.ts";
import { addSave, courseSave, lastSave, type SaveTerms } from "../build/saves.ts";
import { is, maybe, means, named, oneOf, p, type Pattern } from "./pattern.ts";
import { act } from "./phrase.ts";
import { ability, amount, illness, negative, number, thatSave, who, wordsBut } from "./terms.ts";

const dc = means(p`dc [of|=] ${number}`, ([value]) => value || undefined);

/** A choice of abilities is more than a save can hold. */
const alone: Pattern<true> = (input, at) => (choice(input, at).length ? [] : [{ end: at, value: true }]);
const choice = p`(or|and|/) ${ability} (save|check)`;

export const saveTerms = oneOf<SaveTerms>(
  means(p`${dc} ${ability} ${alone} [save]`, ([value, name]) => ({ dc: value, ability: name })),
  means(p`${ability} [save] [with|against|at|vs] ${dc} [save]`, ([name, value]) => ({ dc: value, ability: name })),
  means(p`${dc} save|save [with|against|at] ${dc}`, ([a, b]) => ({ dc: a ?? b })),
);

export const makes = p`[can|may|be subjected to|(force|require|cause) ${who} to|require] [make [successful]|attempt|roll|receive|get|succeed [on|at|with|in]|pass]`;
const against = p`[against ${illness}|(at|against|with) same dc]`;
export const edge = named({ advantage: "advantage", disadvantage: "disadvantage" });

function giveEdge(draft: Draft, place: Place, mode: "advantage" | "disadvantage"): void {
  const rule = typeof draft.save === "number" ? ruleAt(draft, draft.save) : undefined;
  const ownRule = !!rule && !!place.when && place.when === rule.when;
  if (isEvent(place) && !ownRule) return addOutcome(draft, place, { type: "nextSave", mode });
  const save = lastSave(draft) ?? refuse();
  if (save[`${mode}If`] || (place.span && place.span !== "cure")) refuse();
  // Before infection, any state but the GM's word can only be the carrier's.
  if (!rule && conditionsOf(place).some(({ type }) => type !== "circumstance")) refuse();
  if (!rule) touch(draft, "exposure");
  save[`${mode}If`] = conditionsOf(place);
}

const purpose = wordsBut("drop decrease increase ;", 10);
const shift = named({ "drop|decrease|fall|be (reduced|lowered)": -1, "increase|rise|be (increased|raised)": 1 });

export const SAVES = [
  act("fact", p`[this] (success|failure|save) [and failure] (not (need|have) to|need not) be consecutive`, (draft) =>
    draft.definition.counters.some(({ id }) => /InARow/.test(id)) ? refuse() : void ruleAt(draft, courseSave(draft)),
  ),
  act("fact", p`recovery (be|require) ${saveTerms}`, (draft, _, [terms]) => {
    const { save } = draft.variation ? ruleAt(draft, courseSave(draft)) : refuse();
    Object.assign(save ?? refuse(), { dc: terms.dc }, terms.ability && { ability: terms.ability });
  }),
  act("save", p`${makes} ${saveTerms} ${against}`, (draft, place, [, terms]) => addSave(draft, place, terms, false)),
  act("save", p`${makes} (another|new) ${saveTerms} ${against}`, (draft, place, [, terms]) =>
    addSave(draft, place, terms, true),
  ),
  act(
    "save",
    p`([can|may] repeat [this|that|it]|${makes} (another|new|same)) ${maybe(ability)} save ${against}|${makes} [this|that] ${maybe(ability)} save again|save (be|can be) repeated|make (this|that) save|re save`,
    (draft, place, [, name, , , other]) => addSave(draft, place, { ability: name ?? other }, true),
  ),
  act(
    "ending",
    p`[in order|to try|in attempt] to (recover [from ${illness}]|(end|overcome|shake off|fight off|cure) (${illness}|it)|be cured)`,
    (draft, place) =>
      place.result?.branch === "pass"
        ? addOutcome(draft, place, { type: "end" })
        : typeof draft.save === "number" && !place.result && draft.definition.rules[draft.save]?.when === place.when
          ? addOutcome(
              draft,
              { stage: [], while: [], result: { save: draft.save, branch: "pass", if: [] } },
              { type: "end" },
            )
          : refuse(),
  ),
  act(
    "edge",
    p`(have|gain|suffer|receive|get|with|(grant|give) [${who}]) ${edge} (on|to) ${thatSave} ${against}`,
    (draft, place, [, mode]) => giveEdge(draft, place, mode),
  ),
  act(
    "edge",
    p`[[allow ${who} to] (make|roll) (${thatSave}|daily ${ability} check)|${thatSave} be made] (with|at) ${edge}`,
    (draft, place, [, , , , mode]) => giveEdge(draft, place, mode),
  ),
  act(
    "harm",
    p`(have|gain|suffer|receive|get|(grant|give) [${who}]) ${edge} on [${who}] next ${maybe(ability)} save ${against}`,
    (draft, place, [, mode], source) =>
      // "Its next save" may be against anything.
      isEvent(place) && /against|the next/i.test(source)
        ? addOutcome(draft, place, { type: "nextSave", mode })
        : refuse(),
  ),
  act(
    "harm",
    p`[save] dc [(for|of) ([this|next|subsequent|future] save [against (disease|curse|infection)]|${illness})] ${maybe(is(p`and for save to ${purpose}`, true))} ${shift} by ${amount}`,
    (draft, place, [, both, sign, by]) => {
      const { save } = ruleAt(draft, courseSave(draft));
      const start = save?.dc ?? refuse();
      if (!isEvent(place)) refuse();
      const id = counter(draft, "difficulty", { label: "Save DC", start, min: 0 });
      const sharing = draft.definition.rules.filter((rule) => rule.save === save || (both && rule.save?.dc === start));
      if (both && sharing.length < 2) refuse();
      for (const rule of sharing) if (rule.save) rule.save.dc = `@${id}`;
      addOutcome(draft, place, { type: "add", counter: id, by: sign < 0 ? negative(by) : by });
    },
  ),
];
