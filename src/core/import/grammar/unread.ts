// A clause that is left to the GM, so that the rest of its sentence can still be played.
import { leave } from "../build/draft.ts";
import { addSymptoms, mayBeSymptom } from "../build/symptoms.ts";
import { isDescription } from "./cues.ts";
import { MAX_TOKENS } from "./input.ts";
import { type Input, type Match, sourceOf } from "./pattern.ts";
import type { Act, Phrase } from "./phrase.ts";
import { BODY } from "./terms.ts";
import type { Token } from "./words.ts";

const LOOSENESS = 10;

export const unreadAct = (words: string): Act => ({
  act: "unread",
  apply: (draft, place) => leave(draft, words, place),
});

function closesClause({ tokens }: Input, end: number): boolean {
  const next = tokens[end];
  if (!next || next.word === ";" || next.word === "and") return true;
  if (next.word === "on" && /^(?:fail|succe)/.test(tokens[end + 1]?.word ?? "")) return true;
  return next.pause && !next.bracketed && !tokens[end - 1]?.bracketed;
}

/** Who else is there, and what the patient no longer has, is more than a description. */
const MORE_THAN_COLOUR =
  /^(?:an?|if|when|while|after|before|once)\b|\b(?:creatures?|others?|all(?:y|ies)|use of|los[et]s?)\b(?!'s| weight)/i;

const describes = (tokens: Token[], words: string): boolean =>
  isDescription(tokens) && tokens.some(({ word }) => BODY.has(word)) && !MORE_THAN_COLOUR.test(words);

/** Words about the body, beside a clause that has one, are only what the patient shows. */
const describing = (words: string): Act => ({
  act: "unread",
  apply(draft, place) {
    if (draft.accompanied && mayBeSymptom(draft, place, words)) addSymptoms(draft, place, words);
    else leave(draft, words, place);
  },
});

export function unread(input: Input, at: number): Match<Phrase>[] {
  const matches: Match<Phrase>[] = [];
  for (let end = at + 1; end <= Math.min(input.tokens.length, at + MAX_TOKENS); end++)
    if (closesClause(input, end)) {
      const words = sourceOf(input, at, end);
      const toAct = describes(input.tokens.slice(at, end), words) ? describing : unreadAct;
      matches.push({ end, value: { ...toAct(words), looseness: LOOSENESS } });
    }
  return matches;
}
