// Keeps words with no rules in them as what the patient notices.
import { asSentence, type Draft, refuse, stageWhile, touch } from "./draft.ts";
import { addOutcome, conditionsOf, isEvent, type Place } from "./place.ts";

const A_FATE =
  /\b(?:becomes? (?:an?|tiny|small|large|huge)|(?:turns?|changes?) (?:in)?to|takes? (?:over|control)|under (?:the|its)\b.*\bcontrol|hatch\w*|fades?|clears? up|vanish\w*|disappears?|go(?:es)? away|wears? off|passes$|heart stops|burst(?:s|ing)? (?:from|out))\b/i;

export function addSymptoms(draft: Draft, place: Place, text: string): void {
  if (A_FATE.test(text)) refuse();
  // What comes of not being cured in time is more than a symptom.
  if (/^(?:if|unless)\b.{0,40}\b(?:cured|treated|removed|untreated)\b/i.test(draft.sentence) && !draft.acted) refuse();
  if (isEvent(place)) return addOutcome(draft, { ...place, span: undefined }, { type: "note", text: asSentence(text) });
  if (place.lost || place.while.length || place.span === "forever" || typeof place.span === "object") refuse();
  const conditions = conditionsOf(place);
  const holder = conditions.length ? stageWhile(draft, conditions) : draft.definition;
  if (!conditions.length) touch(draft, "symptoms");
  const joined = `${holder.symptoms ?? ""} ${asSentence(text.replace(/,? (?:which|that)$/, ""))}`.trim();
  if (joined.length <= 2000) holder.symptoms = joined;
}
