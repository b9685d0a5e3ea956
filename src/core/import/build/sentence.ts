// Plays one sentence into a draft: all of it, or failing that its opening, with a reminder in place of the rest.
import { clausesOf } from "../grammar/clauses.ts";
import type { Input } from "../grammar/pattern.ts";
import type { Act } from "../grammar/phrase.ts";
import { type Placed, readingsOf } from "../grammar/readings.ts";
import { playCatching } from "./catching.ts";
import { playClauses } from "./clauses.ts";
import { type Draft, refuse } from "./draft.ts";
import { addOutcome, isEvent, type Place } from "./place.ts";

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

/** Returns where the sentence leaves off. */
export function playSentence(draft: Draft, input: Input, context: Context): Place {
  return (
    playCatching(draft, input, context, true) ??
    playClauses(draft, clausesOf(readingsOf(input, 0)[input.tokens.length]) ?? refuse(), context.home, context.last)
  );
}

/** Words that would change the opening itself, were they to come after it. */
const AMENDS = /\b(?:advantage|disadvantage|instead|except|unless|only|if|each|every|dc)\b/i;

/** Whether these phrases only say when: they lead up to an act, or to a save's "or". */
function isOpening(phrases: Placed[], { text, tokens }: Input, end: number): boolean {
  const acts = phrases.flatMap((phrase) => ("act" in phrase ? phrase.act : []));
  const last = phrases.at(-1);
  const rest = text.slice(tokens[end]?.start);
  if (acts.join() === "save")
    return !!last && "link" in last && last.link === "or" && !/\b(?:instead|dc)\b/i.test(rest);
  if (acts.join() === "onset")
    return !!last && "link" in last && last.link === "and" && !AMENDS.test(rest) && !/\d/.test(rest);
  const timed = phrases.some((phrase) => "lead" in phrase && phrase.lead !== "state" && phrase.lead !== "span");
  const closed =
    tokens[end]?.pause ||
    phrases.some((phrase, at) => (at && phrase.pause) || ("lead" in phrase && phrase.lead === "result"));
  return (
    !acts.length &&
    timed &&
    !!closed &&
    !/^(?:or|and|against)\b/i.test(rest) &&
    !phrases.some(({ looseness }) => looseness)
  );
}

/** Sets up the save or the moment that a sentence opens with. Says whether the reminder has been put there. */
export function playOpening(draft: Draft, input: Input, context: Context): { place: Place; reminded: boolean } {
  const caught = playCatching(draft, input, context, false);
  if (caught) return { place: caught, reminded: false };

  const readings = readingsOf(input, 0);
  const end = readings.findLastIndex(
    (phrases, at) => !!phrases && at < input.tokens.length && isOpening(phrases, input, at),
  );
  let reminded = false;
  const reminder: Act = {
    act: "reminder",
    apply(_, place): void {
      if (place.result?.save === "exposure" || !(isEvent(place) || place.stage.length)) return;
      addOutcome(draft, { ...place, span: undefined }, { type: "note", text: draft.sentence });
      // The GM should know of a cure before anyone tries it.
      reminded = !place.cures;
    },
  };
  const clauses = clausesOf([...(readings[end] ?? refuse()), { ...reminder, pause: true }]) ?? refuse();
  return { place: playClauses(draft, clauses, context.home, context.last), reminded };
}
