// A chart as text. Text is replaced whole: Foundry would merge an object, and expand the dots in its keys.
import type { Chart } from "./journal.ts";
import type { Disease } from "./schema/disease.ts";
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

/** Throws, with the cause, on text that it can't read whole. */
export function readChart(text: string): { owner: string; chart: Chart } {
  const { format, owner, diseases, chart } = JSON.parse(text) as {
    format: number;
    owner: string;
    diseases: Disease[];
    chart: Chart;
  };
  if (format !== FORMAT) throw new Error(`its format is ${format}, and this version of Sickbed reads format ${FORMAT}`);
  for (const { cases } of [chart.patient, ...chart.journal.map(({ before }) => before)]) {
    for (const illness of cases) {
      const disease = diseases[Number(illness.disease)];
      if (!disease) throw new Error(`the definition of case ${illness.id} is missing`);
      illness.disease = disease;
    }
  }
  return { owner, chart };
}
