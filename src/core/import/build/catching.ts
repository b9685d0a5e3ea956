// Recognises the sentences that say how a disease is caught: "<any cause> must save or become infected".
import { catches } from "../grammar/acts/facts.ts";
import { makes, saveCall } from "../grammar/acts/saves.ts";
import { type Clause, clausesOf } from "../grammar/clauses.ts";
import { isColour } from "../grammar/cues.ts";
import { wordSet } from "../grammar/words.ts";
import { number } from "../grammar/numbers.ts";
import {
  after,
  before,
  type Input,
  type Match,
  means,
  oneOf,
  p,
  type Pattern,
  sourceOf,
  token,
  unless,
} from "../grammar/pattern.ts";
import { isLink, type Placed } from "../grammar/phrase.ts";
import { readingOf } from "../grammar/readings.ts";
import { ability, illness, sufferer, who } from "../grammar/terms.ts";
import { unreadAct } from "../grammar/unread.ts";
import { type Draft, leave, refuse } from "./draft.ts";
import { addCause, addExposure } from "./exposure.ts";
import type { SaveTerms } from "./saves.ts";
import type { Context } from "./sentence.ts";

export interface Catching {
  /** Sets up the cause and the save. */
  play(draft: Draft): void;
  /** What comes of the save. */
  clauses: Clause[];
}

export const CATCHES =
  /\b(?:(?:becomes?|be|is|are|becoming|being|gets?)(?: also| \w+ly)? (?:infected|infested|diseased|afflicted|cursed)|contract(?:s|ing)?|catch(?:es|ing)? (?:the |this )?(?:disease|contagion|illness|infection|it)|against (?:the )?(?:disease|infection)|fail and|fall(?:s|ing)? (?:ill|sick)|or (?:catch|develop (?:this|it))|comes? down with|(?:succumbs? to|suffers?|gains?) (?:the|this) (?:disease|following effects)|to (?:avoid|resist|prevent) (?:the )?(?:disease|infection|contagion))\b/i;
const ON_FAILURE =
  /^(?:on a fail|if (?:it|the \w+|they|you|the saving throw) fails?|(?:up)?on fail|(?:first )?fail|(?:(?:a|any) \w+|anyone|someone) (?:that|who) fails|those (?:who|that) fail|a failure)/i;
export const catchesOnFailure = (text: string): boolean => ON_FAILURE.test(text) && CATCHES.test(text);
/** "It is contracted by failing a…" */
const failsToCatch = (cause: string): boolean =>
  (CATCHES.test(cause) || /\b(?:contracted|spreads?|infects)\b/i.test(cause)) &&
  /\b(?:fail\w*|unless)\b[^,]*$/i.test(cause);
const CAUSAL = wordSet("each per once when after within day week hour foot if prevent other");
const RECURS =
  /\b(?:long rest|of its turns|recover|cure[sd]?|identif|diagnos|(?:infected|diseased|afflicted) \w+ (?:must|makes|can))/i;
const ANYONE =
  /\b(?:(?:an?|any|each|every) (?:\w+ )?(?:creature|character|humanoid|beast|giant|person)|anyone|anybody|those|creatures|characters|humanoids|whoever)\b|^if you\b|\b(?:contracted|caught)\b/i;
