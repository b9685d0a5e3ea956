// Works out which part of a disease's course each paragraph is about.
import type { Condition } from "../../schema/values.ts";
import { stageCounter } from "../build/counters.ts";
import { stageWhile } from "../build/draft.ts";
import { capitalised } from "../build/labels.ts";
import { isEvent, type Place, START } from "../build/place.ts";
import { afterWait } from "../build/waits.ts";
import { looksAhead } from "../grammar/cues.ts";
import { tokensOf } from "../grammar/words.ts";
import { dayOf, fieldOf, type Step, stepOf } from "../layout/labels.ts";
import type { Passage } from "../layout/outline.ts";
import { sentencesOf } from "../layout/sentences.ts";
import type { Reader } from "./reader.ts";

/** A numbered list of stages counts them off. A paragraph between two stages, or listed under one, belongs to the stage above it. */
function stepsOf(passages: Passage[]): (Step | undefined)[] {
  const steps = passages.map(({ label = "", section = "" }) => stepOf(label) ?? stepOf(section));
  let stage = 0;
  for (const [at, { numbered, label = "", section = "" }] of passages.entries()) {
    const announced = !at ? "" : (passages[at - 1]?.text ?? "");
    const staged =
      stage > 0 ||
      /\b(?:stages|progression)$/i.test(label || section) ||
      /\b(?:stages|progression)$/i.test(section) ||
      /\bstages\b.*:$/i.test(announced.slice(-200));
    stage = numbered && staged && !steps[at] ? stage + 1 : 0;
    if (stage) steps[at] = { counter: "stage", from: stage, to: stage };
  }
  const last = steps.findLastIndex(Boolean);
  /** The labels that come again under each stage, as "Symptoms" and "Effects" may. */
  const parts = new Set<string | undefined>();
  for (const [at, { label, section, listed }] of passages.entries()) {
    const part = section ?? label;
    if (steps[at] || !steps[at - 1]) continue;
    if (at < last && part) parts.add(part);
    const inList = listed && !passages[steps.indexOf(steps[at - 1])]?.listed && !fieldOf(label ?? "");
    if (at < last || inList || parts.has(part)) steps[at] = steps[at - 1];
  }
  return steps;
}

const topOf = (steps: (Step | undefined)[], name: Step["counter"]): number =>
  steps.reduce((top, step) => (step?.counter === name ? Math.max(top, step.to ?? Infinity) : top), 0);

/** Rows of a severity table replace one another, and stages add up. */
function conditionsOf({ counter: name, from, to }: Step, limit: number): Condition[] {
  const atMost = name === "severity" && to !== limit ? to : undefined;
  const atLeast = from > 1 || name === "stage" ? from : undefined;
  return (atLeast ?? atMost) ? [{ type: "value", of: `@${name}`, atLeast, atMost }] : [];
}

/** A title such as "Day 3" or "Late symptoms" says when, in words that are not read. */
function saysWhen(title: string, staged: boolean): boolean {
  const tokens = tokensOf(title);
  return (
    tokens.some(({ word }) => /\d/.test(word)) ||
    /\b(?:scars?|after-?(?:math|effects?)|survivors?|relapse)\b/i.test(title) ||
    (!staged &&
      (looksAhead(tokens) ||
        /\b(?:mild|moderate|serious|acute|chronic|critical|terminal|secondary|stage|variant|optional)\b/i.test(title)))
  );
}

function openStage(reader: Reader, step: Step, label: string, home: Place): void {
  const timed = saysWhen(step.title ?? "", true);
  const range = step.to && step.to > step.from ? `${step.from}-${step.to}` : step.from;
  const name = (!timed && step.title) || `${capitalised(step.counter)} ${range}`;
  if (home.stage.length) reader.attempt((draft) => void (stageWhile(draft, home.stage).name ??= name));
  if (timed) reader.skip(label, START);
}

