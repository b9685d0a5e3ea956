// Plays one sentence into a draft: all of it, or by a Refusal none.
import { type Clause, clausesOf } from "../grammar/clauses.ts";
import { type Input, means, p } from "../grammar/pattern.ts";
import { type Lead, LEAD_KINDS } from "../grammar/phrase.ts";
import { onResult } from "../grammar/results.ts";
import { makes, saveTerms } from "../grammar/saves.ts";
import { illness, number, sufferer, thatSave } from "../grammar/terms.ts";
import { type Draft, refuse } from "./draft.ts";
import { addExposure } from "./exposure.ts";
import { isEvent, outside, type Place } from "./place.ts";
import type { SaveTerms } from "./saves.ts";

export interface Context {
  /** The part of the course that the paragraph is about. */
  home: Place;
  /** Where the sentence before this one left off. */
  last: Place;
  /** The sentence after this one. */
  next: string;
  /** It stands under a label such as "Transmission". */
  aboutExposure: boolean;
}

function moved(draft: Draft, place: Place, leads: Lead[], { act }: Clause): Place {
  const ordered = LEAD_KINDS.flatMap((kind) => leads.filter(({ lead }) => lead === kind));
  const count = (kind: Lead["lead"]): number => leads.filter(({ lead }) => lead === kind).length;
  // One rule has one trigger and one branch, and a second would be dropped.
  if (count("trigger") + count("result") > 1 || count("delay") > 1) refuse();
  return ordered.reduce((from, lead) => lead.move(draft, from, act), place);
}

/** Where a clause starts that opens a sentence or follows a semicolon. */
function freshStart(clause: Clause, home: Place, last: Place): Place {
  const leads = [...clause.opening, ...clause.closing.flat()];
  const located = leads.some(({ lead }) => lead === "trigger" || lead === "result" || lead === "delay");
  if (!isEvent(last))
    return { ...(last.timed || last.lost ? last : home), result: undefined, span: undefined, while: [] };
  if (located || clause.act.act === "fact" || clause.act.act === "edge") return home;
  if (clause.act.act === "echo" || clause.links.includes("also")) return { ...last, span: undefined };
  // It may go on from the event before it, or be true all along.
  return { ...home, lost: !clause.links.includes("patient") };
}

function playClauses(draft: Draft, clauses: Clause[], home: Place, from: Place, carryOn = false): Place {
  let place = from;
  let afterSave = carryOn;
  for (const [index, clause] of clauses.entries()) {
    const { joint, opening, closing, act } = clause;
    if ((!index && !carryOn) || joint === ";") place = freshStart(clause, home, place);
    if (joint === "or") place = afterSave ? onResult(draft, place, "fail") : refuse();
    else if (joint === "and" && opening.some(({ lead }) => lead === "trigger") && !place.result) place = outside(place);
    place = moved(draft, place, opening, clause);

    for (const leads of closing) {
      const own = moved(draft, place, leads, clause);
      // A result is the only thing that may follow a save in its own event without saying so.
      if (
        afterSave &&
        index &&
        !own.result &&
        act.act !== "edge" &&
        own.when === place.when &&
        !opening.length &&
        act.act !== "ending"
      )
        refuse();
      const after = act.apply(draft, own);
      const carries = act.act === "onset" || act.act === "save" || act.act === "colour" || index === clauses.length - 1;
      place = after ?? (carries ? own : place);
    }
    afterSave = act.act === "save" || (afterSave && act.act === "edge");
  }
  return place;
}

const CATCHES =
  /\b(?:(?:becomes?|be|is|are|becoming|being)(?: also)? (?:infected|diseased|afflicted|cursed)|contract(?:s|ing)?|catch(?:es|ing)?|against (?:the )?disease|fail and|to avoid (?:the )?(?:disease|infection))\b/i;
const CATCHES_NEXT =
  /^(?:on a fail|if (?:it|the \w+|they) fails?|(?:first )?fail|a creature that fails|those who fail)/i;
const LASTS = /\bor\b.*\buntil (?:the (?:disease|contagion)|cured)/i;

const exposureSave = means(
  p`${makes} (${saveTerms}|dc ${number}) [against ${illness}|to (avoid|resist) ${illness}] | [also] make ${thatSave}`,
  ([, terms, dc]): { terms?: SaveTerms } => ({ terms: terms ?? (dc ? { dc } : undefined) }),
);

/** Reads the sentence as "<any cause> must save or become infected", if that is what it says. */
function playExposure(draft: Draft, input: Input, context: Context): Place | undefined {
  const { text, tokens } = input;
  const start = tokens.findIndex((_, at) => exposureSave(input, at).length);
  const save = exposureSave(input, start).toSorted((a, b) => b.end - a.end)[0];
  if (!save) return undefined;
  const { terms } = save.value;
  const rest = text.slice(tokens[start]?.start);
  const fresh = !draft.definition.exposure.save;
  const aboutPatient =
    sufferer(input, 0).length > 0 ||
    /^(?:at the end|after (?:each|every)|every|each (?:day|time)|while|until)\b/i.test(text);
  const said =
    CATCHES.test(rest) ||
    (CATCHES_NEXT.test(context.next) &&
      save.end === tokens.length &&
      (CATCHES.test(context.next) || (fresh && !aboutPatient && /^first/i.test(context.next))));
  const implied = terms
    ? (fresh && LASTS.test(rest)) || context.aboutExposure
    : !fresh && draft.save === "exposure" && /\balso\b/i.test(text) && start > 3;
  const again = !fresh && aboutPatient && /against (?:the )?disease/i.test(rest);
  if (again || !((said && terms) || (implied && !aboutPatient))) return undefined;
  if (/\bDC ?\d/i.test(text.slice(0, tokens[start]?.start))) refuse();

  addExposure(draft, input, start, terms);
  if (save.end === tokens.length) return context.home;
  const clauses = clausesOf(input, save.end) ?? refuse();
  return playClauses(draft, clauses, context.home, context.home, true);
}

/** Returns where the sentence leaves off. */
export function playSentence(draft: Draft, input: Input, context: Context): Place {
  return (
    playExposure(draft, input, context) ?? playClauses(draft, clausesOf(input) ?? refuse(), context.home, context.last)
  );
}
