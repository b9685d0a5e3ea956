// Reads one disease's sentences in order, and keeps account of what became of each.
import { looksAhead, statesRules } from "../grammar/cues.ts";
import { inputOf, namesOf } from "../grammar/input.ts";
import type { Input } from "../grammar/pattern.ts";
import type { DiseaseText } from "../layout/diseases.ts";
import type { Field } from "../layout/labels.ts";
import { Carrier } from "./carrier.ts";
import { CATCHES, catchesOnFailure } from "./catching.ts";
import { attempt, type Draft, newDraft, Refusal } from "./draft.ts";
import { addRoutes, hasRoute, namesCause } from "./exposure.ts";
import { isEvent, type Place, START } from "./place.ts";
import { CALLS_FOR_SAVE, noteUnread, remindAt, type Reminder } from "./reminders.ts";
import { type Played, playSentence } from "./sentence.ts";
import { addSymptoms } from "./symptoms.ts";

export interface Sentence {
  text: string;
  status: "understood" | "flavour" | "unparsed";
  /** Some of it is played, though it is unparsed. These words are not. */
  unread?: string[];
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
  cure: ["_", "_ cures the disease", "The disease is cured by _"],
  victims: ["The disease affects _"],
  frequency: ["Repeat the save _", "Repeat the save every _"],
  duration: ["The disease lasts _", "_"],
  kind: ["The disease is _"],
};
/** After one of these, "cured by" would make a remedy of a whole sentence. */
const HAS_VERB =
  /\b(?:is|are|can|will|has|have|must|may|should|does|cures|heals|(?:remove|end|lower|reduce|give|grant|let|allow|count|add|help|ease|slow|suppress|relieve|halt|stop|delay|prevent|make|keep)s?)\b/i;

/** Colour that the grammar may still find a use for. */
const INFORMS = /\b(?:symptoms?|signs?|affects?|targets?|infects?|afflicts?|disease|include|is an?|is both)\b/i;
/** A sentence with one of these may be the setting of the sentences after it. */
const SETS_SCENE =
  /^(?:if|when|whenever|while|after|once|each|every|upon|within|until|during|on a|at|an?(?:y)? \w+ (?:that|who)|hit)\b|\b(?:later|save|saving)\b|:$/i;
