// Who may know what, and who may roll.
import type { Line } from "../core/lines.ts";
import { type Case, isSymptomatic, type Question, type Save } from "../core/patient.ts";
import { chartOf } from "./charts.ts";
import { roller } from "./settings.ts";

export const owns = (user: User, actor: Actor): boolean => actor.testUserPermission(user, "OWNER");

export function caseOn(actor: Actor, id: string): Case | undefined {
  return chartOf(actor).patient.cases.find((illness) => illness.id === id);
}

/** Whether they know that the creature is ill. */
export function noticesCase(user: User, actor: Actor, illness: Case): boolean {
  return user.isGM || (owns(user, actor) && isSymptomatic(illness));
}

/** Whether they know its name and its DCs. */
export function isInformed(user: User, illness: Pick<Case, "revealed"> | undefined): boolean {
  return user.isGM || !!illness?.revealed;
}

export function seesLine(user: User, actor: Actor | undefined, line: Line): boolean {
  if (user.isGM) return true;
  if (!actor || !owns(user, actor) || line.audience === "gm") return false;
  return line.audience === "owners" || isInformed(user, caseOn(actor, line.case) ?? line);
}

/** Players see their saves, and that a death hangs on the GM. */
export function seesQuestion(user: User, actor: Actor, question: Question): boolean {
  if (user.isGM) return true;
  if (question.type === "save" && question.rule === null) return !!question.askedOn && owns(user, actor);
  const illness = caseOn(actor, question.case);
  return (question.type === "save" || question.type === "death") && !!illness && noticesCase(user, actor, illness);
}

export function mayRoll(user: User, actor: Actor, save: Save): boolean {
  return user.isGM || (seesQuestion(user, actor, save) && (!!save.askedOn || roller() !== "gm"));
}
