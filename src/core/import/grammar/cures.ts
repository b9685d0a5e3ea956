// The magic that a text names, and what it says that it can't do.
import { append, type Draft, refuse, touch } from "../build/draft.ts";
import { addOutcome, conditionsOf, type Cure, isEvent, type Place } from "../build/place.ts";
import { is, listOf, maybe, means, named, oneOf, p } from "./pattern.ts";
import { act, lead } from "./phrase.ts";
import { illness, number, ordinal, who } from "./terms.ts";

const SPELLS =
  "lesser-restoration greater-restoration heal mass-heal remove-curse wish true-resurrection heroes-feast lay-on-hands regenerate dispel-magic dispel-evil-and-good protection-from-poison cure-wounds elixir-of-health restorative-ointment";
const spell = named(Object.fromEntries(SPELLS.split(" ").map((id) => [id.replaceAll("-", " "), id])));

/** Any cure for disease, of whatever strength. */
const USUAL: Cure = {};
const SIMILAR = "similar";

const level = oneOf(
  means(
    p`(of|[cast] (at|using|with)) [at least] [spell slot of] (${ordinal} level|level ${number}) [spell slot|slot] [or (higher|above|greater)]`,
    ([a, b]) => a ?? b,
  ),
);
const anyCure = p`[any [other]|another|other] (disease (curing|removing) (spell|magic)|(magic|spell|[magical] effect|spell or (effect|ability)) ((that|which) [can] (cure|remove|end)|capable of curing) (disease|curse))`;

const cure = oneOf<Cure | typeof SIMILAR>(
  means(
    p`[casting [of]|use of] [paladin] [spell] ${spell} [spell|ability|feature] ${maybe(level)} [[cast] on ${who}]`,
    ([id, minLevel]) => ({
      sources: [id],
      minLevel,
    }),
  ),
  means(p`${anyCure} ${maybe(level)} [(such as|like) lesser restoration [spell]]`, ([, minLevel]) =>
    minLevel ? { minLevel } : USUAL,
  ),
  is(
    p`([other] (similar|comparable|equivalent)|other|stronger|more powerful|greater) [healing|curative|powerful] (magic|spell|effect|magical effect)`,
    SIMILAR,
  ),
);

export const cures = oneOf(
  means(
    p`${maybe(is(p`[powerful] (magic|spell|magical mean) (such as|like)`, SIMILAR))} ${listOf(cure, p`or|and`)}`,
    ([like, listed], source) => {
      // Two spells joined by "and" may both be needed.
      if (!like && /\band (?!other|similar|comparable|evil|good)/i.test(source)) return undefined;
      const known = listed.filter((one) => one !== SIMILAR);
      // Wish can copy any of these spells, and is the only other magic that surely matches them.
      return known.length
        ? [...known, ...(like || known.length < listed.length ? [{ sources: ["wish"] }] : [])]
        : undefined;
    },
  ),
  is(p`magic|magical (mean|healing)`, [USUAL] as Cure[]),
);

const by = p`by|with|through|via|using|[by] mean of|(if|when) ${who} receive [benefit of]|receive [benefit of]|(if|when) ${who} be (targeted by|target of|subjected to)`;

function curedBy(place: Place, found: Cure[]): Place {
  // Cures work before the onset too, unless the text ties them to a stage.
  return { stage: place.stage, while: place.while, cures: found };
}

/** No other cure works. Cures "like" the weakest usual one are all the usual ones. */
export function onlyBy(draft: Draft, place: Place, found: Cure[], source: string): Place {
  const weakest = draft.definition.kind === "curse" ? "remove-curse" : "lesser-restoration";
  const loosely = /\b(?:similar|comparable|equivalent|other|such as|like|powerful|stronger|greater magic)\b/i.test(
    source,
  );
  const usual = found.some((one) => one === USUAL || (loosely && !one.minLevel && one.sources?.includes(weakest)));
  if (isEvent(place)) refuse();
  if (!usual)
    draft.onlyNamedCures.push([
      ...(place.timed || place.stage.length ? [{ type: "symptomatic" } as const] : []),
      ...conditionsOf(place),
    ]);
  return curedBy(place, found);
}

export function endsBy(draft: Draft, place: Place): void {
  touch(draft, "cures");
  addOutcome(draft, place, { type: "end" });
}

const removed = p`cured|removed|ended|lifted|healed|treated`;
const curing = p`(cure|remove|end|lift) (${illness}|it)`;
const subject = p`[${illness}|it]`;

function noCure(draft: Draft, place: Place, found: Cure[]): void {
  if (isEvent(place)) refuse();
  touch(draft, "cures");
  const conditions = conditionsOf(place);
  for (const one of found) {
    if (one === USUAL) draft.onlyNamedCures.push(conditions);
    else
      append(draft, draft.definition.cures.special, { ...one, if: conditions.length ? conditions : undefined, do: [] });
  }
}

export const CURES = [
  lead("trigger", p`[${by}] ${cures}`, (_, place, [, found]) =>
    isEvent(place) && !place.cures ? refuse() : curedBy(place, found),
  ),
  lead(
    "trigger",
    p`(only|nothing short of) [${by}] ${cures}|${by} ${cures} only`,
    (draft, place, [, a, , b], { source }) => onlyBy(draft, place, a ?? b, source),
  ),
  act(
    "limit",
    p`[otherwise] ${subject} (can be ${removed} only ${by}|can only be ${removed} ${by}|(last|persist|remain) until [it be] ${removed} ${by}|cannot be ${removed} except ${by}|require) ${cures} [to (cure|remove|end) [it]]`,
    (draft, place, [, , , , , , , , , found], source) => endsBy(draft, onlyBy(draft, place, found, source)),
  ),
  act(
    "limit",
    p`${cures} be (needed|required|necessary) to ${curing}|(${curing} require|only ([known] cure [for ${illness}]|way to ${curing}) be [${by}]) ${cures}`,
    (draft, place, [a, , , , , , b], source) => endsBy(draft, onlyBy(draft, place, a ?? b, source)),
  ),
  act(
    "limit",
    p`${subject} ([also] cannot be [instantly] ${removed} ${by}|be (immune to|unaffected by)) ${oneOf(cures, is(p`(lesser|ordinary|normal) magic`, [USUAL] as Cure[]))}`,
    (draft, place, [, , , found], source) =>
      /similar|comparable|such as|like/i.test(source) ? noCure(draft, place, [USUAL]) : noCure(draft, place, found),
  ),
  act(
    "limit",
    p`${cures} (have no effect [on (${illness}|it)]|(cannot|not) (cure|remove|end) (${illness}|it))`,
    (draft, place, [found], source) =>
      noCure(draft, place, /similar|comparable|such as|like/i.test(source) ? [USUAL] : found),
  ),
  act("fact", p`${subject} can be (reduced or removed by ${anyCure}|cured (normally|as (normal|usual)))`, (draft) =>
    touch(draft, "cures"),
  ),
  act(
    "fact",
    p`(${who}|${illness}) ([almost] never|not|rarely) recover [from ${illness}] (naturally|on it own)`,
    (draft) => touch(draft, "cures"),
  ),
  act("fact", p`effect that would reduce it severity be half as effective`, (draft) => {
    draft.definition.cures.usual = draft.definition.severity ? "halved" : refuse();
    touch(draft, "cures");
  }),
  act("fact", p`most effect that would instantly cure disease [instead] have no effect on ${illness}`, (draft) =>
    /half as effective/i.test(draft.sentence) ? undefined : refuse(),
  ),
];
