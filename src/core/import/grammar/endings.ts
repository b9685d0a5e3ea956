// Acts by which a disease ends: recovery, death and immunity.
import {
  append,
  asLabel,
  asSentence,
  atMost,
  capitalised,
  type Draft,
  outcomesWhen,
  refuse,
  ruleAt,
  same,
  touch,
} from "../build/draft.ts";
import { addOutcome, isEvent, later, type Place, START } from "../build/place.ts";
import { isColour } from "./cues.ts";
import { cures, endsBy, onlyBy } from "./cures.ts";
import { before, maybe, means, oneOf, p, run } from "./pattern.ts";
import { act, lead, loose } from "./phrase.ts";
import { boundary, colour, duration, illness, isCured, status, who, wordsBut } from "./terms.ts";
import { wordSet } from "./words.ts";

function end(draft: Draft, place: Place): void {
  if (typeof place.span === "object") refuse();
  const { severity } = draft.definition;
  draft.endedIn = draft.sentence;
  if (severity && place.when?.[0]?.type === "overLimit") severity.overLimit = "recover";
  // An ending with no cause would cure the disease as it begins.
  else addOutcome(draft, isEvent(place) || place.stage.length ? place : refuse(), { type: "end" });
}

const recovers = oneOf<unknown>(
  p`([naturally|fully] recover|have [fully] recovered) [fully|completely|naturally] [from (${illness}|it)] [ending it] [on it own]`,
  p`be no longer (infected|cursed)|make full recovery|be curable|symptom (subside|end|disappear|fade) and ${who} (recover|be cured)`,
  p`([can] be|become) (cured|freed|rid) [of|from] [${illness}] [entirely|completely] [in that creature|and [all [of]] it (effect|symptom)]|can [also] be (removed|ended|lifted|cured|broken) [early]`,
  p`(${illness}|it) ([can] [also] be [instantly|also|easily] (cured|removed|ended|lifted|treated|broken|shaken off|purged)|be curable|end|run it course|subside|clear up|go away|wear off) [entirely|completely|early|on it own|naturally] [(on|in|for) [that] ${who}]`,
  p`[can] [naturally] (cure|end|remove|overcome|shake off|fight off|throw off|lift|purge) (${illness}|it|${who} [of ${illness}]) [entirely|completely|normally|as (normal|usual)] [on ${who}] [ending (all [of]|any) it (effect|symptom)]`,
  p`${illness} (last|persist) until|be [immediately] effective|cure`,
);

function endEpisode(draft: Draft, place: Place): void {
  const { episode, definition } = draft;
  const rule = typeof place.result?.save === "number" ? definition.rules[place.result.save] : undefined;
  if (episode && rule?.if?.some((condition) => same(condition, episode.while)))
    return addOutcome(draft, place, episode.stop);
  return episode ? refuse() : end(draft, place);
}

function die(draft: Draft, place: Place, text?: string): void {
  if (!isEvent(place) && !place.stage.length) refuse();
  draft.killedIn = draft.sentence;
  addOutcome(draft, place, { type: "die", text: text && asSentence(text) });
}

const NOT_A_NAME = wordSet("and or under with in at as to of that which it ; later");
const creatureName = run(
  (next, first) =>
    isColour(next) &&
    !NOT_A_NAME.has(next.word) &&
    (first ? !!next.article?.startsWith("a") : !next.pause && !next.article),
  4,
);
const terms = p`(under|unless) ${wordsBut("save later after must")}`;
const afterDeath = maybe(means(p`${duration} (later|after [it] death)|(after|in) ${duration}`, ([a, b]) => a ?? b));

/** The GM places the creature, and is shown the sentence, which may say when not to. */
function rise(draft: Draft, place: Place, name: string): void {
  const creature = asLabel(name.replace(/^an? /i, "").split(" ").map(capitalised).join(" "));
  addOutcome(draft, place, { type: "summon", creature });
  addOutcome(draft, place, { type: "note", text: draft.sentence });
}

const FOR_LIFE = { amount: 1000, unit: "year" } as const;
const DEATH: Place = { ...START, when: [{ type: "death" }], dead: true };
const turnsInto = means(
  p`(rise|reanimate|return|be reanimated|be raised) [again|from dead] ${afterDeath} as|become|(turn|transform) into`,
  ([wait]) => ({ wait }),
);

