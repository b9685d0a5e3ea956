// Acts in which someone makes a check to treat the patient.
import { callForCheck, onCheck } from "../../build/checks.ts";
import { type Draft, refuse } from "../../build/draft.ts";
import { addOutcome } from "../../build/outcomes.ts";
import { type Place, START } from "../../build/place.ts";
import { isColour } from "../cues.ts";
import { after, maybe, means, p, run, unless, where, written } from "../pattern.ts";
import { act, lead, loose } from "../phrase.ts";
import { atEnd, boundary, illness, parasite, who } from "../terms.ts";
import { wordSet } from "../words.ts";

const SPOILS_CHECK = wordSet("; save damage hp exhaustion not cannot if unless");
const plain = run(({ word }) => !SPOILS_CHECK.has(word), 40);
const upToCheck = written(p`${after((last) => !last)} ${plain} check`);

const TREATS = /\b(?:medicine|healer|herbalis|surg)/i;
/** To know the disease or to make a remedy is not to treat it. */
const OTHER_WORK =
  /\b(?:magic|spell|restoration|identif|diagnos|reveal|recogni|notic|detect|determin|find|creat(?!ure)|brew|prepar|craft|stabili|dose|antidote|prevent|substitut)/i;
const treatment = means(written(p`${upToCheck} [to (treat|tend [to]|care for|nurse) (${who}|${illness})]`), (text) =>
  /\bDC\b/.test(text) && TREATS.test(text) && !OTHER_WORK.test(text) ? text : undefined,
);

const culprit = p`[${run(isColour, 1)}] (${parasite}|tumor|cyst|growth)|${illness}`;
/** The words say that the check takes the disease away, and not a symptom of it. */
const curing = where((input, end) => input.tokens.slice(0, end).some((_, at) => takesAway(input, at).length > 0));
const takesAway = p`(${culprit}|it) can [instead] be (cured|removed|excised|extracted|cut out)|(cure|remove|excise|extract|cut out) (${culprit})`;
const onSuccess = p`on (success|successful check)`;

function cure(draft: Draft, text: string): Place {
  callForCheck(draft, text);
  const passed = onCheck(draft, "pass");
  addOutcome(draft, passed, { type: "end" });
  return passed;
}

export const CHECKS = [
  // "A healer can make a DC 13 Medicine check, curing it on a success."
  loose(
    act(
      "ending",
      p`${upToCheck} [can] (cure|end|remove) (${illness}|${who}) [from another creature] ${maybe(onSuccess)} ${atEnd}`,
      (draft, _, [text, , , passed]) => {
        if (!/\bDC\b/.test(text) || !(passed ?? /\bsucce/i.test(text))) refuse();
        cure(draft, text);
      },
    ),
    1,
  ),
  // "The worm can be cut out with a DC 15 Medicine check."
  loose(
    act("ending", p`${treatment} ${curing} ${boundary} ${unless(p`or`)}`, (draft, _, [text]) => cure(draft, text)),
    1,
  ),
  // "A successful DC 12 Medicine check grants advantage on the next save."
  loose(
    lead("trigger", p`${treatment} ${unless(boundary)}`, (draft, _, [text], { act: next }) => {
      if (next.act === "unread" || next.act === "colour") refuse();
      callForCheck(draft, text);
      return onCheck(draft, "pass");
    }),
    1,
  ),
  loose(
    act("check", p`${treatment} [once (per|each) day|once each 24 hour] ${atEnd}`, (draft, _, __, source) => {
      callForCheck(draft, source);
      return { ...START, lost: true };
    }),
    1.5,
  ),
];
