// What a card stores. Each viewer's client draws it from this and from the patients' live charts.
import type { Contact } from "../../core/course/infection.ts";
import type { Point } from "../../core/downtime/digest.ts";
import type { Line } from "../../core/lines.ts";
import type { Question } from "../../core/patient.ts";
import { FORMAT } from "../../core/terms.ts";
import { actorAt, chartOf } from "../records/charts.ts";

export type CardKind = "exposure" | "fight" | "request" | "rest" | "event" | "jump" | "digest";

/** What one event did to one patient. */
export interface Passage {
  id: string;
  operation: string;
  lines: Line[];
  /** Day by day, for time that was skipped. */
  course?: Point[];
  undone?: boolean;
}

export interface Row {
  actor: string;
  name: string;
  img: string;
  passages: Passage[];
}

export interface Card {
  format: number;
  kind: CardKind;
  rows: Row[];
  /** On an exposure card, what everyone was exposed to. */
  contact?: Contact;
  /** The time that a jump or a digest covers. */
  seconds?: number;
}

export const CARD = "flags.sickbed.card";

/** A damaged card, or a newer Sickbed's, is none. */
export function cardOf(message: ChatMessage | undefined): Card | undefined {
  const text = message && (foundry.utils.getProperty(message, CARD) as string | undefined);
  if (!text) return undefined;
  try {
    const card = JSON.parse(text) as Card;
    return card.format === FORMAT && Array.isArray(card.rows) ? card : undefined;
  } catch {
    return undefined;
  }
}

/** An exposure save that a player was asked for is on two cards. */
export function cardsShowing(question: Question): string[] {
  return question.type === "save" && question.askedOn ? [question.card, question.askedOn] : [question.card];
}

export interface OpenQuestion {
  actor: Actor;
  question: Question;
}

export function openQuestions(id: string, rows: Row[]): OpenQuestion[] {
  return rows.flatMap((row) => {
    const actor = actorAt(row.actor);
    const questions = actor ? chartOf(actor).patient.questions : [];
    const open = questions.filter(
      (question) => cardsShowing(question).includes(id) && !(question.type === "save" && question.result),
    );
    return actor ? open.map((question) => ({ actor, question })) : [];
  });
}
