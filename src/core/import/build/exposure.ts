// How a disease is caught. The GM decides when a creature is exposed, so the words that say when are kept as written.
import type { Disease } from "../../schema/disease.ts";
import type { Trigger } from "../../schema/rules.ts";
import type { Input } from "../grammar/pattern.ts";
import { listOf, means, p, token } from "../grammar/pattern.ts";
import { number } from "../grammar/numbers.ts";
import { creatureType, sufferer } from "../grammar/terms.ts";
import { append, asLabel, capitalised, type Draft, leave, refuse, ruleAt, touch } from "./draft.ts";
import type { Outcome } from "../../schema/outcomes.ts";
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

const FROM_PATIENTS =
  /\b(?:infected|diseased|afflicted|sick) (?:creature|human|individual|person|people|mammal|victim|host)|(?:creature|humanoid|someone) (?:already )?infected/i;

export function addRoutes(draft: Draft, text: string, carrier = false): void {
  const { exposure } = draft.definition;
  touch(draft, "exposure");
  for (const type of routesIn(text))
    if (!exposure.routes.some((route) => route.type === type)) exposure.routes.push({ type });
  if (!carrier || !text) return;
  const from = exposure.from ? `${exposure.from}; ${text}` : capitalised(text);
  exposure.from = from.length > 2000 ? refuse() : from;
  if (FROM_PATIENTS.test(text) && !/^.{0,20}\bbit/i.test(text)) exposure.contagious = true;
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
  // A kind of victim that the definition has no type for.
  if (!named && /^if (?:the|a) (?:target|creature) is an? (?!creature)\w+$/i.test(cause)) leave(draft, cause);
  if (/\bcapable of casting\b|\bspellcaster\b/i.test(cause)) victims.spellcasters = true;
  draft.save = "exposure";
  draft.spread = undefined;
  draft.contact = FROM_PATIENTS.test(cause) ? { label: cause, types: named?.value } : undefined;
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
  if (terms?.mode) leave(draft, `with ${terms.mode}`);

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
    if (draft.contact) draft.contact.dc = ownDc;
    // The GM gives another DC when they expose someone that way.
    if (!added.length && !draft.contact) exposure.from = `${exposure.from ?? refuse()} (DC ${ownDc})`;
    else if (!added.length) spreadingRule(draft);
    for (const route of added) route.dc = ownDc;
  }
}

/** The outcome by which a patient passes it on. Where no hook can see the contact, that is a button. */
export function spreadingRule(draft: Draft): Extract<Outcome, { type: "expose" }> {
  if (draft.spread === undefined) {
    const { label, dc, types: victims } = draft.contact ?? refuse();
    const when: Trigger[] = [{ type: "button", label: asLabel(label) }];
    draft.spread = append(draft, draft.definition.rules, { when, do: [{ type: "expose", dc, types: victims }] });
  }
  const [outcome] = ruleAt(draft, draft.spread).do ?? [];
  return outcome?.type === "expose" ? outcome : refuse();
}

const SPREADS =
  /\b(?:spreads?|spreading|transmit\w*|transferred|contract(?:s|ed)?|carried|caught|communicated|acquired?|passed(?: on)?)(?: \w+){0,3}? (?:by|through|via|from|when|between|after|upon)\b|\b(?:infection occurs|occurs through|can (?:transmit|spread|infect|pass)|can (?:get|catch) (?:this|the) disease|(?:is|are) exposed(?= to (?:the|this|it)\b(?! \w+'s)|[.,]| (?:at|when|if))|risks? (?:contracting|catching|infection|exposure)|(?:requires?|forces?|calls for) (?:a|the) sav\w+(?: throw)? as (?:described )?above)\b/i;
const RESTRICTS =
  /\b(?:immune|cannot|can't|not|no|never|unless|affects?|dc|sav(?:e|ing)|chance|percent|exhaustion|hit points?|advantage|disadvantage|dies?|cured?)\b|%|n't/i;

/** Whether a sentence only says how the disease is caught, which is for the GM to judge. */
export const namesCause = (text: string, labelled: boolean): boolean =>
  (labelled ||
    (SPREADS.test(text) &&
      !/^(?:if|when(?:ever)? (?:it|they|the)|(?:the|an?) (?:infected|diseased|afflicted) \w+ (?!can (?:transmit|spread|pass|infect)))/i.test(
        text,
      ))) &&
  !RESTRICTS.test(text.replace(/\b(?:that|who) (?:\w+n't|\w+ not)|sav\w+(?: throw)? as /gi, "")) &&
  !/\dd\d|\bso that\b/i.test(text) &&
  (!/\d+ (?:days?|hours?|weeks?|minutes?)\b/i.test(text) || /\b(?:exposed|risks?)\b/i.test(text));
