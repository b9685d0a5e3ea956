// Acts about the disease as a whole: what it is and how it is caught.
import type { Disease } from "../../schema/disease.ts";
import { type Draft, refuse, touch } from "../build/draft.ts";
import { addRoutes } from "../build/exposure.ts";
import { addOutcome, isEvent, isInfection, later, type Place, START } from "../build/place.ts";
import { isColour } from "./cues.ts";
import { cures, endsBy, onlyBy } from "./cures.ts";
import { before, is, listOf, maybe, means, named, p, run } from "./pattern.ts";
import { act, loose } from "./phrase.ts";
import {
  amount,
  boundary,
  colour,
  creatureType,
  damageType,
  duration,
  illness,
  signed,
  who,
  wordsBut,
} from "./terms.ts";
import { setVictims } from "./victims.ts";
import { canonical, wordSet } from "./words.ts";

const kindOf = named<Disease["kind"]>({
  "magical contagion": "contagion",
  magical: "magical",
  "nonmagical|mundane|natural": "disease",
  curse: "curse",
});
const route = named({ airborne: 1, inhaled: 1, contact: 1, ingestion: 1, ingested: 1, injury: 1 });

const NAME_ENDS = wordSet("and or until for ;");
const diseaseName = run(
  (next, first) => (isColour(next) || next.word === "death") && !NAME_ENDS.has(next.word) && (first || !next.pause),
  5,
);
export const catches = p`[also] (be|become|get) [also] (infected|cursed)|contract|catch ${before((next) => next?.word !== canonical("fire"))}|suffer ${before((next) => next?.word === "curs")}`;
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
  act("fact", p`[${illness}] be [also] [highly|very|extremely] contagious`, (draft, place) => {
    draft.definition.exposure.contagious = isEvent(place) || place.stage.length || place.while.length ? refuse() : true;
    touch(draft, "exposure");
  }),
  act("fact", p`(${illness}|it) (be not|isn't) contagious`, (draft, place) => {
    draft.definition.exposure.contagious = isEvent(place) || place.stage.length ? refuse() : false;
    touch(draft, "exposure");
  }),
  act("fact", p`(as (for|per)|same as|like) ${illness}`, (draft) => void (draft.variation = true)),
  act("fact", p`regardless of it severity`, () => {}),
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
      p`([${illness}|it] ([can] [also] be [also|often|usually|primarily|mainly|sometimes] (spread|transmitted|carried|contracted|passed|caught)|spread)|${who} can (transmit|spread) ${illness}) [mainly|primarily] (by|through|via) ${colour} ${boundary}`,
      (draft, _, [, , , text]) => addRoutes(draft, text, true),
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
  act(
    "effect",
    p`if ${who} be ${listOf(creatureType)} [${who}] ${catches} [with|by] [${illness}] ${aside}`,
    (draft, place, [, types], source) => {
      setVictims(
        draft,
        types.map((type) => ({ type })),
      );
      infect(draft, place, source);
    },
  ),
  act(
    "effect",
    p`${catches} [with|by] [${illness}] until (${who} receive|(${illness}|it) be (removed|cured|lifted|ended) (by|with)|(removed|cured) (by|with)) ${cures}`,
    (draft, place, [, , , , found], source) => {
      infect(draft, place, source);
      endsBy(draft, onlyBy(draft, START, found, source));
    },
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
