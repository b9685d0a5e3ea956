// Paste to import: finds the diseases in a text and reads each into a definition.
import type { Disease } from "../schema/disease.ts";
import { validateDisease } from "../schema/validate.ts";
import { newDraft } from "./build/draft.ts";
import { finish } from "./build/finish.ts";
import { Reader, type Sentence } from "./build/reader.ts";
import { type Entry, entriesOf, type Passage } from "./layout/outline.ts";

export interface ImportedDisease {
  definition: Disease;
  /** The sentences of rules that were not understood. Each is kept in the definition as a reminder for the GM. */
  unparsed: string[];
  sentences: Sentence[];
}

export const MAX_TEXT_LENGTH = 200_000;

const escaped = (text: string): string => text.replace(/[&<>"[@]/g, (character) => `&#${character.charCodeAt(0)};`);

function describe(passages: Passage[]): string {
  return passages
    .map(({ label, text }) => `<p>${label ? `<strong>${escaped(label)}.</strong> ` : ""}${escaped(text)}</p>`)
    .join("");
}

function importOne({ name = "Unnamed disease", passages }: Entry): ImportedDisease {
  const reader = new Reader(newDraft(name), name);
  reader.read(passages);
  const definition = validateDisease(
    JSON.parse(JSON.stringify({ ...finish(reader), description: describe(passages) })),
  );
  const { sentences } = reader;
  return {
    definition,
    unparsed: sentences.filter(({ status }) => status === "unparsed").map(({ text }) => text),
    sentences,
  };
}

export function parseDiseases(text: string): ImportedDisease[] {
  if (text.length > MAX_TEXT_LENGTH)
    throw new Error(`The text has ${text.length} characters, and at most ${MAX_TEXT_LENGTH} can be imported at once`);
  return entriesOf(text)
    .map(importOne)
    .filter(({ sentences }) => sentences.some(({ status }) => status === "understood"));
}
