// Plays one sentence into a draft. A clause that can't be played is left to the GM, if the others stand without it.
import { type Clause, clausesOf } from "../grammar/clauses.ts";
import type { Input } from "../grammar/pattern.ts";
import { readingOf } from "../grammar/readings.ts";
import { unreadAct } from "../grammar/unread.ts";
import type { Field } from "../layout/labels.ts";
import { catchingIn } from "./catching.ts";
import { playClauses } from "./clauses.ts";
import { attempt, type Draft, Refusal } from "./draft.ts";
import type { Place } from "./place.ts";

export interface Context {
  /** The part of the course that the paragraph is about. */
  home: Place;
  /** Where the sentence before this one left off. */
  last: Place;
  /** The sentence after this one. */
  next: string;
  /** What its label, such as "Transmission", says it is about. */
  field?: Field;
  /** It is a monster's, whose saves need not be the disease's. */
  monster: boolean;
}

export interface Played {
  draft: Draft;
  /** Where the sentence leaves off. */
  place: Place;
}

/** The clauses with less to read, from the one that was refused on. Nothing, if none would be left. */
function yielding(clauses: Clause[], at: number, afterSave: boolean): Clause[] | undefined {
  const [clause, previous] = [clauses[at], clauses[at - 1]];
  if (!clause) return undefined;
  const rest = (from: Clause[]): string =>
    from
      .map(({ text }) => text)
      .join("")
      .replace(/^[\s,;]*(?:and |or )?|[\s.,;]*$/g, "");
  const alternative = clause.joint === "or" && !(previous ? previous.act.act === "save" : afterSave);
  const amends =
    !clause.joint && (["echo", "edge", "fact", "limit"].includes(clause.act.act) || previous?.act.act === "save");
  // Neither side of a choice stands alone, and nor does a rule without what amends it.
  const from = previous && (alternative || amends || /^\W*but\b/i.test(clause.text)) ? at - 1 : at;
  const first = clauses[from] as Clause;
  const bare = first.act.act === "unread" && from === at;
  if (bare && !first.opening.length)
    return from
      ? yielding(
          clauses
            .with(from - 1, { ...(clauses[from - 1] as Clause), text: rest(clauses.slice(from - 1)) })
            .slice(0, from),
          from - 1,
          afterSave,
        )
      : undefined;
  // What hangs on a save or on a lead goes with it.
  const to =
    bare || from < at || first.act.act === "save" || (!from && /^(?:as|with)\b/i.test(first.words))
      ? clauses.length
      : at + 1;
  const words = to > from + 1 || bare ? rest(clauses.slice(from, to)) : first.words;
  const left: Clause = { ...first, opening: bare ? [] : first.opening, act: unreadAct(words), closing: [[]], words };
  return clauses.toSpliced(from, to - from, bare ? { ...left, links: [], lost: true } : left);
}

export function playSentence(from: Draft, input: Input, context: Context): Played | undefined {
  const catching = catchingIn(from, input, context);
  const { home } = context;
  let clauses = catching ? catching.clauses : clausesOf(input, readingOf(input, 0));
  while (clauses) {
    const tried = clauses;
    const played = attempt(from, (draft) => {
      catching?.play(draft);
      return playClauses(draft, tried, home, catching ? home : context.last, !!catching);
    });
    if (!(played instanceof Refusal)) return { draft: played.draft, place: played.value };
    clauses = yielding(clauses, played.clause ?? -1, !!catching);
  }
  return undefined;
}
