// What a GM can ask for. A command is plain data, since another client may run it.
import type { Event } from "../core/course/play.ts";
import type { Contact } from "../core/course/infection.ts";
import type { Variant } from "../core/terms.ts";
import { attend } from "./attending.ts";
import { actorAt, uuidOf } from "./charts.ts";
import { exposeCompany, exposeToHazard } from "./infecting.ts";
import type { Operation } from "./operation.ts";
import { rollSaves } from "./rolling.ts";
import type { Skip } from "./skipping.ts";
import { amend, undo } from "./undo.ts";
import type { Visit } from "./visits.ts";
import { dispatch } from "./writer.ts";

export type Command =
  /** Exposes or infects. The card keeps the contact, so that the GM can overrule a refusal. */
  | { type: "contact"; actors: string[]; event: Extract<Event, { contact: Contact }>; card?: string }
  | { type: "events"; events: [actor: string, event: Event][] }
  /** Changes the terms of these exposures, and of their card. A null variant is none. */
  | {
      type: "adjust";
      card: string;
      exposures: [actor: string, question: string][];
      dc?: number;
      variant?: Variant | null;
    }
  /** Posts one card that asks these actors' players for these exposure saves. */
  | { type: "ask"; saves: [actor: string, save: string][] }
  /** Without `saves`, all that are pending. */
  | { type: "roll"; actors: string[]; saves?: string[] }
  /** Exposes the susceptible among them, to a hazard or to a patient's company. */
  | { type: "hazard"; actors: string[]; contact: Contact }
  | { type: "company"; card: string; actor: string; case: string; company: string[] }
  | { type: "visit"; visit: Visit; total: number }
  /** Moves a card to the end of the chat log. */
  | { type: "raise"; card: string }
  | { type: "amend"; actor: string; save: string; passed: boolean }
  | { type: "passTime"; skip: Skip }
  | { type: "goOn"; card: string }
  | { type: "slept"; card: string; slept: boolean }
  /** `later` names the operations that may go with it. */
  | { type: "undo"; operation?: string; later?: string[] };

export const command = (given: Command): Promise<void> => dispatch(given);

export function exposeActors(actors: Actor[], contact: Contact): Promise<void> {
  return command({ type: "contact", actors: actors.map(uuidOf), event: { type: "expose", contact } });
}

/** An actor may have been deleted since the button was drawn. */
const existing = (uuids: string[]): Actor[] => uuids.flatMap((uuid) => actorAt(uuid) ?? []);

async function summon(operation: Operation, patient: Actor, id: string): Promise<string | undefined> {
  const question = operation.bed(patient).chart.patient.questions.find((open) => open.id === id);
  if (question?.type !== "summon") return undefined;
  return (await import("./summons.ts")).placeSummoned(patient, question.creature);
}

export async function carryOut(operation: Operation, given: Command): Promise<void> {
  switch (given.type) {
    case "contact": {
      const { event, card = operation.id } = given;
      for (const actor of existing(given.actors)) operation.play(actor, event, { card, kind: "exposure" });
      return operation.deck.keepContact(card, event.contact);
    }
    case "events":
      for (const [uuid, event] of given.events) {
        for (const actor of existing([uuid])) {
          const places = event.type === "decide" && event.choice === "place";
          operation.play(actor, event, { placed: places ? await summon(operation, actor, event.question) : undefined });
        }
      }
      return;
    case "adjust": {
      const { card, dc, variant } = given;
      for (const [uuid, question] of given.exposures) {
        for (const actor of existing([uuid])) operation.play(actor, { type: "adjustExposure", question, dc, variant });
      }
      return operation.deck.adjustContact(card, dc ? { dc } : { variant: variant ?? undefined });
    }
    case "ask":
      for (const [uuid, question] of given.saves) {
        for (const actor of existing([uuid]))
          operation.play(actor, { type: "adjustExposure", question, askedOn: operation.id });
      }
      return;
    case "roll": {
      const saves = given.saves && new Set(given.saves);
      return rollSaves(operation, existing(given.actors), ({ id }) => saves?.has(id) ?? true);
    }
    case "hazard":
      return exposeToHazard(operation, existing(given.actors), given.contact);
    case "company":
      for (const actor of existing([given.actor])) exposeCompany(operation, actor, given, existing(given.company));
      return;
    case "visit":
      return attend(operation, given.visit, given.total);
    case "raise":
      return operation.deck.raise(given.card);
    case "amend":
      for (const actor of existing([given.actor])) amend(operation, actor, given.save, given.passed);
      return;
    case "passTime":
      return (await import("./skipping.ts")).passTime(operation, given.skip);
    case "goOn":
      return (await import("./skipping.ts")).goOn(operation, given.card);
    case "slept":
      return (await import("./skipping.ts")).answerJump(operation, given.card, given.slept);
    case "undo":
      return undo(operation, given.operation, given.later);
  }
}
