// A definition while it is being read, with what the text so far lets later sentences refer to.
import type { Formula } from "../../formula.ts";
import { copy } from "../../patient.ts";
import type { Disease, Stage } from "../../schema/disease.ts";
import type { Outcome, Stat } from "../../schema/outcomes.ts";
import type { Rule, Trigger } from "../../schema/rules.ts";
import { validateDisease } from "../../schema/validate.ts";
import type { Condition, Duration } from "../../schema/values.ts";
import type { Place } from "./place.ts";

/** A passing state, such as a fit. */
export interface Episode {
  while: Condition;
  stop: Outcome;
  /** Where it starts. */
  place: Place;
}

export interface Draft {
  definition: Disease;
  /** What the current sentence has become. */
  paths: string[];
  sentence: string;
  /** The sentence after it. */
  next?: string;
  /** The part of it that is being played. */
  clause: string;
  /** Its words that are left to the GM, and where they apply if that is known. */
  unread: { words: string; place?: Place }[];
  /** Some sentence of the text has a save, and says that it is to catch the disease. */
  saysCatching?: boolean;
  /** The whole text names one DC and no other. */
  hasOneDc?: boolean;
  /** The rule of the save that a "Frequency" field has called for. */
  frequency?: number;
  /** It is the first of this stage's text. */
  opensStage?: number;
  /** When the last stage that names its time begins. */
  stageBegan?: Duration;
  /** One of its rules has been played. */
  acted?: boolean;
  /** The later parts of the course, each with what it counts from. */
  phases: { id: string; start: Place; length: Duration }[];
  /** When every save against the disease has an edge. */
  edges: Partial<Record<"advantage" | "disadvantage", Condition[]>>;
  /** What a cure or a remedy can hold back for a time. */
  reliefs: Partial<Record<"symptoms" | "course", true>>;
  /** How the last exposure sentence says that a patient passes it on. */
  contact?: { label: string; dc?: number; types?: string[] };
  /** What "the save" means: a rule's index, the exposure save, or one that was not understood. */
  save?: number | "exposure" | "unknown";
  episode?: Episode;
  /** What "the reduction" means. */
  drained: Stat[];
  /** Where the last damage was dealt, for "the same amount". */
  damagedAt?: Place & { type: string; mixed: boolean };
  /** What "later" counts from, if not from the onset. */
  milestone?: Condition[];
  /** The text has said that a later phase is worse. */
  worsens?: boolean;
  /** The rule by which the last exposure sentence spreads the disease. */
  spread?: number;
  /** Something takes effect at infection, so no later wait can be the incubation. */
  immediate?: boolean;
  /** The victims were stated outright, and not merely implied by an exposure. */
  victimsStated?: boolean;
  /** It starts as a copy of another disease, so a new rule would stand beside the one that it was meant to replace. */
  variation?: boolean;
  /** Its exhaustion can't be removed. */
  locked?: boolean;
  /** The GM gives some levels by hand, so they are not the disease's to take back. */
  unreadLevels?: boolean;
  /** The sentence before this one was not understood. */
  afterUnread?: boolean;
  /** The last sentence in which the patient died, and where. */
  killed?: { sentence: string; place: Place };
  /** The last sentence in which the disease ended. */
  endedIn?: string;
  /** When the cures that are not named do nothing. */
  onlyNamedCures: Condition[][];
  size: number;
}

/** The grammar has read a sentence, but it can't be played as written. */
export class Refusal extends Error {
  /** The clause that can't be played, where the rest may be. */
  clause?: number;
}

export function refuse(): never {
  throw new Refusal();
}

