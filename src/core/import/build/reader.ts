// Reads one disease's paragraphs in order, sentence by sentence.
import { copy } from "../../patient.ts";
import type { Condition } from "../../schema/values.ts";
import { isMechanical, looksAhead, statesRules } from "../grammar/cues.ts";
import { addSymptoms } from "../grammar/facts.ts";
import type { Input } from "../grammar/pattern.ts";
import { anonymous, tokensOf } from "../grammar/words.ts";
import { type Field, fieldOf, type Step, stepOf } from "../layout/labels.ts";
import type { Passage } from "../layout/outline.ts";
import { sentencesOf } from "../layout/sentences.ts";
import { counter, type Draft, Refusal, stageWhile } from "./draft.ts";
import { addRoutes } from "./exposure.ts";
import { isEvent, type Place, START } from "./place.ts";
import type { Reminder } from "./reminders.ts";
import { type Context, playSentence } from "./sentence.ts";

export interface Sentence {
  text: string;
  status: "understood" | "flavour" | "unparsed";
  /** The parts of the definition that it became, such as "exposure" or "rules.2". */
  paths: string[];
}

/** Longer than any sentence of rules, and short enough that no reading of one takes long. */
const MAX_TOKENS = 120;

/** A field's value is the end of a sentence that its label begins. */
const FRAMES: Partial<Record<Field, string[]>> = {
  incubation: ["Symptoms appear after _", "Symptoms appear _"],
  symptoms: ["Symptoms include _"],
  cure: ["The disease is cured by _"],
  victims: ["The disease affects _"],
  frequency: ["Repeat the save _", "Repeat the save every _"],
  duration: ["The disease lasts _", "The disease lasts until _"],
  kind: ["The disease is _"],
};

const ON_FAILURE =
  /^(?:(?:on|with) (?:an? |each )?fail|(?:subsequent )?failures?\b|if (?:it|they|the \w+(?: \w+)?) fails?\b)/i;
const ON_SUCCESS =
  /^(?:(?:on|with) (?:an? |each )?(?:success|pass)|success\b|if (?:it|they|the \w+(?: \w+)?) (?:succeeds?|passes)\b)/i;
/** A sentence with one of these may be the setting of the sentences after it. */
const SETS_SCENE =
  /\b(?:if|when|whenever|while|after|once|each|every|upon|within|later|save|saving|that|who|until|during|on a)\b|:$/i;

export class Reader {
  readonly sentences: Sentence[] = [];
  readonly reminders: Reminder[] = [];
  draft: Draft;
  readonly #name: string[];
  #last: Place = START;
  /** Where the list that a colon has announced belongs. */
  #announced?: Place;
  #remedy?: number;

  constructor(draft: Draft, name: string) {
    this.draft = draft;
    const tokens = tokensOf(name.replace(/\(.*/, ""));
    this.#name = tokens.length === 1 && statesRules(name, tokens) ? [] : tokens.map(({ word }) => word);
  }

  read(passages: Passage[]): void {
    const steps = passages.flatMap(({ label, section }) => stepOf(label ?? "") ?? stepOf(section ?? "") ?? []);
    const ends = (name: Step["counter"]): number[] =>
      steps.filter((step) => step.counter === name).map(({ to }) => to ?? Infinity);
    const limit = Math.max(...ends("severity"));
    if (limit > 0) this.draft.definition.severity = { limit: limit < Infinity ? limit : undefined, overLimit: "stay" };
    const last = Math.max(...ends("stage"));
    if (last > 0)
      counter(this.draft, "stage", { label: "Stage", start: 1, min: 0, max: last < Infinity ? last : undefined });
    for (const [at, passage] of passages.entries()) this.#readPassage(passage, limit, passages[at + 1]?.text ?? "");
  }

  /** Rows of a severity table replace one another, and stages add up. */
  #conditionsOf({ counter: name, from, to }: Step, limit: number): Condition[] {
    const atMost = name === "severity" && to !== limit ? to : undefined;
    const atLeast = from > 1 || name === "stage" ? from : undefined;
    return (atLeast ?? atMost) ? [{ type: "value", of: `@${name}`, atLeast, atMost }] : [];
  }

