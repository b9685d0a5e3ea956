// What each control on a card does.
import type { Choice } from "../../core/course/decisions.ts";
import type { Event } from "../../core/course/play.ts";
import type { Signal } from "../../core/course/rules.ts";
import type { Variant } from "../../core/terms.ts";
import { rollHere } from "../answers.ts";
import { actorAt, uuidOf } from "../charts.ts";
import { command } from "../commands.ts";
import { caseOn } from "../secrets.ts";
import { Refused } from "../text.ts";
import type { Card } from "./card.ts";
import { isExposure } from "./question-view.ts";
import { type OpenQuestion, openQuestions } from "./view.ts";

/** A press of a control, with the data attributes of everything around it. */
export interface Press {
  id: string;
  card: Card;
  data: Record<string, string | undefined>;
  value: string;
}

/** The control's own question, or all of the card's for a control outside any row. */
function questionsFor({ id, card, data }: Press): OpenQuestion[] {
  return openQuestions(id, card.rows).filter(({ question }) => (data.question ? question.id === data.question : true));
}

const exposuresFor = (press: Press): OpenQuestion[] =>
  questionsFor(press).filter(({ question }) => isExposure(question));

function sendEach(questions: OpenQuestion[], eventFor: (question: string) => Event): Promise<void> {
  return command({
    type: "events",
    events: questions.map(({ actor, question }) => [uuidOf(actor), eventFor(question.id)]),
  });
}

function sendToCase({ data }: Press, eventFor: (caseId: string) => Event): Promise<void> {
  return command({ type: "events", events: [[data.actor ?? "", eventFor(data.case ?? "")]] });
}

function rollAsGm(press: Press): Promise<void> {
  const questions = questionsFor(press);
  const actors = [...new Set(questions.map(({ actor }) => uuidOf(actor)))];
  return command({ type: "roll", actors, saves: questions.map(({ question }) => question.id) });
}

async function rollOnThisClient(press: Press, configure: boolean): Promise<void> {
  const [open] = questionsFor(press);
  if (open?.question.type !== "save") return;
  const result = await rollHere(open.actor, open.question, configure);
  if (result && game.user.isGM) await sendEach([open], (question) => ({ type: "answer", question, result }));
}

const nameResult =
  (passed: boolean) =>
  (press: Press): Promise<void> =>
    sendEach(questionsFor(press), (question) => ({ type: "answer", question, result: { passed } }));

function decide(press: Press): Promise<void> {
  const choice = press.data.choice as Choice;
  return sendEach(press.data.question ? questionsFor(press) : exposuresFor(press), (question) => ({
    type: "decide",
    question,
    choice,
  }));
}

const named = (questions: OpenQuestion[]): [string, string][] =>
  questions.map(({ actor, question }) => [uuidOf(actor), question.id]);

function adjust(press: Press, terms: { dc: number } | { variant: Variant | null }): Promise<void> {
  return command({ type: "adjust", card: press.id, exposures: named(exposuresFor(press)), ...terms });
}

function ask(press: Press): Promise<void> {
  const askable = exposuresFor(press).filter(({ actor }) => actor.hasPlayerOwner);
  return command({ type: "ask", saves: named(askable) });
}

function setDc(press: Press): Promise<void> {
  const dc = Number(press.value);
  if (!Number.isInteger(dc) || dc < 1) throw new Refused("positiveWhole", { field: "DC", value: press.value });
  return adjust(press, { dc });
}

/** The creature joins the others, at the DC and in the variant that the card has by now. */
async function overrule({ id, card, data }: Press): Promise<void> {
  if (!card.contact) return;
  const event = { type: "expose", contact: { ...card.contact, force: true } } as const;
  await command({ type: "contact", actors: [data.actor ?? ""], event, card: id });
}

function toggleRevealed(press: Press): Promise<void> {
  const actor = actorAt(press.data.actor ?? "");
  return sendToCase(press, (id) => ({ type: "reveal", case: id, revealed: !(actor && caseOn(actor, id)?.revealed) }));
}

export const ACTIONS: Record<string, (press: Press) => Promise<void>> = {
  roll: (press) => (game.user.isGM ? rollAsGm(press) : rollOnThisClient(press, false)),
  rollAll: rollAsGm,
  configure: (press) => rollOnThisClient(press, true),
  pass: nameResult(true),
  fail: nameResult(false),
  ask,
  decide,
  overrule,
  dc: setDc,
  variant: (press) => adjust(press, { variant: (press.value || null) as Variant | null }),
  amend: ({ data }) =>
    command({ type: "amend", actor: data.actor ?? "", save: data.question ?? "", passed: data.passed === "true" }),
  undo: ({ data }) => command({ type: "undo", operation: data.operation }),
  endTimer: (press) => sendToCase(press, (id) => ({ type: "timer", case: id, timer: press.data.timer ?? "" })),
  reveal: toggleRevealed,
  cure: (press) => sendToCase(press, (id) => ({ type: "cure", case: id })),
  circumstance: (press) =>
    sendToCase(press, (id) => ({
      type: "circumstance",
      case: id,
      circumstance: press.data.circumstance ?? "",
      choice: press.data.choice ?? "",
    })),
  signal: (press) =>
    sendToCase(press, (id) => ({
      type: "signal",
      case: id,
      signal: { type: press.data.signal, name: press.data.name } as Signal,
    })),
};
