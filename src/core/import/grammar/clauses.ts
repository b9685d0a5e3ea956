// Covers a sentence with phrases, every word of it, and gives each act the leads that govern it.
import { CURES } from "./cures.ts";
import { EFFECTS } from "./effects.ts";
import { ENDINGS } from "./endings.ts";
import { FACTS } from "./facts.ts";
import { HARMS } from "./harms.ts";
import { type Input, is, means, p, type Pattern } from "./pattern.ts";
import { type Act, type Lead, type Link, loose, type Phrase } from "./phrase.ts";
import { RESULTS } from "./results.ts";
import { SAVES } from "./saves.ts";
import { STATES } from "./states.ts";
import { boundary, colour, sufferer, who } from "./terms.ts";
import { TRIGGERS } from "./triggers.ts";

const link = (name: Link["link"], pattern: Pattern<unknown>): Pattern<Phrase> => is(pattern, { link: name });

const LINKS = [
  link("and", p`and|but`),
  link("or", p`or [else]|to avoid`),
  link(";", p`;`),
  link("also", p`also|in addition|additionally|then|as well`),
  link("patient", sufferer),
  link("subject", who),
  link(
    "filler",
    p`must|have to|need to|will|immediately|automatically|alternatively|finally|however|instantly|be subjected to following effect`,
  ),
  loose(
    link(
      "filler",
      means(p`(as|due to|because of) ${colour} ${boundary}`, () => true),
    ),
  ),
];

const PHRASES = [
  ...SAVES,
  ...RESULTS,
  ...TRIGGERS,
  ...STATES,
  ...HARMS,
  ...EFFECTS,
  ...CURES,
  ...ENDINGS,
  ...FACTS,
  ...LINKS,
];

type Placed = Phrase & { pause: boolean };

/** The reading with the least free text, and then with the fewest phrases. */
function phrasesOf(input: Input, from: number): Placed[] | undefined {
  const { tokens } = input;
  const best: { cost: number; phrases: Placed[] }[] = [];
  best[from] = { cost: 0, phrases: [] };
  for (let at = from; at < tokens.length; at++) {
    const before = best[at];
    if (!before) continue;
    for (const pattern of PHRASES) {
      for (const { end, value } of pattern(input, at)) {
        const aside = "act" in value && value.act === "aside";
        if (end === at || (aside && !mayBeAside(input, before.phrases, at, end))) continue;
        const cost = before.cost + 1 + (value.loose ? (end - at) * (aside ? 3 : 2) : 0);
        if (cost < (best[end]?.cost ?? Infinity))
          best[end] = { cost, phrases: [...before.phrases, { ...value, pause: !!tokens[at]?.pause }] };
      }
    }
  }
  return best[tokens.length]?.phrases;
}

/** Free text of no known shape can only be a whole clause, and the first: anywhere else it may qualify a rule. */
function mayBeAside({ tokens }: Input, before: Placed[], at: number, end: number): boolean {
  const next = tokens[end];
  const closed = !next || next.word === ";" || (next.pause && next.word === "and");
  const opened = at === 0 || !!tokens[at]?.pause;
  return closed && opened && end - at > 2 && before.every((phrase) => "lead" in phrase);
}

export interface Clause {
  /** How it is joined to the clause before. */
  joint?: "and" | "or" | ";";
  links: Link["link"][];
  /** These govern the following clauses too. */
  opening: Lead[];
  act: Act;
  /** Each list is one way for the act to come about. */
  closing: Lead[][];
}

const isLead = (phrase: Placed): phrase is Placed & Lead => "lead" in phrase;
const isJoint = (phrase: Phrase): boolean => "link" in phrase && ["and", "or", ";"].includes(phrase.link);
const linksOf = (phrases: Phrase[]): Link["link"][] =>
  phrases.flatMap((phrase) => ("link" in phrase ? phrase.link : []));

/** Where the words between two acts stop belonging to the first. */
function cutOf(between: Placed[], next: Placed): number | undefined {
  const joint = between.findIndex(
    (phrase) =>
      isJoint(phrase) &&
      !(
        linksOf([phrase])[0] === "or" &&
        between.filter(isLead).length > 1 &&
        between.indexOf(phrase) < between.findLastIndex(isJoint)
      ),
  );
  if (joint >= 0) return joint;
  const pause = [...between, next].findIndex((phrase) => phrase.pause);
  if (pause >= 0) return pause;
  const subject = between.findIndex(
    (phrase) => "link" in phrase && (phrase.link === "subject" || phrase.link === "patient"),
  );
  return between.some(isLead) ? (subject < 0 ? undefined : subject) : 0;
}

function alternatives(phrases: Placed[]): Lead[][] | undefined {
  const ways: Lead[][] = [[]];
  for (const phrase of phrases) {
    if (isLead(phrase)) ways.at(-1)?.push(phrase);
    else if (linksOf([phrase])[0] === "or") ways.push([]);
    else if (isJoint(phrase) && phrase !== phrases.at(-1)) return undefined;
  }
  return ways.length > 1 && ways.some((leads) => !leads.length) ? undefined : ways;
}

/** "Takes damage and gains a level on a failure": a closing lead may reach back over the acts before it. */
function shareClosings(clauses: Clause[], apart: boolean[]): boolean {
  for (let at = clauses.length - 1; at > 0; at--) {
    const [previous, clause] = [clauses[at - 1], clauses[at]];
    const [leads = []] = clause?.closing ?? [];
    if (
      !previous ||
      !clause ||
      !leads.length ||
      clause.joint !== "and" ||
      clause.opening.length ||
      previous.closing.flat().length
    )
      continue;
    const kind = previous.act.act;
    if (apart[at] && clause.act.act !== "echo") continue;
    const shared = leads.filter(({ lead }) => {
      if (lead === "span") return kind === "effect";
      if (lead === "state")
        return kind === "effect" && clause.act.act === "effect" && !clause.links.includes("subject");
      return lead === "result" || (kind !== "effect" && kind !== "colour" && kind !== "onset" && kind !== "fact");
    });
    // "Gains a level and takes damage every hour" may mean a level every hour, or just one.
    const doubtful = shared.some(({ lead }) => lead === "trigger" || lead === "delay") && clause.act.act === "harm";
    if (doubtful || (shared.length && clause.closing.length > 1)) return false;
    previous.closing = [shared];
  }
  return true;
}

export function clausesOf(input: Input, from = 0): Clause[] | undefined {
  const phrases = phrasesOf(input, from);
  if (!phrases) return undefined;
  const clauses: Clause[] = [];
  const apart: boolean[] = [];
  let between: Placed[] = [];
  const close = (words: Placed[]): boolean => {
    const [last, closing] = [clauses.at(-1), alternatives(words)];
    if (last && closing) last.closing = closing;
    return !!last && !!closing;
  };
  for (const phrase of phrases) {
    if (!("act" in phrase)) {
      between.push(phrase);
      continue;
    }
    const cut = clauses.length ? cutOf(between, phrase) : 0;
    if (cut === undefined || (clauses.length && !close(between.slice(0, cut)))) return undefined;
    const own = between.slice(cut);
    const links = linksOf(own);
    const joint = own[0] && isJoint(own[0]) ? (links[0] as Clause["joint"]) : undefined;
    if (links.slice(joint ? 1 : 0).some((name) => name === "or" || name === ";")) return undefined;
    apart.push(!!own[0]?.pause && (links.includes("subject") || links.includes("patient")));
    clauses.push({ joint, links, opening: own.filter(isLead), act: phrase, closing: [[]] });
    between = [];
  }
  return close(between) && shareClosings(clauses, apart) ? clauses : undefined;
}
