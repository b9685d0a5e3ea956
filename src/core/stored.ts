// A chart as text. Text is replaced whole: Foundry would merge an object, and expand the dots in its keys.
import type { Chart } from "./journal.ts";
import type { Case, Patient, Question } from "./patient.ts";
import type { Disease } from "./schema/disease.ts";
import { allLevels } from "./symptoms.ts";
import { FORMAT } from "./terms.ts";

/** Each definition is written once, however many entries of the journal hold its case. */
export function writeChart({ patient, journal }: Chart, owner: string): string {
  const diseases = new Map<Disease, number>();
  const chart = JSON.stringify({ patient, journal }, (key, value) => {
    if (key !== "disease" || typeof value !== "object") return value;
    if (!diseases.has(value)) diseases.set(value, diseases.size);
    return diseases.get(value);
  });
  return JSON.stringify({ format: FORMAT, owner, diseases: [...diseases.keys()] }).slice(0, -1) + `,"chart":${chart}}`;
}

/** The type of each field that the engine counts on. */
const CASE_SHAPE = {
  string: ["id", "phase"],
  number: ["infectedAt", "onsetAt", "severity", "levels", "peakExhaustion"],
  object: ["counters", "circumstances", "lost", "nextSave", "lastTurn"],
  array: ["timers", "stages", "effects", "met"],
};
const DISEASE_SHAPE = {
  string: ["name", "identifier", "kind"],
  object: ["exposure", "victims", "cures"],
  array: ["counters", "timers", "circumstances", "remedies", "stages", "rules"],
};
const PATIENT_SHAPE = { number: ["diseaseLevels"], array: ["cases", "questions", "scars", "immunities", "history"] };

/** The full schema would be too heavy to load at start-up, and a definition was checked when its case began. */
function fits(data: unknown, shape: Record<string, string[]>): boolean {
  const typeOf = (value: unknown): string =>
    value === null ? "null" : !Array.isArray(value) ? typeof value : value.includes(null) ? "broken" : "array";
  const fields = (data ?? {}) as Record<string, unknown>;
  return Object.entries(shape).every(([type, keys]) => keys.every((key) => typeOf(fields[key]) === type));
}

function isWhole(illness: Case): boolean {
  if (!fits(illness, CASE_SHAPE) || !fits(illness.disease, DISEASE_SHAPE)) return false;
  const { disease, timers } = illness;
  return (
    disease.format === FORMAT &&
    disease.rules.every((rule) => fits(rule, { array: ["when"] })) &&
    timers.every((timer) => fits(timer, { number: ["since", "length"] }) && timer.length > 0)
  );
}

/** Moves the cases that can't be read out of the others' way. Their exhaustion stays, as ordinary levels. */
function setAsideBroken(patient: Patient): void {
  const broken = patient.cases.filter((illness) => !isWhole(illness));
  if (!broken.length) return;
  const asked = (illness: Case): Question[] => patient.questions.filter((question) => question.case === illness.id);
  patient.setAside = [
    ...(patient.setAside ?? []),
    ...broken.map((illness) => ({
      id: illness.id,
      text: JSON.stringify({ case: illness, questions: asked(illness) }),
    })),
  ];
  patient.cases = patient.cases.filter(isWhole);
  patient.questions = patient.questions.filter((question) => !broken.some(({ id }) => id === question.case));
  patient.diseaseLevels = Math.min(patient.diseaseLevels, allLevels(patient));
}

/** Throws, with the cause, on text that it can't read. */
export function readChart(text: string): { owner: string; chart: Chart } {
  const { format, owner, diseases, chart } = JSON.parse(text) as {
    format: number;
    owner: string;
    diseases: Disease[];
    chart: Chart;
  };
  if (format !== FORMAT) throw new Error(`its format is ${format}, and this version of Sickbed reads format ${FORMAT}`);
  const patients = [chart.patient, ...chart.journal.map(({ before }) => before)];
  if (!patients.every((patient) => fits(patient, PATIENT_SHAPE))) throw new Error("parts of it are missing");
  for (const illness of patients.flatMap(({ cases }) => cases))
    illness.disease = diseases[Number(illness.disease)] ?? illness.disease;
  const cases = chart.patient.cases.length;
  setAsideBroken(chart.patient);
  // An undo would go back to before the case was set aside, and lose it.
  const isUndoable = chart.patient.cases.length === cases && patients.every((patient) => patient.cases.every(isWhole));
  return { owner, chart: isUndoable ? chart : { ...chart, journal: [] } };
}

/** A copied creature is ill in its own right, with its own questions and no past to undo. */
export function copiedFor({ patient }: Chart, owner: string): Chart {
  const questions = patient.questions.map((question) => ({ ...question, id: `${question.id.split(" ")[0]} ${owner}` }));
  return { patient: { ...patient, questions }, journal: [] };
}