const SETS_TIME =
  /^(?:after|once|upon|later|eventually|in (?:the|its) \w+ (?:stages?|phase))\b|\bsymptoms\b.*\b(?:appear|manifest|begin)|\b(?:dormant|incubat)|^(?:if|when|while)\b(?!.*(?:\d|\b(?:must|damage|hit points?|\w*advantage|dies|immune|can't)\b))/i;
const NEW_PHASE =
  /\b(?:worsens?|progress(?:es)?|advances|accelerates|stage|phase)\b.*\bafter\b|\bafter\b.*\b(?:worsens?|progress(?:es)?|advances|stage|phase)\b/i;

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

  constructor({ name, aliases, magical, monster, passages }: DiseaseText) {
    if (monster) this.#carrier = new Carrier();
    this.draft = newDraft(name);
    if (magical) this.draft.definition.kind = "magical";
    this.#names = namesOf(aliases);
    this.draft.hasOneDc = passages.flatMap(({ text }) => text.match(/\bDC\b/gi) ?? []).length === 1;
  }

  /** Keeps a change only if all of it can be made. */
  attempt(change: (draft: Draft) => void): boolean {
    const changed = attempt(this.draft, change);
    if (!(changed instanceof Refusal)) this.draft = changed.draft;
    return !(changed instanceof Refusal);
  }

  read(text: string, setting: Setting): void {
    const { home, next, field, label, staged } = setting;
    const input = inputOf(/\bDC$/i.test(label ?? "") && /^\d/.test(text) ? `DC ${text}` : text, this.#names);
    const shown = label ? `${label}: ${text}` : text;
    const readable = input.tokens.length <= MAX_TOKENS && text.length <= MAX_SENTENCE && !home.sealed;
    const frames = (label && field && FRAMES[field]) || [];
    const rules = statesRules(text, input.tokens);
    const afterUnread = this.sentences.at(-1)?.status === "unparsed" && !this.sentences.at(-1)?.unread;
    Object.assign(this.draft, { sentence: shown, paths: [], unread: [], acted: false, afterUnread });
    if (/\b(?:this|is an?)(?: \w+)? magical (?:disease|illness|infection)/i.test(text))
      this.draft.definition.kind = "magical";

    if (this.#carrier?.owns(text, input.tokens, catchesOnFailure(next))) return this.#carriers(text, home);
    if (field === "source") return this.#record("flavour", []);
    if (readable && field === "incubation" && /^(?:none|immediate(?:ly)?|instant(?:aneous)?)\.?$/i.test(text))
      return this.#record("understood", ["incubation"]);

    const played =
      readable && (rules || frames.length || INFORMS.test(text)) ? this.#play(input, frames, setting) : undefined;
    if (played && field === "frequency" && typeof played.draft.save === "number")
      played.draft.frequency = played.draft.save;
    if (played && !played.draft.unread.length) return this.#understand(played, rules);
    const labelled = field === "exposure" && (!!label || (!rules && hasRoute(text)));
    if (
      readable &&
      namesCause(text, labelled) &&
      this.attempt((draft) => addRoutes(draft, text.replace(/\.$/, ""), true))
    )
      return this.#record("understood", this.draft.paths);
    if (rules || (frames.length && field !== "symptoms" && field !== "kind"))
      return played ? this.#share(played, home) : this.skip(shown, home);

    const felt =
      readable && (staged || field === "symptoms") && this.attempt((draft) => addSymptoms(draft, home, text));
    this.#record("flavour", felt ? this.draft.paths : []);
    if (looksAhead(input.tokens) && !staged && this.draft.definition.exposure.save)
      this.last = { ...home, lost: true, sealed: SETS_TIME.test(text), shut: this.last.shut || NEW_PHASE.test(text) };
  }

  /** Lists a sentence and keeps it as a reminder. */
  skip(text: string, home: Place): void {
    const paths: string[] = [];
    this.sentences.push({ text, status: "unparsed", paths });
    this.reminders.push({ text, remedy: this.remedy, stage: home.stage, paths });
    noteUnread(this.draft, text);
    this.draft.episode = undefined;
    if (CATCHES.test(text) && /\bor\b/i.test(text) && !/\d (?:day|hour)/.test(text)) this.last = home;
    else if (SETS_SCENE.test(text) || isEvent(this.last))
      this.last = {
        ...home,
        lost: true,
        stuck: /^(?:if|when|once|after|on a)\b/i.test(text),
        sealed: SETS_TIME.test(text),
        shut: this.last.shut || NEW_PHASE.test(text),
      };
  }

  #record(status: Sentence["status"], paths: string[]): void {
    this.sentences.push({ text: this.draft.sentence, status, paths });
  }

  #carriers(text: string, home: Place): void {
    if (/^hit\b|\battack(?: roll)?:/i.test(text)) this.attempt((draft) => addRoutes(draft, "injury"));
    if (CALLS_FOR_SAVE.test(text)) this.draft.save = "unknown";
    this.last = { ...home, lost: true };
    this.#record("flavour", []);
  }

  /** The first wording that is read whole, or else as much as the text's own wording gives. */
  #play(input: Input, frames: string[], { home, next, field, label }: Setting): Played | undefined {
    const context = { home, last: this.last, next, field, monster: !!this.#carrier };
    let own: Played | undefined;
    for (const frame of new Set([...frames, "_"])) {
      if (frame.includes("cure") && HAS_VERB.test(input.text)) continue;
      const wording =
        frame === "_"
          ? input
          : inputOf(
              frame.replace("_", () => input.text.replace(/\.$/, "")),
              this.#names,
            );
      const played = playSentence(this.draft, wording, context);
      // A treatment need not be a cure, unless it is magic.
      const invents =
        frame.includes("cure") &&
        /^treat/i.test(label ?? "") &&
        played?.draft.definition.remedies.length !== this.draft.definition.remedies.length;
      if (played && !played.draft.unread.length && !invents) return played;
      if (frame === "_") own = played;
    }
    return own;
  }

  #take({ draft, place }: Played): void {
    [this.draft, this.last] = [draft, place];
    const remedy = draft.definition.rules.findLastIndex(
      ({ when }, at) => when[0]?.type === "remedy" && draft.paths.includes(`rules.${at}`),
    );
    if (remedy >= 0) this.remedy = remedy;
  }

  #understand(played: Played, rules: boolean): void {
    this.#take(played);
    const { paths, sentence } = this.draft;
    const informs = rules || paths.some((path) => path !== "symptoms") || /\b(?:symptoms?|include)\b/i.test(sentence);
    this.#record(informs ? "understood" : "flavour", paths);
  }

  /** Plays what was read of a sentence, and reminds the GM of the rest, at its own moment where that was read. */
  #share(played: Played, home: Place): void {
    const { sentence, unread, paths: made, acted } = played.draft;
    const places = unread.map(({ place }) => place);
    const partly = acted || made.includes("exposure") || made.includes("incubation");
    if (
      !partly &&
      !played.draft.opensStage &&
      !places.some((place) => place && !place.lost && (isEvent(place) || place.timed))
    )
      return this.skip(sentence, home);

    const saveBefore = this.draft.save;
    const words = unread.map((part) => part.words);
    const text = partly ? `${sentence} (By hand: ${words.join("; ")})` : sentence;
    this.#take(played);
    const moments = new Map(places.map((place) => [JSON.stringify(place), place]));
    let placed = true;
    for (const place of moments.values()) {
      const reminded = remindAt(this.draft, place, text);
      this.draft = reminded ?? this.draft;
      // The GM should know of a cure before anyone tries it.
      placed &&= !!reminded && !place?.cures;
    }
    const { paths } = this.draft;
    this.sentences.push({ text: sentence, status: "unparsed", unread: partly ? words : undefined, paths });
    this.reminders.push({ text, placed, remedy: placed ? undefined : this.remedy, stage: home.stage, paths });
    // Once the text has come to the course of the disease, "the save" is no longer the one to catch it.
    if (saveBefore === "exposure" && this.draft.save === "exposure" && played.place.when) this.draft.save = "unknown";
    // Whatever else it says of catching the disease, what follows is about having it.
    if (made.includes("exposure")) this.last = home;
    const open = sentence.endsWith(":") && sentence.includes(`${words.at(-1)}:`);
    if (open || words.some((part) => /^(?:if|unless|when|while|after)\b/i.test(part)))
      this.last = { ...home, lost: true };
  }
}
