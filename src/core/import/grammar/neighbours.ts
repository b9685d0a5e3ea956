// Where free text may stand. Anywhere else it might qualify a rule that was read, and so change it.
import { NIGHT_OR_MOON } from "../build/waits.ts";
import { setsCondition, setsScope } from "./cues.ts";
import { type Input, sourceOf } from "./pattern.ts";
import { isAct, isLink, type Placed } from "./phrase.ts";
import { ability, BODY, illness, OTHER_PARTIES, who } from "./terms.ts";
import { isPlural, type Token, wordSet } from "./words.ts";

const VERBS = wordSet(`
  be have become cannot must gain suffer take lose begin start fall drop spend feel make use move attack act not can only
  grow turn require need roll transform regain`);
const MODALS = wordSet("can may might to");
const QUALIFIES = wordSet(
  "or and but to with as at of for from in on by against which that including though although even",
);

const isVerb = (token?: Token): boolean =>
  !!token && !token.article && (VERBS.has(token.word) || /[a-z]{3}ing$/.test(token.spelling) || isPlural(token));
const isPatients = (input: Input, at: number): boolean =>
  who(input, at).length > 0 || illness(input, at).length > 0 || BODY.has(input.tokens[at]?.word ?? "");

/** Free text of no known shape can only be the clause after a wait, or one that opens the sentence with no rule in it. */
function mayBeAside({ from, to }: Placed, { tokens }: Input, [first, ...others]: Placed[]): boolean {
  const next = tokens[to];
  const closed = !next || next.word === ";" || (next.pause && next.word === "and");
  return (
    closed &&
    !!tokens[from]?.pause &&
    to - from > 2 &&
    !others.length &&
    !!first &&
    "lead" in first &&
    first.lead === "delay"
  );
}

function mayBeUnread({ from, to, pause }: Placed, input: Input, before: Placed[]): boolean {
  const words = input.tokens.slice(from, to);
  const [first] = words;
  const previous = before.at(-1);
  const act = before.findLast((phrase) => isAct(phrase));
  if (!first || !previous) return !!first;
  if (isAct(previous, "save") && first.word === "to") return to === input.tokens.length;
  if (first.word === "which" && words[1]?.word === "cannot")
    return isAct(previous, "harm") && to === input.tokens.length;
  if (
    first.bracketed ||
    QUALIFIES.has(first.word) ||
    (act && ability(input, from).length && !isVerb(words[1])) ||
    isAct(previous, "unread")
  )
    return false;
  if (isLink(previous, ";")) return true;
  if (isLink(previous, "subject", "patient", "filler", "unless")) return false;
  // After leads alone, it is what they lead to.
  if (!act)
    return "lead" in previous && (pause || isPatients(input, from) || (previous.lead === "result" && isVerb(first)));
  // "…, growing gills on a failure."
  if (pause && isAct(act, "save") && !isLink(previous, "or", "and"))
    return isVerb(first) && !words.some(setsScope) && to < input.tokens.length;
  if (isLink(previous, "or"))
    return isAct(act, "save") && !words.some(({ word }) => word === "instead" || word === "dc");
  if ("lead" in previous && before.slice(before.indexOf(act)).some((phrase) => isLink(phrase, "and", ";")))
    return pause;

  const joined = isLink(previous, "and");
  const ownSubject = isPatients(input, from) || (joined && previous.pause && !!first.article);
  const contrasts =
    /^(?:but|(?:al)?though)$/.test(input.tokens[previous.from]?.word ?? "") && !isAct(act, "colour", "onset");
  if (contrasts || (!joined && (!pause || !(ownSubject || isVerb(first))))) return false;
  // In "removes and kills one worm" both verbs share what follows.
  if (!ownSubject && act.to - act.from === 1 && isAct(act, "ending") && input.tokens[act.from]?.spelling === "removes")
    return false;
  // A cure or a save may need what follows its "and" as well.
  if (!ownSubject && !isVerb(first) && (isAct(act, "ending", "save", "limit") || before.at(-2) !== act)) return false;
  return !words.some(setsScope) || (ownSubject && joined && !setsScope(first)) || isAct(act, "colour", "onset");
}