export const ENDINGS = [
  // What is "required" of magic also rules out other magic.
  act("ending", p`[be] (needed|required) [to (recover|be cured|cure (it|${illness}))]`, (draft, place) =>
    place.cures ? refuse() : end(draft, place),
  ),
  act("ending", recovers, (draft, place) => end(draft, place)),
  act(
    "ending",
    p`end (effect|condition|${status} condition) [on ${who}]|(effect|${status} condition) end [on ${who}]`,
    endEpisode,
  ),
  loose(
    act("ending", p`end ${colour} [and ${status} condition] ${before((next) => next?.word === "on")}`, (draft, place) =>
      draft.episode ? endEpisode(draft, place) : refuse(),
    ),
  ),
  act("fact", p`after ${duration} ${who} succeed automatically`, (draft, _, [length]) => {
    const { place, stop } = draft.episode ?? refuse();
    addOutcome(draft, later(draft, place, length), stop);
  }),
  act(
    "ending",
    p`(${illness}|symptom|it) (last|persist) [for] ${duration} [or until ${isCured}|unless ${isCured}|after which [time|point] ${isCured}]`,
    (draft, place, [, length], source) =>
      // "It" may be any effect that has just been named.
      isEvent(place) || place.stage.length || (/^it\b/i.test(source) && draft.size)
        ? refuse()
        : end(draft, later(draft, place, length)),
  ),
  act(
    "ending",
    p`${illness} (last|persist) [for] ${duration} or until [it be] (removed|cured|ended|lifted) (by|with) ${cures}`,
    (draft, place, [, length, found], source) => {
      if (isEvent(place) || place.stage.length) refuse();
      end(draft, later(draft, place, length));
      endsBy(draft, onlyBy(draft, place, found, source));
    },
  ),
  act(
    "ending",
    p`[body] die [instantly]|be (killed|slain)|death|[${illness}] kill ${who}|[${illness}] (be|prove) fatal|die (from|of) ${illness}`,
    (draft, place) => die(draft, place),
  ),
  act(
    "ending",
    p`[die and] ${means(p`[[${who}] body] (turn|crumble) (to|into) (dust|ash|stone)`, (_, source) => source)}`,
    (draft, place, [text]) => die(draft, place, text),
  ),
  act("ending", p`[body] die for ${duration}`, (draft, place, [length]) => {
    die(draft, place);
    return later(draft, DEATH, length);
  }),
  loose(
    act(
      "ending",
      p`[body|corpse] ${turnsInto} ${creatureName} ${afterDeath} [${terms}] ${boundary}`,
      (draft, place, [early, name, late]) => {
        const wait = early.wait ?? late;
        const from = place.dead ? place : draft.killedIn === draft.sentence ? DEATH : refuse();
        rise(draft, wait ? later(draft, from, wait) : from, name);
      },
    ),
    1,
  ),
  loose(
    act("ending", p`${creatureName} (emerge|rise|burst) from [${who}] (corpse|body|remains)`, (draft, _, [name]) =>
      draft.killedIn === draft.sentence ? rise(draft, DEATH, name) : refuse(),
    ),
    1,
  ),
  lead(
    "trigger",
    p`(${who}|humanoid) [that be] (slain|killed) (by ${illness}|[in] this way)|(${who}|humanoid) (that|who) die ((from|of) ${illness}|[in] this way)`,
    (_, __, ___, { act: next }) => (next.act === "ending" ? DEATH : refuse()),
  ),
  lead("trigger", p`${duration} after (${who} die|[it] death)`, (draft, _, [length]) => later(draft, DEATH, length)),
  act(
    "harm",
    p`((be|become) immune|gain immunity) [to (${illness}|it [effect]|reinfection|further infection|(infection|being infected) (by|from) ${illness})] for [next] ${duration}|cannot (be infected [(by|with) ${illness}]|(catch|contract) (${illness}|it)) [again] for [next] ${duration}`,
    (draft, place, [, , a, , , b], source) => {
      // Immunity to "this rat's disease" is to one carrier alone.
      if (/\bth(?:is|at) [\w ]+'s\b/i.test(source)) refuse();
      const immunity = { type: "immunity", duration: a ?? b } as const;
      if (
        place.result?.save === "exposure" &&
        place.result.branch === "pass" &&
        !place.result.if.length &&
        !place.while.length
      ) {
        draft.definition.exposure.immunity = immunity.duration;
        return touch(draft, "exposure");
      }
      // Whoever rests their way out of the last level has survived it, however it ends.
      const survived = !isEvent(place)
        ? /\b(?:survivor|recover)/i.test(draft.sentence) || refuse()
        : same(place.stage, [atMost("exhaustion", 0)]);
      if (survived) append(draft, outcomesWhen(draft, [{ type: "ended" }], [{ type: "symptomatic" }]), immunity);
      else addOutcome(draft, place, immunity);
    },
  ),
  act(
    "harm",
    p`(be|become) [permanently|forever] immune to (${illness}|it|reinfection|[effect of] (further|future) (infection|exposure)) [permanently|forever|for life|for rest of it life|in future]|cannot (be infected [(by|with) (${illness}|it)]|(catch|contract) (${illness}|it)) again`,
    (draft, place) => {
      const over = place.when?.[0]?.type === "ended";
      if (!over && !(isEvent(place) && draft.endedIn === draft.sentence)) refuse();
      addOutcome(draft, place, { type: "immunity", duration: FOR_LIFE });
    },
  ),
  act(
    "echo",
    p`nothing happen|[there be] no (effect|change)|(${illness}|symptom) (not (progress|worsen|advance)|persist|continue|remain)|remain infected|take no damage|suffer no [ill|further] effect [that day]|(be not|isn't) infected [with (${illness}|spore|it)]|not (become infected|be cursed)|(be not|isn't) cursed|not contract ${illness}`,
    (draft, { result }, _, source) => {
      if (/infected|diseased|afflicted|cursed|contract/i.test(source))
        return result?.save === "exposure" && result.branch === "pass" ? touch(draft, "exposure") : refuse();
      if (typeof result?.save !== "number") refuse();
      ruleAt(draft, result.save);
    },
  ),
];