function homeOn(reader: Reader, { days, sinceInfection }: NonNullable<ReturnType<typeof dayOf>>): Place {
  let home: Place = days ? { ...START, lost: true, sealed: true } : START;
  const length = { amount: days, unit: "day" } as const;
  if (days)
    reader.attempt(
      (draft) => void (home = afterWait(draft, START, [length, sinceInfection ? "infection" : "onset"], "unread")),
    );
  return home;
}

export function readPassages(reader: Reader, passages: Passage[]): void {
  const steps = stepsOf(passages);
  const [limit, stages] = [topOf(steps, "severity"), topOf(steps, "stage")];
  if (limit) reader.draft.definition.severity = { limit: limit < Infinity ? limit : undefined, overLimit: "stay" };
  if (stages) stageCounter(reader.draft, stages < Infinity ? stages : undefined);
  // No stage comes before the first, so what a "Stage 0" holds can't be placed.
  const first = steps.findIndex(Boolean);
  const zeroth = passages.findIndex(({ label = "" }, at) => at === first || /^stage (?:0|zero)\b/i.test(label));
  /** Where the list that a colon has announced belongs. */
  let announced: Place | undefined;

  for (const [index, { label, section, text, listed, numbered, stray }] of passages.entries()) {
    const step = steps[index];
    const named = fieldOf(label ?? "") ?? (step ? undefined : fieldOf(section ?? ""));
    // A source may be a book, or where the disease comes from.
    const field =
      named === "source" && /^source/i.test(label ?? "") && text.split(" ").length > 10 ? "exposure" : named;
    const day = dayOf(label ?? "");
    if ((!label && !listed) || (field && field !== "effects") || step) announced = undefined;
    let home = step ? { ...START, stage: conditionsOf(step, limit) } : (announced ?? START);
    const plain = label && !stepOf(label) && (!fieldOf(label) || fieldOf(label) === "effects");
    // Numbers may count off steps, or the faces of a die.
    const counted = numbered && !step && !announced && !fieldOf(label ?? "");
    const unnumbered = index >= zeroth && index < first;
    if (day) home = homeOn(reader, day);
    else if (stray || counted || unnumbered || (plain && !stepOf(label) && saysWhen(label, !!step)))
      home = { ...home, lost: true, sealed: true };
    // An effect that stands under "Treatment" is the treatment's.
    else if (field === "cure" && !announced) home = { ...home, lost: true };
    if (step && step !== steps[index - 1] && (numbered || label !== passages[index - 1]?.label))
      openStage(reader, step, label ?? "", home);

    // A bare paragraph after a stage, or after something unread, may go on from there. An empty event says so.
    const { last } = reader;
    const doubtful = !label && !announced && !step && (last.lost ?? last.stage.length);
    reader.last = doubtful
      ? { ...home, when: [] }
      : !label && !announced && !step && isEvent(last) && listed
        ? last
        : home;
    reader.remedy = undefined;

    const sentences = sentencesOf(text);
    for (const [at, sentence] of sentences.entries()) {
      // What a failure does tells what a save is for, even where a success or an exception is described first.
      const ahead = [...sentences.slice(at + 1, at + 4), passages[index + 1]?.text.slice(0, 300) ?? ""];
      const next =
        ahead.find(
          (other) =>
            !/^on a success|\b(?:(?:dis)?advantage on|automatically succeed|immune)\b/i.test(other) ||
            /\bfail/i.test(other),
        ) ?? "";
      const labelled = home.sealed || (!at && !plain && (listed || label !== passages[index - 1]?.label));
      reader.draft.opensStage = !at && step?.counter === "stage" && step !== steps[index - 1] ? step.from : undefined;
      reader.read(sentence, { home, next, field, label: labelled ? label : undefined, staged: !!step });
      if (sentence.endsWith(":")) announced = { ...reader.last, span: undefined, sealed: reader.last.lost };
    }
  }
}
