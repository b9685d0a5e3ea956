// Acts about the disease as a whole: whom it takes, how it is caught and how it shows.
import type { Disease } from "../../schema/disease.ts";
import { asSentence, type Draft, refuse, stageWhile, touch } from "../build/draft.ts";
import { addRoutes } from "../build/exposure.ts";
import { addOutcome, isEvent, isInfection, later, type Place, START } from "../build/place.ts";
import { isColour } from "./cues.ts";
import { before, is, listOf, maybe, means, named, oneOf, p, run, token } from "./pattern.ts";
import { act, loose } from "./phrase.ts";
import {
  amount,
  boundary,
  colour,
  CREATURE_TYPES,
  creatureType,
  damageType,
  duration,
  illness,
  people,
  signed,
  who,
  wordsBut,
} from "./terms.ts";
import { afterWait } from "./triggers.ts";
import { canonical, wordSet } from "./words.ts";

export function addSymptoms(draft: Draft, place: Place, text: string): void {
  if (/\b(?:becomes? an?|(?:turns?|changes?) into|takes? (?:over|control))\b/i.test(text)) refuse();
  if (isEvent(place)) return addOutcome(draft, place, { type: "note", text: asSentence(text) });
  if (place.lost || place.while.length || place.span === "forever" || typeof place.span === "object") refuse();
  const conditions = [...place.stage, ...place.while];
  const holder = conditions.length ? stageWhile(draft, conditions) : draft.definition;
  if (!conditions.length) touch(draft, "symptoms");
  const joined = `${holder.symptoms ?? ""} ${asSentence(text.replace(/,? (?:which|that)$/, ""))}`.trim();
  if (joined.length <= 2000) holder.symptoms = joined;
}

const BODY = wordSet(
  "skin eye flesh body hair teeth tooth vision voice vein blood face mouth tongue nail limb bone muscle wound breath throat lung boil sore rash",
);
const bodily = before((next) => !!next && BODY.has(next.word));

const signs = p`[${illness}] [first|initial|early|immediate] (symptom|sign) [of (${illness}|infection)]`;
const appear = p`[first] (manifest|appear|begin|start|develop|emerge|show|set in|occur) [it] [in ${who}]`;
const onset = oneOf<unknown>(
  p`[${illness} (come with|cause|have) [following]] ${signs} [that] [typically|usually] [(begin|start) to] ${appear}|${illness} [${bodily} ${token(() => true)}] (${appear}|make it known|take hold)`,
  p`[${illness}] (manifest|develop|show|exhibit|begin to show) ${signs}`,
  p`${signs} [typically|usually] ${appear} immediately`,
);
const incubates = means(
  p`it take ${duration} for ${signs} to ${appear}|${illness} (incubate for|have incubation (period|time) of|have no effect for|lie dormant for) ${duration}|[${illness}] incubation [period|time] (be|last) ${duration}|${oneOf<unknown>(signs, illness)} take ${duration} to (${appear}|incubate)`,
  ([a, , , , b, , c, , d]) => a ?? b ?? c ?? d,
);

/** A list of symptoms may tell of what comes later, and perhaps. */
const VAGUE = wordSet("later then finally possibly often sometimes other sunlight foot");
const symptoms = run(
  (next, first) =>
    (isColour(next) || VAGUE.has(next.word)) &&
    next.word !== ";" &&
    !(first && (next.word === "and" || next.word === "or")),
  60,
);

const kindOf = named<Disease["kind"]>({
  "magical contagion": "contagion",
  magical: "magical",
  "nonmagical|mundane|natural": "disease",
  curse: "curse",
});
const route = named({ airborne: 1, inhaled: 1, contact: 1, ingestion: 1, ingested: 1, injury: 1 });

const victim = oneOf<{ type?: string; subtype?: string }>(
  means(p`${creatureType} [creature]`, ([type]) => ({ type })),
  means(people, (subtype) => ({ subtype })),
);
const spared = means(
  p`[although|though|but|however] ${listOf(people)} (be [strangely|naturally|oddly] (immune|unaffected) [to (it|${illness})]|cannot (catch|contract) (it|${illness}))|(except [for]|other than|but not) ${listOf(people)}`,
  ([a, , , b]) => a ?? b,
);

