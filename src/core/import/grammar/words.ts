// Turns a sentence into tokens, so that the many ways of spelling one rule come out alike.

export interface Token {
  /** Lower case, stemmed, and the same for all its synonyms. */
  word: string;
  start: number;
  end: number;
  plural: boolean;
  /** The article that stood before it. Articles are not tokens, since terse stat blocks leave them out. */
  article?: string;
  /** A comma, colon, dash or bracket stood before it. */
  pause: boolean;
  bracketed: boolean;
}

const SYNONYMS: Record<string, string> = {
  be: "is are was were been being",
  have: "has having",
  it: "its they their them you your he she his her him itself themselves",
  creature: "victim character patient sufferer host subject individual person people pc player adventurer",
  infected: "diseased afflicted affected sick sickened stricken infested",
  disease: "illness sickness contagion affliction malady",
  this: "these those",
  each: "every",
  when: "whenever anytime",
  maximum: "max",
  minimum: "min",
  strength: "str",
  dexterity: "dex",
  constitution: "con",
  intelligence: "int",
  wisdom: "wis",
  charisma: "cha",
  foot: "feet ft",
  minute: "mins",
  go: "goes",
  repeat: "retry",
  advantage: "adv",
  disadvantage: "disadv",
  hour: "hr hrs",
  success: "successes",
  pass: "passes",
  die: "dies dying",
  gm: "dm",
};

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const CANONICAL = new Map([
  ...Object.entries(SYNONYMS).flatMap(([word, others]) => others.split(" ").map((other) => [other, word] as const)),
  ...NUMBERS.map((word, value) => [word, String(value)] as const),
]);

const COMPOUNDS: [string, RegExp][] = [
  ["save", /saving[ -]throws?/],
  ["hitdice", /hit (?:point )?(?:dice|die)/],
  ["hp", /hit[ -]?points?/],
  ["cannot", /can't|can not|can no longer|can never|(?:is|are|becomes?|be) (?:unable|not able|no longer able) to/],
  ["not", /(?:does|do|will)(?: not|n't)|won't/],
  ["disadvantage", /dis-advantage/],
  ["nonmagical", /non-magical/],
  ["it", /his or her|he or she/],
];

const DICE = String.raw`\d{0,3}d\d{1,3}(?: ?[+-] ?\d{1,3}(?!\d|d\d))?(?: ?[x×] ?\d{1,3}\b)?`;
const TOKEN = new RegExp(
  [
    ...COMPOUNDS.map(([, { source }]) => String.raw`\b(${source})\b`),
    String.raw`\b\d{1,3} ?\((${DICE})\)|\b(${DICE})(?![\p{L}\d])(?: \(\d{1,3}\))?`,
    String.raw`(?<![\p{L}\d])[+-]\d+(?![\p{L}\d])|\d+(?:[.,]\d+)+|\bdc(?=\d)|(?<=\d)-(?=\d)|'s\b|[\p{L}\d]+(?:'(?!s\b)\p{L}+)?| - |\S`,
  ].join("|"),
  "giu",
);

/** Endings that are part of the word, or whose loss would make it another word of the rules. */
const UNSTEMMED = /^(?:healing|during|nothing|morning|evening|lightning|.{1,3}|.*(?:ss|us))$/;

export function canonical(spelling: string): string {
  const lower = spelling.toLowerCase();
  const word = CANONICAL.get(lower) ?? CANONICAL.get(lower.replace(/(?<=.{4})s$/, "")) ?? lower;
  if (UNSTEMMED.test(word)) return word;
  return word.replace(/(?<=..)ies$/, "y").replace(/(?<=...)(?:ings?|es|e|s)$/, "");
}

export function tokensOf(sentence: string): Token[] {
  const tokens: Token[] = [];
  let article: string | undefined;
  let [pause, bracketed] = [false, false];
  for (const match of sentence.matchAll(TOKEN)) {
    const [text, ...groups] = match;
    const dice = groups.slice(COMPOUNDS.length).find(Boolean);
    if (text === "(" || text === ")") bracketed = text === "(";
    if (/^(?:an?|the)$/i.test(text)) article = text.toLowerCase();
    else if (/^(?:[,:()–—]| - )$/.test(text)) pause = true;
    else if (!/^(?:'s|['".!])$/i.test(text) && (text !== "-" || /\d/.test(sentence[match.index + 1] ?? ""))) {
      const compound = COMPOUNDS[groups.findIndex(Boolean)]?.[0];
      const word = dice?.toLowerCase().replaceAll(" ", "") ?? canonical(compound ?? text.replace("&", "and"));
      tokens.push({
        word,
        start: match.index,
        end: match.index + text.length,
        plural: /s$/i.test(text),
        article,
        pause,
        bracketed,
      });
      [article, pause] = [undefined, false];
    }
  }
  return tokens;
}

export function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/).map(canonical));
}

/** Puts the word "disease" in place of a disease's name. */
export function anonymous(tokens: Token[], name: string[]): Token[] {
  const result: Token[] = [];
  for (let at = 0, token; (token = tokens[at]); at++) {
    const named = name.length > 0 && name.every((word, offset) => tokens[at + offset]?.word === word);
    if (named) at += name.length - (tokens[at + name.length]?.word === canonical("disease") ? 0 : 1);
    result.push(named ? { ...token, word: canonical("disease"), end: tokens[at]?.end ?? token.end } : token);
  }
  return result;
}
