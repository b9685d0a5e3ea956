// Leads that name a remedy: something that the patient takes, which the GM or an item applies.
import { append, asLabel, atLeast, counter, type Draft, freshName, outcomesWhen, refuse } from "../build/draft.ts";
import { isEvent, type Place, START, watching } from "../build/place.ts";
import { isColour } from "./cues.ts";
import { before, means, oneOf, p, run } from "./pattern.ts";
import { lead, loose } from "./phrase.ts";
import { boundary, number } from "./terms.ts";
import { wordSet } from "./words.ts";

function remedyTaken({ definition }: Draft): Place {
  return { ...START, when: [{ type: "remedy", remedy: definition.remedies.at(-1)?.id ?? refuse() }] };
}

const PREPARATIONS = wordSet("potion elixir tea antidote salve ointment tincture poultice brew draught tonic remedy");
const JOINERS = wordSet("and or ;");
const words = run(
  (next, first) =>
    (isColour(next) || PREPARATIONS.has(next.word) || next.word === "healing") &&
    next.word !== ";" &&
    !(first && JOINERS.has(next.word)),
);
const preparation = means(
  p`${run((next) => isColour(next) && !JOINERS.has(next.word), 2)} ${before((next) => PREPARATIONS.has(next?.word ?? ""))} ${words}|${before((next) => PREPARATIONS.has(next?.word ?? "") && !!next?.article?.startsWith("a"))} ${words}`,
  (_, source) => (/^an? /i.test(source) ? source : undefined),
);
const atEnd = oneOf(
  boundary,
  before((next) => /^(?:cur|can|will)$/.test(next?.word ?? "")),
);
const remedy = means(
  p`(using|[by] (drinking|eating|consuming|applying|ingesting|chewing)) ${words} ${atEnd}|[by|with] ${preparation} ${atEnd}`,
  ([a, , b], source) => (/^(?:drink|eat|consume|apply|ingest|chew|use)s?\b/i.test(source) ? undefined : (a ?? b)),
);

export const REMEDIES = [
  lead("trigger", p`(when|once) (consumed|drunk|applied|eaten)`, (draft) => remedyTaken(draft)),
  lead("trigger", p`after ${number} dose`, (draft, _, [doses]) => {
    const taken = remedyTaken(draft);
    const outcomes = outcomesWhen(draft, taken.when ?? []);
    const id = counter(draft, freshName(draft, "doses"), { label: "Dose count" });
    // The sentence that named the remedy made one dose the cure.
    if (outcomes.at(-1)?.type !== "end") refuse();
    outcomes.splice(-1, 1, { type: "add", counter: id, by: 1 });
    return watching(atLeast(id, doses));
  }),
  loose(
    lead("trigger", remedy, (draft, place, text, { act: next }) => {
      const { remedies } = draft.definition;
      const id = `remedy${remedies.length + 1}`;
      const cures = /\b(?:cure[sd]?|curable|removed|treated|treatment|recovery)\b/i.test(draft.sentence);
      if (next.act !== "ending" || isEvent(place) || !cures) refuse();
      const name = text.replace(/^.* (?:called|known as) |^(?:an?|the) /i, "").replace(/,? (?:which|that) .*/, "");
      append(draft, remedies, { id, label: asLabel(name) });
      return { stage: place.stage, while: place.while, when: [{ type: "remedy", remedy: id }] };
    }),
  ),
];