/** Makes a change to a copy, so that it is made whole or not at all. */
export function attempt<Value>(from: Draft, change: (draft: Draft) => Value): { draft: Draft; value: Value } | Refusal {
  const draft = copy(from);
  try {
    return { draft, value: change(draft) };
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export const LOCKED_LEVELS = "levels";

/** Keeps every list within the schema's limit, with room for reminders. */
const MAX_PARTS = 150;
const MAX_LIST = 60;

export function newDraft(name: string): Draft {
  const lists = { paths: [], unread: [], phases: [], drained: [], onlyNamedCures: [] };
  return { definition: validateDisease({ name }), ...lists, sentence: "", clause: "", edges: {}, reliefs: {}, size: 0 };
}

export function leave(draft: Draft, words: string, place?: Place): void {
  draft.unread.push({ words, place });
}

export function touch(draft: Draft, path: string): void {
  if (!draft.paths.includes(path)) draft.paths.push(path);
}

export function append<Item>(draft: Draft, list: Item[], item: Item): number {
  if (draft.variation || ++draft.size > MAX_PARTS || list.length >= MAX_LIST) refuse();
  return list.push(item) - 1;
}

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
export const orNone = <Item>(list: Item[]): Item[] | undefined => (list.length ? list : undefined);

export const atLeast = (name: string, value: Formula): Condition => ({ type: "value", of: `@${name}`, atLeast: value });
export const atMost = (name: string, value: Formula): Condition => ({ type: "value", of: `@${name}`, atMost: value });
export const exactly = (name: string, value: number): Condition => ({
  type: "value",
  of: `@${name}`,
  atLeast: value,
  atMost: value,
});

export function ruleAt(draft: Draft, index: number): Rule {
  touch(draft, `rules.${index}`);
  return draft.definition.rules[index] ?? refuse();
}

/** The outcomes of the rule with these triggers and conditions and no save, which is added if there is none. */
export function outcomesWhen(draft: Draft, when: Trigger[], conditions: Condition[] = []): Outcome[] {
  const { rules } = draft.definition;
  const wanted = { when, if: orNone(conditions) };
  const found = rules.findIndex((rule) => !rule.save && same([rule.when, rule.if], [when, wanted.if]));
  return (ruleAt(draft, found < 0 ? append(draft, rules, wanted) : found).do ??= []);
}

export function stageWhile(draft: Draft, conditions: Condition[]): Stage {
  const { stages } = draft.definition;
  const found = stages.findIndex((stage) => same(stage.if, orNone(conditions)));
  const index = found < 0 ? append(draft, stages, { if: orNone(conditions), effects: [] }) : found;
  touch(draft, `stages.${index}`);
  return stages[index] ?? refuse();
}

export function counter(draft: Draft, id: string, details: Omit<Disease["counters"][number], "id"> = {}): string {
  const { counters } = draft.definition;
  if (!counters.some((known) => known.id === id)) append(draft, counters, { id, ...details });
  return id;
}

export const hasCounter = ({ definition }: Draft, id: string): boolean =>
  definition.counters.some((known) => known.id === id);

export const stageCounter = (draft: Draft, max?: number): string =>
  counter(draft, "stage", { label: "Stage", start: 1, min: 0, max });

/** Something that only the GM knows, which is not so until they say it is. */
export function circumstance(draft: Draft, text: string): Condition {
  const { circumstances } = draft.definition;
  const label = asLabel(text);
  const thirsty = /\b(?:cannot|can't|not|without)\b.*\bdrink|dehydrat/i.test(text);
  const choices = [
    { id: "no", label: "No" },
    { id: "yes", label: "Yes", ...(thirsty && { status: "dehydration" }) },
  ];
  const known = circumstances.find((other) => other.label === label);
  const id = known?.id ?? `circumstance${circumstances.length + 1}`;
  if (!known) append(draft, circumstances, { id, label, choices });
  return { type: "circumstance", circumstance: id, is: "yes" };
}

export function allOutcomes({ rules }: Disease): Outcome[] {
  return rules.flatMap((rule) => [...(rule.do ?? []), ...(rule.pass ?? []), ...(rule.fail ?? [])]);
}

/** A name that no counter or timer has yet. */
export function freshName({ definition }: Draft, stem: string): string {
  const timers = allOutcomes(definition).map((outcome) => (outcome.type === "start" ? outcome.timer : ""));
  const taken = [...definition.counters.map(({ id }) => id), ...timers].filter((id) => id.startsWith(stem));
  return taken.length ? `${stem}${taken.length + 1}` : stem;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The user's words as a label, which may not be cut short. */
export const asLabel = (text: string): string => (text.length > 200 ? refuse() : capitalised(text));
export const asSentence = (text: string): string => capitalised(/[.!?]$/.test(text) ? text : `${text}.`);
