// The nouns of the rules: numbers, times, creatures, abilities and the like.
import type { Formula } from "../../formula.ts";
import type { Stat } from "../../schema/outcomes.ts";
import type { Duration } from "../../schema/values.ts";
import { DAMAGE_TYPES, TIME_UNITS } from "../../terms.ts";
import { isColour } from "./cues.ts";
import { before, is, listOf, maybe, means, named, oneOf, p, type Pattern, run, token } from "./pattern.ts";
import { canonical, wordSet } from "./words.ts";

const selfNamed = <const Word extends string>(words: readonly Word[]): Pattern<Word> =>
  named(Object.fromEntries(words.map((word) => [word, word])));

export const number = token(({ word }) => (/^\d{1,3}$/.test(word) ? Number(word) : undefined));
export const signed = token(({ word }) => (/^[+-]\d{1,3}$/.test(word) ? Number(word) : undefined));
export const ordinal = oneOf(
  token(({ word }) => (/^[1-9](st|nd|rd|th)$/.test(word) ? parseInt(word) : undefined)),
  named({ first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9 }),
);

const dice = token(({ word }) => {
  const [, count, faces, sign, bonus, times] = /^(\d*)d([1-9]\d*)(?:([+-])(\d+))?(?:[x×](\d+))?$/.exec(word) ?? [];
  // Whether a multiplier covers the bonus too is anyone's guess.
  if (!faces || (bonus && times)) return undefined;
  return `${count || 1}d${faces}${bonus ? ` ${sign} ${bonus}` : ""}${times ? ` * ${times}` : ""}`;
});

export const amount = oneOf<Formula>(number, dice);

/** "A level" is one level. */
export const quantity = oneOf<Formula>(
  amount,
  is(p`${before((next) => !!next?.article?.startsWith("a") && !next.plural)} [single]`, 1),
);

export const times = (formula: Formula, factor: Formula): Formula =>
  formula === 1 ? factor : `${/[ ]/.test(String(formula)) ? `(${formula})` : formula} * ${factor}`;
export const negative = (formula: Formula): Formula =>
  typeof formula === "number" ? -formula : /[+-]/.test(formula) ? `-(${formula})` : `-${formula}`;

const range = means(p`[between] ${number} (-|to|and) ${number}`, ([low, high]) =>
  low && high > low ? `1d${high - low + 1}${low > 1 ? ` + ${low - 1}` : ""}` : undefined,
);

export function spanOf(length: Pattern<Formula | undefined>): Pattern<Duration> {
  const unit = oneOf<string>(selfNamed(TIME_UNITS), selfNamed(["month", "tenday"]), named({ min: "minute" }));
  return means(p`${length} [full] ${unit}`, ([count = 1, name]) => {
    if (count === 0) return undefined;
    const days = { month: 30, tenday: 10 }[name];
    return days ? { amount: times(count, days), unit: "day" } : ({ amount: count, unit: name } as Duration);
  });
}

export const ability = named({
  strength: "str",
  dexterity: "dex",
  constitution: "con",
  intelligence: "int",
  wisdom: "wis",
  charisma: "cha",
});
const ownNumber = means(
  p`[${amount} (+|plus)] (it|creature|target) ${ability} (score|${is(p`modifier`, "Mod")})`,
  ([base, name, kind]) => `${base ? `${base} + ` : ""}@${name}${kind ?? ""}`,
);
export const duration = oneOf<Duration>(
  spanOf(oneOf(quantity, range)),
  means(p`number of ${selfNamed(TIME_UNITS)} equal to ${ownNumber}`, ([unit, count]) => ({ amount: count, unit })),
);

export const damageType = selfNamed(DAMAGE_TYPES);
export const status = oneOf<string>(
  selfNamed(
    "blinded charmed deafened frightened incapacitated invisible paralyzed petrified poisoned restrained stunned unconscious".split(
      " ",
    ),
  ),
  named({ blind: "blinded", deaf: "deafened", paralysed: "paralyzed" }),
);
export const CREATURE_TYPES =
  "aberration beast celestial construct dragon elemental fey fiend giant humanoid monstrosity ooze plant undead".split(
    " ",
  );
export const creatureType = selfNamed(CREATURE_TYPES);
export const people = oneOf<string>(
  selfNamed("dragonborn dwarf elf gnome goblin goliath halfling human kobold orc tiefling aasimar tabaxi".split(" ")),
  named({ dwarves: "dwarf", elves: "elf" }),
);

/** The disease. */
export const illness = oneOf(
  p`[this [${run(isColour, 2)}]] [magical|nonmagical] (disease [disease]|infection|curse|plague|virus|infestation|fever|rot|pox|blight|ailment)`,
);

const adjoiningName = run((next) => isColour(next) && !next.pause, 3);
const adjoining = before((next) => !next?.pause && !next?.article);

/** The patient, in words that say so. */
export const sufferer = oneOf<unknown>(
  p`[each|any|all] (infected|cursed|poisoned) ${adjoining} (creature|target|humanoid) | infected`,
  p`creature of ${illness}|(creature|target|humanoid) infected with ${illness} (by|from) ${adjoiningName} (bite|claw|sting|attack|touch)`,
  p`[each|any|all] (creature|target|this|anyone|humanoid) (so infected|[that be|who be] (infected|cursed) [(with|by) (${illness}|this)|[in] this way]|(suffering from|with|(that|who) (have|contract|suffer from|catch)) ${illness})`,
);

/** The patient. Possessives have the same tokens. */
export const who = oneOf<unknown>(sufferer, p`[bitten] (creature|target)|it|survivor`);

export const maxHp = p`hp maximum|maximum hp`;
export const stats = oneOf<Stat[]>(
  is(maxHp, ["maxHp"] as Stat[]),
  means(p`${listOf(means(p`${ability} [ability] [score]`, ([name]) => name))}`, ([names]) => names),
);

/** One save that has been spoken of, and never saves at large. */
export const thatSave = p`[this|that|it] [daily] ${maybe(ability)} ${token(({ word, plural }) => (word === canonical("save") && !plural) || undefined)}`;

export const isCured = oneOf<unknown>(
  p`${illness} ([have] be (cured|removed|ended|lifted|broken)|ends [on ${who}])`,
  p`[${who} [have] be] cured [of ${illness}] | ${who} (recovers|have recovered) [from ${illness}]|it be (removed|lifted)`,
);

/** Free text with one of these words may be about somebody other than the patient. */
export const OTHER_PARTIES = "creature target ally humanoid anyone someone somebody other another enemy foe";

const JOINERS = wordSet("and or ;");
/** Where a stretch of free text may stop. */
export const boundary = before((next) => !next || next.pause || JOINERS.has(next.word));

/** Any words but these and numbers. */
export function wordsBut(stops: string, most?: number): Pattern<string> {
  const stop = wordSet(stops);
  return run(({ word }) => !stop.has(word) && !/\d/.test(word), most);
}

/** Words with no rules in them. */
export const colour = run((next, first) => isColour(next) && next.word !== ";" && !(first && JOINERS.has(next.word)));