function setVictims(draft: Draft, found: { type?: string; subtype?: string }[]): void {
  const { victims } = draft.definition;
  const types = found.flatMap(({ type }) => type ?? []);
  const subtypes = found.flatMap(({ subtype }) => subtype ?? []);
  // A definition asks for a type and a subtype at once, never for either.
  if ((types.length && subtypes.length) || draft.victimsStated) refuse();
  Object.assign(victims, types.length ? { types } : { subtypes });
  draft.victimsStated = true;
  touch(draft, "victims");
}

const NAME_ENDS = wordSet("and or until for ;");
const diseaseName = run(
  (next, first) => (isColour(next) || next.word === "death") && !NAME_ENDS.has(next.word) && (first || !next.pause),
  5,
);
export const catches = p`[also] (be|become) [also] (infected|cursed)|contract|catch ${before((next) => next?.word !== canonical("fire"))}|suffer ${before((next) => next?.word === "curs")}`;
const aside = p`[see ${run((next) => !next.pause && !/\d/.test(next.word), 7)}|see below|[described] (below|above)|described in ${wordsBut("or and ;", 3)} ${boundary}|${before((next) => !!next?.bracketed)} ${run((next) => !!next.bracketed && isColour(next), 6)}|named for ${run((next) => !next.pause && !/\d/.test(next.word), 16)} ${boundary}]`;

function infect(draft: Draft, place: Place, source: string): void {
  if (!isInfection(place.result) || place.result?.if.length) refuse();
  touch(draft, "exposure");
  if (/\bcursed?\b/i.test(source)) draft.definition.kind = "curse";
  if (typeof place.span === "object") addOutcome(draft, later(draft, START, place.span), { type: "end" });
  else if (place.span && place.span !== "cure") refuse();
}

const strikes = means(p`${amount} ${damageType} damage`, () => true);
const REACH = wordSet("reach range foot or target creature prone willing in swarm space");
const attackLine = p`(melee|ranged|melee or ranged) [weapon|spell] attack [roll] ${signed} [to hit] ${run(({ word }) => /^[\d/]+$/.test(word) || REACH.has(word))}`;