const AMENDS_SAVE = /\+|\b(?:instead|dc|plus)\b/i;
const LASTS = /\b(?:cursed|infected|diseased)\b[^,;]{0,40}\b(?:for \w+ \w+|until\b.*|\d+ \w+) ?\($/i;
const HOLDS_RULE = /\b(?:automatic|symptoms|immune|(?:dis)?advantage|incubat\w+)\b|\dd\d+ (?:minute|hour|day|week)/i;
const UNTIL_CURED = /\bor\b.*\buntil (?:the (?:disease|contagion)|cured)/i;
const OF_THE_COURSE =
  /^(?:at the (?:end|start)|after (?:each|every|\d)|every|each (?:day|time|hour|morning)|daily|while|until|(?:once|when) (?:infected|symptoms))\b|\blong rest\b.{0,9}, (?:it|the|an infected)/i;
/** A cause with no save is a whole relative clause, or the target of an attack. */
const PLAIN_CAUSE = /^(?:(?:an?|any|each) \w+|those|anyone) (?:that|who) \w+ \w+/i;
const HEDGED =
  /\b(?:not|never|no|can't|cannot|can|may|might|chance|immune|advantage|disadvantage|dc|while)\b|n't|%|\b(?:to|of|from|before|after|it|that) $/i;

const exposureSave = oneOf<SaveTerms>(
  means(p`${saveCall} [to (avoid|resist|prevent) ${illness}|negate [${illness}]]`, ([terms]) => terms),
  means(
    p`[${makes}] dc ${number} ${unless(p`[${ability}] [${token(() => true)}] [ability|skill] check`)} [negate]`,
    ([, dc]) => ({ dc }),
  ),
  means(p`${after((last) => !last)} ${ability} ${number} ${before((next) => !next)}`, ([, name, dc]) => ({
    dc,
    ability: name,
  })),
  means(p`dc ${number} ${ability} [save] negate`, ([dc, name]) => ({ dc, ability: name })),
);
const namedCatch = p`[${who}] ${catches} [with|by] ${illness}`;
type Found<Value> = Match<Value> & { start: number };

function firstMatch<Value>(pattern: Pattern<Value>, input: Input): Found<Value> | undefined {
  const start = input.tokens.findIndex((_, at) => pattern(input, at).length);
  const [longest] = start < 0 ? [] : pattern(input, start).toSorted((a, b) => b.end - a.end);
  return longest && { ...longest, start };
}

/** "Or suffer from frostbite" is only known by the disease's name. */
const catchesNamed = (input: Input, from: number): boolean =>
  input.tokens.some(({ word }, at) => at >= from && word === "or" && namedCatch(input, at + 1).length > 0);

function isAboutCatching(draft: Draft, input: Input, context: Context, save: Found<SaveTerms>): boolean {
  const [{ definition, save: known }, { text, tokens }] = [draft, input];
  const [cause, rest] = [text.slice(0, tokens[save.start]?.start), text.slice(tokens[save.start]?.start)];
  const fresh = !definition.exposure.save;
  const ofPatient = sufferer(input, 0).length > 0 || OF_THE_COURSE.test(cause);
  if (!save.value.dc)
    return (
      !fresh &&
      !ofPatient &&
      save.start > 3 &&
      ((known === "exposure" && /\balso\b/i.test(text)) ||
        (/\bor (?:also )?(?:become|be|contract)/i.test(rest) && CATCHES.test(rest)))
    );
  if (CATCHES.test(rest) || catchesNamed(input, save.end))
    return (
      !(ofPatient || (!fresh && !/\b(?:that|who|exposed)\b/i.test(cause))) ||
      !/against (?:the )?(?:disease|infection)/i.test(rest)
    );
  if (/\bnegates\b/i.test(rest))
    return context.field === "exposure" || CATCHES.test(text) || /: infected\b/i.test(text);
  if (failsToCatch(cause)) return !ofPatient;
  const { next } = context;
  if (
    ON_FAILURE.test(next) &&
    (CATCHES.test(next) ||
      /\b(?:afflicted|infected) (?:by|with)\b/i.test(next) ||
      (fresh && !ofPatient && /^first/i.test(next)))
  )
    return true;
  if (ofPatient) return false;
  if (context.field === "exposure") return true;
  // A write-up's first save is the one to catch it, unless the text has come to the patient by then.
  const begun = draft.size > 0 || !!context.field || context.home.stage.length > 0 || !!definition.incubation;
  const opens =
    !context.monster &&
    (ANYONE.test(text) ? !draft.size && context.field !== "effects" : !begun) &&
    !RECURS.test(text) &&
    !/^(?:it|they|he|she|you|the \w+) (?:must )?$/i.test(cause);
  return (
    fresh &&
    (opens || UNTIL_CURED.test(rest) || /\bexposed\b/i.test(cause) || /^(?:\w+,? ){0,3}DC ?\d+\.?$/i.test(text))
  );
}

const leftOver = (words: string, joint?: "or"): Clause[] => [
  { joint, links: [], opening: [], act: unreadAct(words), closing: [[]], text: words, words, lost: !joint },
];

/** Reads the rest of the sentence as if a save stood before it. */
function clausesAfter(input: Input, from: number, failed: boolean): Clause[] {
  if (from === input.tokens.length) return [];
  const save: Placed = { act: "save", apply() {}, pause: false, from, to: from };
  const opening: Placed[] = failed ? [save, { link: "or", pause: false, from, to: from }] : [save];
  const phrases = readingOf(input, from, opening);
  const rest = sourceOf(input, from, input.tokens.length);
  // "DC 12 Constitution save, fail and a day later…"
  if (
    phrases?.[0]?.pause &&
    ("lead" in phrases[0] || (isLink(phrases[0], "and") && phrases[1] && "lead" in phrases[1]))
  )
    return clausesOf(input, phrases) ?? leftOver(rest);
  const [first, ...others] = clausesOf(input, phrases && [...opening, ...phrases]) ?? [];
  if (!first) return leftOver(rest);
  // When the save is made is part of the cause, which the GM judges.
  return first.closing.flat().some(({ lead }) => lead !== "trigger" && lead !== "state") ? leftOver(rest) : others;
}

function withoutSave(draft: Draft, input: Input): Catching | undefined {
  const found = firstMatch(catches, input);
  const cause = input.text.slice(0, input.tokens[found?.start ?? 0]?.start);
  const struck = /^(?:hit: .*, and the target |if the target is an? \w+,? it )$/i.test(cause);
  if (!found || (!struck && (!PLAIN_CAUSE.test(cause) || HEDGED.test(cause)))) return undefined;
  // Beside a save, it would be a way of catching the disease that allows none.
  const elsewhere = /\bfails? .*\bagainst\b/i.test(cause);
  if (!elsewhere && (draft.definition.exposure.save ?? /\bsav(?:e|ing)\b/i.test(input.text))) return undefined;
  return {
    play: (copy) => void addCause(copy, input, [0, found.start]),
    clauses: clausesAfter(input, found.start, true),
  };
}

/** Nothing, for a sentence of another kind. */
export function catchingIn(draft: Draft, input: Input, context: Context): Catching | undefined {
  const { text, tokens } = input;
  const save = firstMatch(exposureSave, input);
  if (!save || !isAboutCatching(draft, input, context, save))
    return save?.value.dc ? undefined : withoutSave(draft, input);
  const [cause, rest] = [text.slice(0, tokens[save.start]?.start), text.slice(tokens[save.end]?.start ?? text.length)];
  // A 2024 stat block names its targets after the DC, and so may "by failing a save after touching it".
  const failed = tokens[save.start - 1]?.word === "fail" || (save.start < 3 && tokens[0]?.word === "unless");
  const namedLast =
    (!save.start && /^(?:each|any|one) (?:creature|humanoid|beast)\b/i.test(rest)) ||
    (failsToCatch(cause) && !/\bnegates\b/i.test(text));
  // With no rule after the save, the whole sentence is the cause.
  const onlyCause =
    !!rest &&
    !failed &&
    tokens.slice(save.end).every((next) => isColour(next) || CAUSAL.has(next.word)) &&
    !/^(?:or|and)\b/i.test(rest) &&
    !CATCHES.test(rest);
  // "Must save each hour that it spends there, or…"
  const goesOn = tokens.findIndex(
    ({ word, pause }, at) =>
      at > save.end &&
      (word === "or"
        ? catches(input, at + 1).length > 0
        : word === "to"
          ? tokens[at + 1]?.word === "avoid"
          : pause && catches(input, at).length > 0),
  );
  const or = goesOn < 0 ? tokens.length : goesOn;
  const timed =
    /^(?:each|every|at|after|when|whenever|for|upon|if|once|against)\b/i.test(rest) &&
    !/\bDC\b|advantage|\bfail|\bsucce/i.test(sourceOf(input, save.end, or)) &&
    (goesOn > 0 || !/\bor\b/i.test(rest));

  const causeLast = namedLast || (onlyCause && !timed);

  return {
    play(copy): void {
      if (/\bDC ?\d/i.test(cause) || (tokens[save.end]?.word !== "or" && AMENDS_SAVE.test(rest.slice(0, 12)))) refuse();
      addExposure(copy, input, causeLast ? [save.start && 0, tokens.length] : [0, timed ? or : save.start], save.value);
      // In "cursed for 5 days (DC 13 negates)" the words before the save hold a rule.
      if (LASTS.test(cause) || HOLDS_RULE.test(causeLast ? text : cause)) leave(copy, causeLast ? text : cause);
    },
    clauses: causeLast ? [] : clausesAfter(input, timed ? or : save.end, failed),
  };
}
