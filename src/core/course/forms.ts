// A form with hit points of its own, as under the 2014 Wild Shape, ends when it has none left.
// So a rule that kills for want of hit points is judged again once the patient has their own back.
import type { Case, Question } from "../patient.ts";
import type { Step } from "./step.ts";
import { hitPoints } from "./values.ts";

const isSpent = (step: Step): boolean => !!step.creature.borrowedHp && !hitPoints(step);

/** Call it after that becomesTrue rule has run, with the questions that were open before. */
export function blameForm(step: Step, illness: Case, rule: number, earlier: Set<Question>): void {
  const death = step.patient.questions.find((question) => question.type === "death");
  if (
    death &&
    !earlier.has(death) &&
    isSpent(step) &&
    /@(hp|maxHp)\b/.test(JSON.stringify(illness.disease.rules[rule]?.if ?? []))
  )
    death.formRule = rule;
}

export function reviewForm(step: Step): void {
  if (!step.patient.questions.length) return;
  const death = step.patient.questions.find((question) => question.type === "death");
  if (death?.formRule === undefined || isSpent(step)) return;
  step.withdraw((question) => question === death);
  const illness = step.caseOf(death.case);
  if (illness) illness.met = illness.met.filter((rule) => rule !== death.formRule);
}
