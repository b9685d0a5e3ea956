// Writes the disease reference as Markdown, from the same summaries that the sheets show.
import { summarize } from "../src/core/summary/summary.ts";
import { durationInWords } from "../src/core/summary/values.ts";
import { voiceFor, type Words } from "../src/core/summary/words.ts";
import { FOLDERS, type SourceDisease } from "./pack-source.ts";

export const REFERENCE_PAGE = "docs/diseases.md";

const escape = (text: string): string => text.replace(/[\\`*_[\]<|]/g, "\\$&");

/** The anchor that GitHub gives a heading. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, "")
    .replaceAll(" ", "-");

/** Padded as the formatter pads it, so that formatting leaves the page unchanged. */
function table(head: string[], body: string[][]): string {
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((row) => row[column]?.length ?? 0)));
  return [head, widths.map((width) => "-".repeat(width)), ...body]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}

function indexRow({ folder, disease }: SourceDisease, words: Words): string[] {
  const { name, identifier, exposure, incubation } = disease;
  return [
    `[${escape(name)}](#${anchorOf(name)})`,
    FOLDERS.get(folder) ?? folder,
    `\`${identifier}\``,
    exposure.save ? `DC ${exposure.save.dc}` : "No save",
    incubation ? escape(durationInWords(incubation, voiceFor(disease, words))) : "None",
  ];
}

function entry({ disease }: SourceDisease, words: Words): string[] {
  const paragraphs = (disease.description ?? "").split("</p>").map((html) => html.replace(/<[^>]*>/g, "").trim());
  return [
    `### ${escape(disease.name)}`,
    ...paragraphs.filter(Boolean).map(escape),
    ...(disease.source ? [`Source: ${escape(disease.source)}.`] : []),
    ...summarize(disease, words).flatMap(({ heading, lines }) => [
      `**${heading}**`,
      lines.map((line) => `- ${escape(line)}`).join("\n"),
    ]),
  ];
}

export function referencePage(sources: SourceDisease[], words: Words): string {
  const byName = new Intl.Collator("en", { numeric: true });
  const folders = [...FOLDERS].map(([key, name]) => ({
    name,
    members: sources
      .filter(({ folder }) => folder === key)
      .sort((a, b) => byName.compare(a.disease.name, b.disease.name)),
  }));
  const blocks = [
    "# Diseases",
    `The Sickbed Diseases compendium holds these ${sources.length} diseases. The API takes their identifiers. ` +
      "`npm run docs` writes this page from `packs/_source`, so make changes there.",
    table(
      ["Disease", "Folder", "Identifier", "To resist", "Incubation"],
      folders.flatMap(({ members }) => members.map((source) => indexRow(source, words))),
    ),
    ...folders.flatMap(({ name, members }) => [`## ${name}`, ...members.flatMap((source) => entry(source, words))]),
  ];
  return `${blocks.join("\n\n")}\n`;
}
