// Reads one disease's sentences in order, and keeps account of what became of each.
import { copy } from "../../patient.ts";
import { isMechanical, looksAhead, statesRules } from "../grammar/cues.ts";
import { addSymptoms } from "../grammar/symptoms.ts";
import type { Input } from "../grammar/pattern.ts";
import { anonymous, tokensOf } from "../grammar/words.ts";
import type { DiseaseText } from "../layout/diseases.ts";
import type { Field } from "../layout/labels.ts";
import { Carrier } from "./carrier.ts";
import { CATCHES, catchesOnFailure } from "./catching.ts";
import { type Draft, newDraft, Refusal } from "./draft.ts";
import { addRoutes, hasRoute } from "./exposure.ts";
import { isEvent, type Place, START } from "./place.ts";
import type { Reminder } from "./reminders.ts";
import { type Context, playOpening, playSentence } from "./sentence.ts";

export interface Sentence {
  text: string;
  status: "understood" | "flavour" | "unparsed";
  /** The parts of the definition that it became, such as "exposure" or "rules.2". */
  paths: string[];
}

/** What a sentence's paragraph says about it. */
export interface Setting {
  home: Place;
  next: string;
  field?: Field;
  /** The label that stands right before it. */
  label?: string;
  /** It describes a stage, so its colour is that stage's symptoms. */
  staged?: boolean;
}

/** Longer than any sentence of rules, and short enough that no reading of one takes long. */
const MAX_TOKENS = 100;
const MAX_SENTENCE = 1000;

/** A field's value is part of a sentence that its label completes. */
const FRAMES: Partial<Record<Field, string[]>> = {
  incubation: ["Symptoms appear after _", "Symptoms appear _"],
  symptoms: ["Symptoms include _", "_"],
  cure: ["_", "The disease is cured by _", "_ cures the disease"],
  victims: ["The disease affects _"],
  frequency: ["Repeat the save _", "Repeat the save every _"],
  duration: ["The disease lasts _", "_"],
  kind: ["The disease is _"],
};

/** Colour that the grammar may still find a use for. */
const INFORMS = /\b(?:symptoms?|signs?|affects?|targets?|infects?|afflicts?|disease|include|is an?|is both)\b/i;
const SPREADS =
  /^(?!when|if|(?:the |an? )?(?:infected|diseased|afflicted)).*(?:\b(?:spreads?|spreading|transmitted|contracted|carried|caught|communicated)(?: \w+ly)? (?:by|through|via|from)\b|\b(?:infection occurs|occurs through|can transmit)\b)/i;
