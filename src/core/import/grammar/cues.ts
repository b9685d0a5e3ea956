// Tells rules from colour. In doubt a word counts as a rule: a needless reminder costs less than a lost rule.
import { type Token, wordSet } from "./words.ts";

const MECHANICS = wordSet(`
  dc point save check roll rolled reroll damage hp hitdice exhaustion exhausted advantage disadvantage penalty bonus modifier
  score speed ac initiative proficiency proficient concentration concentrate slot cantrip action reaction round
  strength dexterity constitution intelligence wisdom charisma severity stage fail failed failure succeed success successful
  blinded charmed deafened frightened grappled incapacitated invisible paralyzed paralysed petrified poisoned prone
  restrained stunned unconscious immune immunity resistance resistant vulnerable vulnerability darkvision
  halved doubled half double twice reduced reduce decrease cumulative percent % gm`);

const RULES = wordSet(`
  cannot must unable compelled forced attack spell cast rest cure cured curable incurable remedy antidote dose recover
  recovery regain heal healed healing restoration restore restored die dead death kill killed slain fatal rise reanimate
  transform transformed madness insane confusion coma comatose blind blindness deaf deafness mute paralysis condition
  minute hour day week month year tenday daily dawn dusk midnight foot mile level permanent permanently automatically
  benefit stealth perception athletics acrobatics medicine alignment table random randomly suppress suppressed
  inability urge instead nonmagical compulsion lycanthropy suffocate drown sunlight
  slowed confused dazed berserk hostile flee ablaze ignite teleport teleported explode dissolve perish expire immobile disintegrate
  remove removed treated treatment require prevent lose gain last end increase contagious susceptible`);

/** These narrow a rule, so they may never pass as colour in a sentence that is understood. */
const QUALIFIERS = wordSet(`
  if unless when while until except only not no never instead otherwise each per either but however although
  though provided long well soon may might can could chance before after within during once again against than
  without curse effect magic magical normal usual other another same additional extra`);

/** Marks a later part of the course, whose effects must not be read as the first ones. */
const LATER = wordSet(
  "later eventually final finally late advanced progress untreated worsen severe phase next then soon rare",
);

const isNumber = (sentence: string, { word, start }: Token): boolean =>
  /\d/.test(word) && /[\dd+-]/i.test(sentence[start] ?? "");

export const isMechanical = ({ word }: Token): boolean => MECHANICS.has(word) || /\d/.test(word);

export const isColour = (token: Token): boolean =>
  !isMechanical(token) && !RULES.has(token.word) && !QUALIFIERS.has(token.word);

export function statesRules(sentence: string, tokens: Token[]): boolean {
  return (
    tokens.some((token) => MECHANICS.has(token.word) || RULES.has(token.word) || isNumber(sentence, token)) ||
    /\b(?:(?:creature|victim|target|character|host|it|they|you) (?:can|may|will) (?!be (?:found|seen))|only (?:affect|infect)|(?:affect|infect|target|afflict)s? (?:only|mainly|\w+oids|beasts|giants|undead)|can (?:still|also) be|becomes? an? \w+ (?:\w+ )?creature|controls? (?:of )?(?:the|its) (?:body|host)|if (?:it|they|you|the \w+) pass(?:es)?,|no longer|no symptoms|unaffected|counts as|only one|can (?:only )?(?:affect|infect)|no effect|lay on hands|\bwish\b|remove curse)/i.test(
      sentence,
    )
  );
}

export const looksAhead = (tokens: Token[]): boolean => tokens.some(({ word }) => LATER.has(word));
