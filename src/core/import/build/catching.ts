// Recognises the sentences that say how a disease is caught: "<any cause> must save or become infected".
import { clausesOf } from "../grammar/clauses.ts";
import { catches } from "../grammar/facts.ts";
import { type Input, type Match, means, p, type Pattern } from "../grammar/pattern.ts";
import { readingsOf } from "../grammar/readings.ts";
import { makes, saveTerms } from "../grammar/saves.ts";
import { illness, number, sufferer, thatSave } from "../grammar/terms.ts";
import { playClauses } from "./clauses.ts";
import { type Draft, refuse } from "./draft.ts";
import { addCause, addExposure } from "./exposure.ts";
import type { Place } from "./place.ts";
import type { SaveTerms } from "./saves.ts";
import type { Context } from "./sentence.ts";

export const CATCHES =
  /\b(?:(?:becomes?|be|is|are|becoming|being|gets?)(?: also)? (?:infected|infested|diseased|afflicted|cursed)|contract(?:s|ing)?|catch(?:es|ing)? (?:the |this )?(?:disease|contagion|illness|infection|it)|against (?:the )?disease|fail and|to (?:avoid|resist) (?:the )?(?:disease|infection))\b/i;
const ON_FAILURE =
  /^(?:on a fail|if (?:it|the \w+|they|you|the saving throw) fails?|(?:up)?on fail|(?:first )?fail|a creature that fails|those who fail|a failure)/i;
export const catchesOnFailure = (text: string): boolean => ON_FAILURE.test(text) && CATCHES.test(text);
const AMENDS_SAVE = /\d|\b(?:advantage|disadvantage|instead|dc|plus|save|saving|check)\b|\+/i;
const LASTS = /\b(?:cursed|infected|diseased)\b[^,;]{0,40}\b(?:for \w+ \w+|until\b.*|\d+ \w+) ?\($/i;
const UNTIL_CURED = /\bor\b.*\buntil (?:the (?:disease|contagion)|cured)/i;
const OF_THE_COURSE = /^(?:at the end|after (?:each|every)|every|each (?:day|time)|while|until)\b/i;
/** A cause with no save is a whole relative clause, or the target of an attack. */
const PLAIN_CAUSE = /^(?:(?:(?:an?|any|each) \w+|those|anyone) (?:that|who) \w+ \w+|if the target is an? \w+,? it $)/i;
const HEDGED =
  /\b(?:not|never|no|can't|cannot|can|may|might|chance|immune|advantage|disadvantage|dc|while)\b|n't|%|\b(?:to|of|from|before|after|it|that) $/i;

const exposureSave = means(
  p`${makes} (${saveTerms}|dc ${number}) [against ${illness}|to (avoid|resist) ${illness}|to resist|negate [${illness}]] | [also] make ${thatSave}`,
  ([, terms, dc]): { terms?: SaveTerms } => ({ terms: terms ?? (dc ? { dc } : undefined) }),
);

function firstMatch<Value>(pattern: Pattern<Value>, input: Input): (Match<Value> & { start: number }) | undefined {
  const start = input.tokens.findIndex((_, at) => pattern(input, at).length);
  const [longest] = start < 0 ? [] : pattern(input, start).toSorted((a, b) => b.end - a.end);
  return longest && { ...longest, start };
}

function isAboutCatching(
  draft: Draft,
  input: Input,
  context: Context,
  save: Match<{ terms?: SaveTerms }> & { start: number },
): boolean {
  const { text, tokens } = input;
  const rest = text.slice(tokens[save.start]?.start);
  const fresh = !draft.definition.exposure.save;
  const ofPatient = sufferer(input, 0).length > 0 || OF_THE_COURSE.test(text);
  if (!save.value.terms)
    return !fresh && !ofPatient && draft.save === "exposure" && /\balso\b/i.test(text) && save.start > 3;
  if (CATCHES.test(rest)) return !ofPatient || !/against (?:the )?disease/i.test(rest);
  if (/\bnegates\b/i.test(rest)) return CATCHES.test(text) || /: infected\b/i.test(text);
  const { next } = context;
  if (ON_FAILURE.test(next) && (CATCHES.test(next) || (fresh && !ofPatient && /^first/i.test(next)))) return true;
  return !ofPatient && (context.aboutExposure || (fresh && UNTIL_CURED.test(rest)));
}

/** Plays the rest of the sentence as what comes of being infected. */
function playFailure(draft: Draft, input: Input, from: number, home: Place): Place {
  const [first, ...others] = clausesOf(readingsOf(input, from)[input.tokens.length]) ?? refuse();
  return playClauses(draft, first ? [{ ...first, joint: "or" }, ...others] : [], home, home, true);
}

function playWithoutSave(draft: Draft, input: Input, { home }: Context): Place | undefined {
  const found = firstMatch(catches, input);
  const cause = input.text.slice(0, input.tokens[found?.start ?? 0]?.start);
  if (!found || !PLAIN_CAUSE.test(cause) || (HEDGED.test(cause) && !/^if the target/i.test(cause))) return undefined;
  // Beside a save, it would be a way of catching the disease that allows none.
  if (draft.definition.exposure.save && !/\bfails?\b/i.test(cause)) refuse();
  if (/\b(?:that|who) fails? (?:the|this|its) sav\w+(?: throw)? $/i.test(cause)) return undefined;
  addCause(draft, input, [0, found.start]);
  return playFailure(draft, input, found.start, home);
}

/** Unless `whole`, it takes only the cause and the save. Returns nothing for a sentence of another kind. */
export function playCatching(draft: Draft, input: Input, context: Context, whole: boolean): Place | undefined {
  const { text, tokens } = input;
  const save = firstMatch(exposureSave, input);
  if (!save) return whole ? playWithoutSave(draft, input, context) : undefined;
  if (!isAboutCatching(draft, input, context, save)) return undefined;
  if (/\bDC ?\d/i.test(text.slice(0, tokens[save.start]?.start))) refuse();

  // A 2024 stat block names its targets after the DC.
  const targetsLast =
    !save.start && /^(?:each|any|one) creature\b/i.test(text.slice(tokens[save.end]?.start ?? text.length));
  addExposure(draft, input, targetsLast ? [save.end, tokens.length] : [0, save.start], save.value.terms);
  // "Each creature that fails a DC 12 save is infected" names the failure before the save.
  const failed = tokens[save.start - 1]?.word === "fail";
  if (failed && whole) return playFailure(draft, input, save.end, context.home);
  // In "cursed for 5 days (DC 13 negates)" the words before the save hold a rule.
  if (whole && LASTS.test(text.slice(0, tokens[save.start]?.start))) refuse();
  if (targetsLast || save.end === tokens.length) return context.home;
  const amended = tokens[save.end]?.word !== "or" && AMENDS_SAVE.test(text.slice(tokens[save.end]?.start));
  if (!whole) return amended ? refuse() : { ...context.home, lost: true };
  const clauses = clausesOf(readingsOf(input, save.end)[tokens.length]) ?? refuse();
  return playClauses(draft, clauses, context.home, context.home, true);
}
