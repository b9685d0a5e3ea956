// A jump of the clock raises a patient's saves one after another. Writing the sheet between them would cost two writes
// each, so they are rolled as a time skip's are: with the creature's real modifiers, away from its sheet.
import { saveEdge } from "../../core/course/play.ts";
import { rollTest, termsOf } from "../../core/downtime/d20.ts";
import { creatureReader } from "../../core/downtime/subject.ts";
import type { Save } from "../../core/patient.ts";
import type { Operation } from "./operation.ts";
import { subjectOf } from "./stays.ts";

/** Returns a function that rolls and plays one of this patient's saves. Call it while their sheet is up to date. */
export function overdueRoller(operation: Operation, actor: Actor): (save: Save) => void {
  const subject = subjectOf(operation, actor);
  const readCreature = creatureReader(subject);
  return (save) => {
    const bed = operation.bed(actor);
    const { patient } = bed.chart;
    const creature = (bed.creature = readCreature(patient, bed.creature));
    const occasion = operation.occasion(actor);
    const terms = termsOf({ ...subject, patient, creature }, save, saveEdge(patient, creature, save, occasion));
    const result = rollTest(terms, save.dc, (faces) => occasion.roll(faces, save.case));
    operation.play(actor, { type: "answer", question: save.id, result });
  };
}
