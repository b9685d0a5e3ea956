// What the writer does for each command.
import type { Command } from "../commands.ts";
import { actorAt } from "../records/charts.ts";
import { attend } from "./attending.ts";
import { exposeCompany, exposeToHazard } from "./infecting.ts";
import type { Operation } from "./operation.ts";
import { rollSaves } from "./rolling.ts";
import { amend, undo } from "./undo.ts";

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
    case "remove":
      return (await import("./removal.ts")).removeFromWorld();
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
