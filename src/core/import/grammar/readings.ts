// Covers a sentence with phrases, every word of it.
import { CURES } from "./cures.ts";
import { EFFECTS } from "./effects.ts";
import { ENDINGS } from "./endings.ts";
import { EXHAUSTION } from "./exhaustion.ts";
import { FACTS } from "./facts.ts";
import { HARMS } from "./harms.ts";
import { before as ahead, type Input, is, means, p, type Pattern } from "./pattern.ts";
import { type Link, loose, type Phrase } from "./phrase.ts";
import { REMEDIES } from "./remedies.ts";
import { RESULTS } from "./results.ts";
import { SAVES } from "./saves.ts";
import { STAGES } from "./stages.ts";
import { STATES } from "./states.ts";
import { SYMPTOMS } from "./symptoms.ts";
import { boundary, colour, illness, sufferer, who } from "./terms.ts";
import { TRIGGERS } from "./triggers.ts";
import { VICTIMS } from "./victims.ts";

const link = (name: Link["link"], pattern: Pattern<unknown>): Pattern<Phrase> => is(pattern, { link: name });

const LINKS = [
  link("and", p`and|but`),
  link("or", p`or [else]|to avoid`),
  link(
    ";",
    p`;|whereas|while ${ahead((next) => /^\d+$/.test(next?.word ?? "") || (next?.article === "a" && /^(?:fail|succ)/.test(next.word)))}`,
  ),
  link("also", p`also|in addition|additionally|as well|furthermore|moreover`),
  link("then", p`then`),
  link("otherwise", p`otherwise`),
  link("unless", p`unless`),
  link("patient", sufferer),
  link("subject", p`${who}|ointment|antidote|remedy|elixir|salve|brew|tincture|poultice`),
  link("subject", p`[${illness}|symptom|this symptom] (cause|force) ${who} to`),
  link(
    "filler",
    p`(continue|begin|start) to|now|gradually|slowly|quickly|suddenly|mean [that]|result in|unfortunately|fortunately|luckily|thankfully|must|have to|need to|will|immediately|automatically|alternatively|finally|however|instantly|be subjected to following effect|be forced to|be required to`,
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
  ...EXHAUSTION,
  ...HARMS,
  ...EFFECTS,
  ...CURES,
  ...REMEDIES,
  ...ENDINGS,
  ...STAGES,
  ...SYMPTOMS,
  ...VICTIMS,
  ...FACTS,
  ...LINKS,
];

export type Placed = Phrase & { pause: boolean };

/** Free text of no known shape can only be the clause after a wait: anywhere else it may qualify a rule. */
function mayBeAside({ tokens }: Input, before: Placed[], at: number, end: number): boolean {
  const next = tokens[end];
  const closed = !next || next.word === ";" || (next.pause && next.word === "and");
  const [first, ...others] = before;
  return (
    closed &&
    !!tokens[at]?.pause &&
    end - at > 2 &&
    !others.length &&
    !!first &&
    "lead" in first &&
    first.lead === "delay"
  );
}

/** Colour that touches another act, with nothing between them, is more likely a part of it. */
function mayFollow(phrase: Phrase, input: Input, before: Placed[], at: number, end: number): boolean {
  const previous = before.at(-1);
  const touches = !!previous && "act" in previous && previous.act === "colour" && !input.tokens[at]?.pause;
  if (!("act" in phrase)) return !(touches && "link" in phrase && ["subject", "patient"].includes(phrase.link));
  if (phrase.act === "aside") return mayBeAside(input, before, at, end);
  if (touches) return false;
  const last = before.findLast((other) => !("link" in other) || other.link !== "subject");
  return (
    phrase.act !== "colour" ||
    !last ||
    !("act" in last) ||
    last.act === "onset" ||
    !!input.tokens[at]?.pause ||
    before.at(-1)?.pause === true
  );
}

/** For each token that can be reached, the reading up to it with the least free text, and then the fewest phrases. */
export function readingsOf(input: Input, from: number): (Placed[] | undefined)[] {
  const { tokens } = input;
  const readings: Placed[][] = [];
  const costs: number[] = [];
  [readings[from], costs[from]] = [[], 0];
  for (let at = from; at < tokens.length; at++) {
    const before = readings[at];
    if (!before) continue;
    for (const pattern of PHRASES) {
      for (const { end, value } of pattern(input, at)) {
        const cost = (costs[at] ?? 0) + 1 + (value.looseness ?? 0) * (end - at);
        if (end === at || cost >= (costs[end] ?? Infinity) || !mayFollow(value, input, before, at, end)) continue;
        [readings[end], costs[end]] = [[...before, { ...value, pause: !!tokens[at]?.pause }], cost];
      }
    }
  }
  return readings;
}