  #readPassage({ label, section, text, listed }: Passage, limit: number, following: string): void {
    const step = stepOf(label ?? "") ?? stepOf(section ?? "");
    const field = fieldOf(label ?? "") ?? (step ? undefined : fieldOf(section ?? ""));
    const title = step && stepOf(label ?? "") ? step.title : fieldOf(label ?? "") ? undefined : label;
    const titleTokens = tokensOf(title ?? "");
    const timedTitle = titleTokens.some((token) => /\d/.test(token.word)) || (!step && looksAhead(titleTokens));
    if ((!label && !listed) || (field && field !== "effects") || step) this.#announced = undefined;
    let home = step ? { ...START, stage: this.#conditionsOf(step, limit) } : (this.#announced ?? START);
    if (timedTitle) home = { ...home, lost: true, sealed: true };
    const continued = !label && (ON_FAILURE.test(text) || ON_SUCCESS.test(text) || (listed && this.#announced));
    if (!continued || !isEvent(this.#last) || this.#announced) this.#last = home;
    if (step && home.stage.length)
      this.#attempt(
        (draft) =>
          void (stageWhile(draft, home.stage).name ??=
            (!timedTitle && step.title) ||
            `${step.counter === "stage" ? "Stage" : "Severity"} ${step.from}${step.to && step.to > step.from ? `-${step.to}` : ""}`),
      );
    this.#remedy = undefined;

    const sentences = sentencesOf(text);
    if (timedTitle && label && !sentences.some((one) => statesRules(one, tokensOf(one))))
      sentences.unshift(`${label}:`);
    for (const [at, sentence] of sentences.entries()) {
      const context = {
        home,
        last: this.#last,
        next: sentences[at + 1] ?? following,
        aboutExposure: field === "exposure",
      };
      const frames = at ? [] : ((field && FRAMES[field]) ?? []);
      this.#readSentence(sentence, context, frames, {
        field,
        label: at && !timedTitle && !step ? undefined : label,
        staged: !!step,
      });
      if (sentence.endsWith(":")) this.#announced = { ...this.#last, span: undefined, sealed: this.#last.lost };
    }
  }

  #inputOf(text: string): Input {
    return { text, tokens: anonymous(tokensOf(text), this.#name), memo: new Map() };
  }

  /** Keeps a change only if all of it can be made. */
  #attempt(change: (draft: Draft) => void): boolean {
    const draft = { ...copy(this.draft), paths: [] };
    try {
      change(draft);
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
    this.draft = draft;
    return true;
  }

  #readSentence(
    text: string,
    context: Context,
    frames: string[],
    { field, label, staged }: { field?: Field; label?: string; staged: boolean },
  ): void {
    const { tokens } = this.#inputOf(text);
    const rules = statesRules(text, tokens);
    const plays = (wording: string): boolean =>
      this.#attempt((draft) => {
        draft.sentence = text;
        this.#last = playSentence(draft, this.#inputOf(wording), context);
      });
    const readable = tokens.length <= MAX_TOKENS && text.length <= 2000 && !context.home.sealed;
    const wordings = [...frames.map((frame) => frame.replace("_", () => text)), text];
    const described =
      !rules &&
      !/\b(?:symptoms?|signs?|affects?|targets?|infects?|afflicts?|disease|spreads?|transmitted|is an?|is both)\b/i.test(
        text,
      ) &&
      !frames.length;

    if (readable && !described && wordings.some(plays) && (rules || this.draft.paths.length)) {
      const { paths, definition } = this.draft;
      this.sentences.push({ text, status: "understood", paths });
      const remedy = definition.rules.findLastIndex(
        ({ when }, at) => when[0]?.type === "remedy" && paths.includes(`rules.${at}`),
      );
      if (remedy >= 0) this.#remedy = remedy;
    } else if (
      readable &&
      field === "exposure" &&
      !tokens.some(isMechanical) &&
      !/\b(?:immune|cannot|can't|not|only)\b/i.test(text) &&
      this.#attempt((draft) => addRoutes(draft, text.replace(/\.$/, ""), true))
    ) {
      this.sentences.push({ text, status: "understood", paths: this.draft.paths });
    } else if (rules || (frames.length && field !== "symptoms" && field !== "kind")) {
      this.#skip(text, context, label);
    } else {
      const shown =
        readable &&
        (staged || field === "symptoms") &&
        this.#attempt((draft) => addSymptoms(draft, context.home, text));
      this.sentences.push({ text, status: "flavour", paths: shown ? this.draft.paths : [] });
      this.#last = looksAhead(tokens) && !staged ? { ...context.home, lost: true } : context.last;
    }
  }

  #skip(text: string, { home }: Context, label?: string): void {
    const { draft } = this;
    const branch = ON_FAILURE.test(text) ? "fail" : ON_SUCCESS.test(text) ? "pass" : undefined;
    const result = branch && typeof draft.save === "number" ? ({ save: draft.save, branch } as const) : undefined;
    const paths: string[] = [];
    this.sentences.push({ text, status: "unparsed", paths });
    this.reminders.push({
      text: label && !text.startsWith(label) ? `${label}: ${text}` : text,
      result,
      remedy: this.#remedy,
      stage: home.stage,
      paths,
    });

    // What follows may lean on this sentence, and must not fall back on an earlier one.
    if (
      /\bDC\b|\b(?:make|makes|succeed on|repeats?|attempt)\b.{0,40}\b(?:sav(?:e|ing)|check)/i.test(text) &&
      !(branch && !/\bDC ?\d/i.test(text))
    )
      draft.save = "unknown";
    if (/\breduc|\bdecreas/i.test(text)) draft.drained = [];
    draft.damagedAt = undefined;
    if (SETS_SCENE.test(text) || isEvent(this.#last) || /^Hit\b/.test(text)) this.#last = { ...home, lost: true };
  }
}