export const FACTS = [
  act("onset", onset, (_, place) => (place.lost || isEvent(place) ? refuse() : undefined)),
  act("onset", incubates, (draft, place, length) => afterWait(draft, place, [length, "infection"], "onset")),
  act(
    "onset",
    p`(suffer|gain|have|experience) [from] (following|this) [additional] (effect|ailment|symptom)|gain ${illness} effect`,
    (_, place) => (place.lost ? refuse() : undefined),
  ),
  act(
    "onset",
    p`${illness} ((reach|enter) it (final|last|next|second|third) (stage|phase)|(increase|grow) in severity)`,
    ({ definition }, place) =>
      place.timed && place.stage.length && !definition.counters.some(({ id }) => id === "stage") ? undefined : refuse(),
  ),
  act("fact", p`[${illness}] be [highly|very|extremely] contagious`, (draft, place) => {
    draft.definition.exposure.contagious = isEvent(place) || place.stage.length || place.while.length ? refuse() : true;
    touch(draft, "exposure");
  }),
  act("fact", p`(as (for|per)|same as|like) ${illness}`, (draft) => void (draft.variation = true)),
  act("fact", p`regardless of it severity`, () => {}),
  loose(
    act("onset", p`(develop|manifest|show) ${signs} of ${colour} ${before(() => true)}`, (draft, place, [, text]) =>
      addSymptoms(draft, place, text),
    ),
  ),
  loose(
    act(
      "colour",
      p`([${signs}|it|which] [typically|usually|often|also] (include|add)|${signs} be) ${symptoms} ${boundary}`,
      (draft, place, [, , text]) => addSymptoms(draft, isEvent(place) ? place : { ...place, lost: false }, text),
    ),
  ),
  loose(
    act(
      "colour",
      p`(suffer [from]|develop|experience|feel|begin to (develop|feel|suffer [from])) ${symptoms}`,
      (draft, place, [text], source) => addSymptoms(draft, place, /feel/i.test(source) ? `Feels ${text}` : text),
    ),
  ),
  loose(act("colour", p`${bodily} ${colour}`, (draft, place, _, source) => addSymptoms(draft, place, source))),
  loose(
    act("aside", colour, (draft, place, text) => addSymptoms(draft, isEvent(place) ? refuse() : place, text)),
    3,
  ),
  loose(
    act(
      "colour",
      p`${before((next) => !!next?.pause)} ${symptoms} ${before((next) => !next)}`,
      (draft, place, [, text]) =>
        addSymptoms(draft, draft.sentence.includes(`: ${text}`) && place.timed ? place : refuse(), text),
    ),
    3,
  ),

  act(
    "fact",
    p`(${illness}|which|it) [can] [only|specifically] (affect|target|infect|afflict) [only] ${listOf(victim)} [only]|only ${listOf(victim)} can (contract|catch|be infected (by|with)) (${illness}|it)`,
    (draft, _, [, a, b]) => setVictims(draft, a ?? b),
  ),
  act("fact", spared, (draft, _, names) => {
    const { victims } = draft.definition;
    victims.exceptSubtypes = [...new Set([...(victims.exceptSubtypes ?? []), ...names])];
    touch(draft, "victims");
  }),
  act("fact", p`${listOf(creatureType)} be [naturally] immune [to (${illness}|it)]`, (draft, _, [immune]) => {
    const { victims } = draft.definition;
    victims.types = (
      victims.types ?? CREATURE_TYPES.filter((type) => type !== "undead" && type !== "construct")
    ).filter((type) => !immune.includes(type));
    touch(draft, "victims");
  }),
  act(
    "fact",
    p`creature [that be] immune to (poisoned [condition]|being poisoned) be [also] immune [to (${illness}|this|it)]`,
    (draft) => {
      draft.definition.victims.exceptImmuneTo = "poisoned";
      touch(draft, "victims");
    },
  ),
  act(
    "fact",
    p`${illness} be [both] ${maybe(kindOf)} [disease] ${maybe(is(listOf(route), true))} [disease]`,
    (draft, _, [, kind, routed], source) => {
      if (!kind && !routed && !/disease$/i.test(source)) refuse();
      if (kind) draft.definition.kind = kind;
      if (routed) addRoutes(draft, source);
      touch(draft, routed ? "exposure" : "kind");
    },
  ),
  loose(
    act(
      "fact",
      p`(${illness}|it) ([can] [also] be [also|often|usually|primarily|mainly|sometimes] (spread|transmitted|carried|contracted|passed|caught)|spread) [mainly|primarily] (by|through|via) ${colour} ${boundary}`,
      (draft, _, [, text]) => addRoutes(draft, text, true),
    ),
  ),

  act("effect", p`${catches} [with|by] [${illness}|it] ${aside}`, (draft, place, _, source) =>
    infect(draft, place, source),
  ),
  loose(
    act(
      "effect",
      p`${catches} [with|by] [disease (called|known as)] ${diseaseName} ${aside}`,
      (draft, place, _, source) => infect(draft, place, source),
    ),
    1,
  ),
  act("fact", p`${attackLine}`, (draft) => addRoutes(draft, "injury")),
  act("fact", p`(hit|${attackLine}) ${listOf(strikes, p`plus|and`)}`, (draft) => {
    addRoutes(draft, "injury");
    return { ...START, lost: true };
  }),
  act(
    "echo",
    p`(be immune to ${wordsBut("for that", 6)} that|[humanoid] cannot (catch|gain|contract) ${illness} from that) [particular] ${who} [again] for [next] ${duration}`,
    (draft, place, [, , , length]) => {
      const rule = draft.definition.rules[draft.spread ?? -1];
      const [spread] = rule?.do ?? [];
      const regardless = /^regardless\b/i.test(draft.sentence);
      if (
        spread?.type !== "expose" ||
        !(regardless || (place.result?.save === "exposure" && place.result.branch === "pass"))
      )
        refuse();
      spread.grace = { duration: length, after: regardless ? "anySave" : "pass" };
      touch(draft, `rules.${draft.spread}`);
    },
  ),
  act("fact", p`regardless of whether ${who} succeed or fail [this] [save]`, (draft) =>
    /from that/i.test(draft.sentence) ? undefined : refuse(),
  ),
];