const RESTRICTS = /\b(?:immune|cannot|can't|not|no|only|unless|affects?|days?|hours?|weeks?|minutes?)\b/i;
/** A sentence with one of these may be the setting of the sentences after it. */
const SETS_SCENE =
  /\b(?:if|when|whenever|while|after|once|each|every|upon|within|later|save|saving|that|who|until|during|on a)\b|^hit\b|:$/i;
const SETS_TIME =
  /^(?:if|when|while|after|once|upon|later|eventually|in (?:the|its) \w+ (?:stage|phase))\b|\bsymptoms\b.*\b(?:appear|manifest|begin)|\b(?:dormant|incubat)/i;
const NEW_PHASE =
  /\b(?:worsens?|progress(?:es)?|advances|accelerates|stage|phase)\b.*\bafter\b|\bafter\b.*\b(?:worsens?|progress(?:es)?|advances|stage|phase)\b/i;
const CALLS_FOR_SAVE =
  /\bDC ?\d|\b(?:makes?|succeed on|repeats?|attempts?|rolls?|receives? an?|gets? an?|allowed|entitled|new|another)\b.{0,40}\b(?:sav(?:e|ing)|check)/i;

export class Reader {
  readonly sentences: Sentence[] = [];
  readonly reminders: Reminder[] = [];
  draft: Draft;
  /** Where the last sentence left off. */
  last: Place = START;
  /** The rule of the remedy that the current paragraph is about. */
  remedy?: number;
  readonly #names: string[][];
  readonly #carrier?: Carrier;

  constructor({ name, aliases, magical, monster }: DiseaseText) {
    if (monster) this.#carrier = new Carrier();
    this.draft = newDraft(name);
    if (magical) this.draft.definition.kind = "magical";
    const names = aliases.map((alias) => [alias, tokensOf(alias.replace(/\(.*/, ""))] as const);
    // A disease called "Blindness" must not hide that word wherever it is a rule.
    this.#names = names
      .filter(([alias, tokens]) => tokens.length > 1 || !statesRules(alias, tokens))
      .map(([, tokens]) => tokens.map(({ word }) => word));
  }

  /** Keeps a change only if all of it can be made. */
  attempt(change: (draft: Draft) => void): boolean {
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

  read(text: string, setting: Setting): void {
    const { home, next, field, label, staged } = setting;
    const input = this.#inputOf(text);
    const shown = label ? `${label}: ${text}` : text;
    const readable = input.tokens.length <= MAX_TOKENS && text.length <= MAX_SENTENCE && !home.sealed;
    const context = { home, last: this.last, next, aboutExposure: field === "exposure" };
    const frames = (label && field && FRAMES[field]) || [];
    const rules = statesRules(text, input.tokens);
    const record = (status: Sentence["status"], paths: string[]): void =>
      void this.sentences.push({ text: shown, status, paths });

    const plays = (wording: Input): boolean =>
      this.attempt((draft) => {
        draft.sentence = shown;
        this.last = playSentence(draft, wording, context);
      });
    const wordings = [...new Set([...frames, "_"])].map((frame) =>
      frame === "_" ? input : this.#inputOf(frame.replace("_", () => text)),
    );
    const spreads =
      ((field === "exposure" && (!!label || (!rules && hasRoute(text)))) || (readable && SPREADS.test(text))) &&
      !input.tokens.some(isMechanical) &&
      !RESTRICTS.test(text);
    if (/\b(?:this|is an?)(?: \w+)? magical (?:disease|illness|infection)/i.test(text))
      this.draft.definition.kind = "magical";

    const carriers = this.#carrier?.owns(text, input.tokens, catchesOnFailure(next));
    this.draft.afterUnread = this.sentences.at(-1)?.status === "unparsed";

    if (carriers) {
      if (/^hit\b|\battack(?: roll)?:/i.test(text)) this.attempt((draft) => addRoutes(draft, "injury"));
      if (CALLS_FOR_SAVE.test(text)) this.draft.save = "unknown";
      this.last = { ...home, lost: true };
      record("flavour", []);
    } else if (field === "source") record("flavour", []);
    else if (readable && field === "incubation" && /^(?:none|immediate(?:ly)?|instant(?:aneous)?)\.?$/i.test(text))
      record("understood", ["incubation"]);
    else if (readable && (rules || frames.length || INFORMS.test(text)) && wordings.some(plays)) {
      const { paths, definition } = this.draft;
      record(
        rules || paths.some((path) => path !== "symptoms") || /\b(?:symptoms?|include)\b/i.test(shown)
          ? "understood"
          : "flavour",
        paths,
      );
      const remedy = definition.rules.findLastIndex(
        ({ when }, at) => when[0]?.type === "remedy" && paths.includes(`rules.${at}`),
      );
      if (remedy >= 0) this.remedy = remedy;
    } else if (readable && spreads && this.attempt((draft) => addRoutes(draft, text.replace(/\.$/, ""), true)))
      record("understood", this.draft.paths);
    else if (rules || (frames.length && field !== "symptoms" && field !== "kind"))
      this.skip(shown, home, readable ? { input, context } : undefined);
    else {
      const felt =
        readable && (staged || field === "symptoms") && this.attempt((draft) => addSymptoms(draft, home, text));
      record("flavour", felt ? this.draft.paths : []);
      if (looksAhead(input.tokens) && !staged)
        this.last = { ...home, lost: true, sealed: SETS_TIME.test(text), shut: this.last.shut || NEW_PHASE.test(text) };
    }
  }

  /** Lists a sentence and keeps it as a reminder, at the moment that it names if that much can be read. */
  skip(text: string, home: Place, readable?: { input: Input; context: Context }): void {
    const saveBefore = this.draft.save;
    let opening: ReturnType<typeof playOpening> | undefined;
    const opened =
      !!readable &&
      this.attempt((draft) => {
        draft.sentence = text;
        opening = playOpening(draft, readable.input, readable.context);
      });
    const { draft } = this;
    const paths = opened ? draft.paths : [];
    this.sentences.push({ text, status: "unparsed", paths });
    this.reminders.push({ text, placed: opened && opening?.reminded, remedy: this.remedy, stage: home.stage, paths });

    // What follows may lean on this sentence, and must not fall back on an earlier one.
    const ownSave = opened && (draft.save !== saveBefore || paths.includes("exposure"));
    // Once the text has come to the course of the disease, "the save" is no longer the one to catch it.
    const movedOn = saveBefore === "exposure" && opened && !!opening?.place.when;
    if ((CALLS_FOR_SAVE.test(text) || movedOn) && !ownSave) draft.save = "unknown";
    if (/\breduc|\bdecreas/i.test(text) && !/\breductions? (?:lasts?|can't)/i.test(text)) draft.drained = [];
    draft.unreadLevels ||= /\b(?:gains?|suffers?)\b.{0,30}\bexhaustion\b/i.test(text);
    draft.damagedAt = draft.episode = undefined;
    if (opened && opening?.place.timed && !isEvent(opening.place) && !/\b(?:if|unless|when|while)\b|:$/i.test(text))
      this.last = opening.place;
    else if (CATCHES.test(text) && /\bor\b/i.test(text) && !/\d (?:day|hour)/.test(text)) this.last = home;
    else if (SETS_SCENE.test(text) || isEvent(this.last))
      this.last = {
        ...home,
        lost: true,
        sealed: SETS_TIME.test(text) && !(opened && opening && isEvent(opening.place)),
        shut: this.last.shut || NEW_PHASE.test(text),
      };
  }

  #inputOf(text: string): Input {
    return { text, tokens: this.#names.reduce(anonymous, tokensOf(text)), memo: new Map() };
  }
}
