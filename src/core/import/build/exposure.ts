// How a disease is caught. The GM decides when a creature is exposed, so the words that say when are kept as written.
import type { Disease } from "../../schema/disease.ts";
import type { Trigger } from "../../schema/rules.ts";
import type { Input } from "../grammar/pattern.ts";
import { listOf, means, p, token } from "../grammar/pattern.ts";
import { creatureType, number, sufferer } from "../grammar/terms.ts";
import { append, capitalised, type Draft, refuse, ruleAt, touch } from "./draft.ts";
import type { Place } from "./place.ts";
import type { SaveTerms } from "./saves.ts";

type Route = Disease["exposure"]["routes"][number]["type"];

const ROUTES: Record<Route, RegExp> = {
  airborne: /\b(?:air(?:borne)?|inhal\w+|breath\w*|spores?|cough\w*|miasma|mist|starts its turn)\b/i,
  contact: /\b(?:contact(?! by bite)|touch\w*|handl\w+)\b/i,
  ingestion: /\b(?:ingest\w+|drink\w*|eat\w*|swallow\w*|consum\w+)\b/i,
  injury: /\b(?:injur\w+|bit(?:es?|ten|ing)|wound\w*|scratch\w*|claws?|stings?)\b/i,
};

const routesIn = (text: string): Route[] =>
  (Object.keys(ROUTES) as Route[]).filter((route) => ROUTES[route].test(text));

export const hasRoute = (text: string): boolean => routesIn(text).length > 0;

export function addRoutes(draft: Draft, text: string, carrier = false): void {
  const { exposure } = draft.definition;
  touch(draft, "exposure");
  for (const type of routesIn(text))
    if (!exposure.routes.some((route) => route.type === type)) exposure.routes.push({ type });
  if (!carrier || !text) return;
  const from = exposure.from ? `${exposure.from}; ${text}` : capitalised(text);
  exposure.from = from.length > 2000 ? refuse() : from;
  if (
    /\b(?:infected|diseased|afflicted|sick) (?:creature|human|individual|person|people|mammal)|creature infected/i.test(
      text,
    ) &&
    !/^.{0,20}\bbit/i.test(text)
  )
    exposure.contagious = true;
}

/** Damage that comes with the exposure is the carrier's to deal, so it is only kept in words. */
export function addCarrierDamage(draft: Draft, { result, span, while: states }: Place, text: string): void {
  if (span || states.length || result?.if.length) refuse();
  const { exposure } = draft.definition;
  const aside = `on a ${result?.branch === "pass" ? "success" : "failure"}: ${text}`;
  exposure.from = exposure.from ? `${exposure.from.slice(0, 3000)} (${aside})` : capitalised(aside);
  touch(draft, "exposure");
}

const types = listOf(means(p`${creatureType} [creature]`, ([type]) => type));
const exposed = means(
  p`if (target|creature|it) be ${types}|[when|if|any|each] ${types} (that|who|be|within|other|come|drink|bitten|cut|hit|struck|${token(({ word }) => word.endsWith("ed") || undefined)})`,
  ([a, b]) => a ?? b,
);
const nearby = means(
  p`start it turn within ${number} foot (of|emanation originating from) ${sufferer}`,
  ([feet]) => feet || undefined,
);

/** Only the victims that every way of catching it names can be relied on. */
function impliedVictims(draft: Draft, named: string[] | undefined, first: boolean): void {
  const { victims } = draft.definition;
  if (draft.victimsStated) return;
  victims.types = named && (first || victims.types) ? [...new Set([...(victims.types ?? []), ...named])] : undefined;
  if (named) touch(draft, "victims");
}

const HIT = /^(?:(?:melee|ranged) .*?)?(?:hit: )?\d+ \([^()]*\) \w+ damage(?: plus \d+ \([^()]*\) \w+ damage)?/i;
const LEAD_IN =
  /(?:[ ,.:(]|(?<=^|, ?| and )(?:it|they|(?:the|that) (?:target|creature))\b|\b(?:and|must|also|then|(?:that|who) fails?|an?|the|has to|is subjected to the following effect)\b){1,12}$/i;
const NO_NEWS = /^(?:if (?:the|a) (?:target|creature) is an? \w+|(?:the|an?) (?:\w+ )?(?:target|creature)|)$/i;

/** Keeps the tokens from `start` to `end`, which say who is exposed and when. Returns the types that they name. */
export function addCause(draft: Draft, input: Input, [start, end]: [number, number]): string[] | undefined {
  const { exposure, victims } = draft.definition;
  const whole = input.text.slice(start && input.tokens[start]?.start, input.tokens[end]?.start);
  const cause = whole
    .replace(HIT, "")
    .replace(/^[, ]+and[, ]+/, "")
    .replace(LEAD_IN, "");
  // In "when an undead bursts, each creature must save" the type is the carrier's.
  const others = /[,;] (?:each|any|all|every|an?) (?:\w+ )?(?:creature|target)/i.test(cause);
  const [named] = (others ? [] : input.tokens)
    .slice(0, end)
    .flatMap(({ word }, at) => (at === start || (at > start && word === "if") ? exposed(input, at) : []));
  impliedVictims(draft, named?.value, !exposure.save && !draft.save);
  if (HIT.test(whole)) addRoutes(draft, "injury");
  addRoutes(draft, cause, !NO_NEWS.test(cause));
  if (/\bcapable of casting\b|\bspellcaster\b/i.test(cause)) victims.spellcasters = true;
  draft.save = "exposure";
  draft.spread = undefined;
  return named?.value;
}

export function addExposure(draft: Draft, input: Input, cause: [number, number], terms: SaveTerms | undefined): void {
  const { exposure, rules } = draft.definition;
  const [, end] = cause;
  const known = exposure.routes.length;
  const named = addCause(draft, input, cause);
  const dc = typeof terms?.dc === "number" ? terms.dc : (exposure.save?.dc ?? refuse());
  // Diseases are resisted with Constitution unless their text says otherwise.
  const ability = terms?.ability ?? exposure.save?.ability ?? "con";
  exposure.save ??= { ability, dc };
  if (exposure.save.ability !== ability) refuse();

  const ownDc = dc === exposure.save.dc ? undefined : dc;
  const [spread] = input.tokens
    .slice(0, end)
    .flatMap((_, at) => nearby(input, at))
    .toSorted((a, b) => b.end - a.end);
  const rest = spread ? input.text.slice(input.tokens[spread.end]?.start, input.tokens[end]?.start) : "";
  const inFit = /^in the throes\b/i.test(rest) && draft.episode;
  if (spread && (inFit || /^(?:must\b\W*)?$/i.test(rest))) {
    const when: Trigger[] = [{ type: "nearbyTurn", feet: spread.value }];
    draft.spread = append(draft, rules, {
      when,
      if: inFit ? [inFit.while] : undefined,
      do: [{ type: "expose", dc: ownDc, types: named }],
    });
    ruleAt(draft, draft.spread);
  } else if (ownDc) {
    const added = exposure.routes.slice(known);
    if (!added.length) refuse();
    for (const route of added) route.dc = ownDc;
  }
}