/** What follows unread words is only played if they can't be its condition, and are about the patient too. */
function mayFollowUnread(phrase: Placed, input: Input, before: Placed[]): boolean {
  const at = before.findLastIndex((other) => isAct(other));
  const last = before[at];
  if (!last || !isAct(last, "unread")) return true;
  const between = before.slice(at + 1);
  if (between.some((other) => isLink(other, ";"))) return true;
  const words = input.tokens.slice(last.from, last.to);
  if (
    words.some(
      (token) =>
        setsCondition(token) ||
        /\d/.test(token.word) ||
        OTHER_PARTIES.has(token.word) ||
        token.spelling === "creatures",
    )
  )
    return false;
  if (NIGHT_OR_MOON.test(sourceOf(input, last.from, last.to))) return false;
  // In "every hour it spends outside, …" the unread words are part of the lead.
  const previous = before[at - 1];
  if (previous && "lead" in previous && previous.lead !== "result" && !last.pause) return false;
  if (!isPatients(input, last.from) && !(at && (isVerb(words[0]) || isLink(previous, "or")))) return false;
  const subject =
    between.some((other) => isLink(other, "subject", "patient")) ||
    (between.length > 0 && illness(input, phrase.from).length > 0);
  if (!isAct(phrase) || subject) return true;
  // In "its weapons rust and take a penalty" the subject is not the patient.
  if (/^(?:its|their|your|the \w+(?: \w+)?'s) /i.test(sourceOf(input, last.from, last.to))) return false;
  const verb = input.tokens[phrase.from];
  const finite = !!verb && (isPlural(verb) || verb.spelling.endsWith("ing") || verb.word === "cannot");
  return isVerb(verb) && (finite || !words.some(({ word }) => MODALS.has(word)));
}

export function mayFollow(phrase: Placed, input: Input, before: Placed[]): boolean {
  if (isAct(phrase, "unread") && !mayBeUnread(phrase, input, before)) return false;
  const closes =
    "lead" in phrase &&
    phrase.lead === "result" &&
    !phrase.pause &&
    isAct(before.at(-1), "unread") &&
    before.some((other) => isAct(other, "save"));
  if (!closes && !isLink(phrase, "and", ";") && !isAct(phrase, "unread") && !mayFollowUnread(phrase, input, before))
    return false;
  const previous = before.at(-1);
  // A lead in free words that runs to the end has swallowed what it leads to.
  if (
    "lead" in phrase &&
    phrase.looseness &&
    phrase.to === input.tokens.length &&
    !before.some((other) => isAct(other))
  )
    return false;
  // Only an effect comes "from" something that is no part of the rule.
  if (isLink(phrase, "filler") && input.tokens[phrase.from]?.word === "from" && !isAct(previous, "effect"))
    return false;
  // Colour that touches another act, with nothing between them, is more likely a part of it.
  const touches = isAct(previous, "colour") && !phrase.pause;
  if (!isAct(phrase)) return !(touches && isLink(phrase, "subject", "patient"));
  if (isAct(phrase, "colour") && isLink(previous, "or") && isAct(before.at(-2), "colour")) return false;
  if (isAct(phrase, "aside") && phrase.looseness) return mayBeAside(phrase, input, before);
  if (touches || (isAct(phrase, "colour") && input.tokens[phrase.from - 1]?.word === "must")) return false;
  // In "each day you are bled, …" the colour is part of the lead.
  const opener = before.findLastIndex((other) => !isLink(other, "subject", "patient"));
  const [lead, paused] = [before[opener], (before[opener + 1] ?? phrase).pause];
  if (
    isAct(phrase, "colour") &&
    lead &&
    "lead" in lead &&
    lead.lead === "trigger" &&
    !paused &&
    input.tokens[phrase.to]?.pause
  )
    return false;
  // Nor may colour with its time be the subject of an ending.
  if (isAct(phrase, "ending") && !phrase.pause && previous && "lead" in previous && isAct(before.at(-2), "colour"))
    return false;
  const last = before.findLast((other) => !isLink(other, "subject"));
  return !isAct(phrase, "colour") || !isAct(last) || isAct(last, "onset") || phrase.pause || !!previous?.pause;
}
