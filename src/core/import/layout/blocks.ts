// Cuts Markdown, HTML or plain text into headings and paragraphs.
import { withoutHtml } from "./html.ts";
import { fieldOf, opensSentence, stepOf } from "./labels.ts";
import { plainCharacters, plainLine } from "./repair.ts";

export interface Block {
  /** A heading has a title and no text; a paragraph may have a run-in title. */
  title?: string;
  /** 1 to 6 for marked headings. */
  rank: number;
  text: string;
  /** A list item or a table row. */
  listed?: boolean;
}

export const TITLE_LINE = 7;
export const RUN_IN = 8;

const MAX_TITLE = 70;
const FURNITURE =
  /^(?:\W*|\W{0,3}(?:page )?\d{1,4}(?: of \d+)?\W{0,3}|\{\{.*|\[!\w+\]|back to .*|(?:©|copyright\b).*|not for resale.*|https?:\S+|(?:chapter|part|appendix) \w+ ?[|:].{0,60}\d|\d+ (?:chapter|part|appendix) .{0,60})$/i;
const BULLET = /^(?:[-*+] |[•◦▪‣·] ?|\d{1,2}[.)] )/;
const SMALL_WORD = /^(?:of|the|and|or|a|an|as|in|to|from|on|&|[-–—])$/;
const SENTENCE_OPENER = /^(?:The|This|These|An?|Any|Each|It|If|When|While|Some|Once|After|At|On|Symptoms)$/;
const DANGLING = /\b(?:the|an?|of|or|and|to|by|with|on|in|is|are|its|DC|must)$|,$/i;

const isCapitalised = (word: string): boolean => /^\P{L}*(?:\p{Lu}|$)/u.test(word);

function isTitle(text: string): boolean {
  const words = text
    .replace(/\([^()]*\)/g, "")
    .trim()
    .split(" ");
  if (text.length > MAX_TITLE || words.length > 7 || /\bDC ?\d|\dd\d|[.;:] |\bmust\b/i.test(text)) return false;
  return /^\P{L}{0,3}\p{Lu}/u.test(text) && words.every((word) => isCapitalised(word) || SMALL_WORD.test(word));
}

/** A heading that lost its line break runs on into its first sentence. */
function cutHeading(line: string): [title: string, rest: string] {
  if (line.length <= MAX_TITLE && !/[a-z]\.( |$)/.test(line.slice(15))) return [line, ""];
  const words = line.split(" ");
  const lower = words.findIndex((word, at) => at > 8 || !(isCapitalised(word) || SMALL_WORD.test(word)));
  const run = words.slice(0, lower < 0 ? undefined : lower);
  const opener = run.findIndex((word, at) => at > 0 && (word === run[0] || SENTENCE_OPENER.test(word)));
  const cut = Math.max(1, opener > 0 ? opener : run.findLastIndex(isCapitalised));
  return [words.slice(0, cut).join(" "), words.slice(cut).join(" ")];
}

/** Markdown copied from a web page may arrive as one line. */
function restoreLines(line: string): string[] {
  if (!/\S #{1,6} |\| \|:?-/.test(line)) return [line];
  return line
    .replace(/ (?=#{1,6} )/g, "\n\n")
    .replace(/ _{3}(?= )/g, "\n\n")
    .replace(/\| \|/g, "|\n|")
    .replace(/^(#[^|\n]{1,200})\|/gm, "$1\n|")
    .split("\n");
}

function linesOf(text: string): string[] {
  return withoutHtml(plainCharacters(text))
    .replace(/^\s{0,20}---\n(?:[\w-]+:.*\n)(?:.{0,200}\n){0,40}?---\n/, "")
    .replace(/\\(?:columnbreak|pagebreak(?:Num)?|column|page)\b/g, "")
    .split("\n")
    .flatMap(restoreLines)
    .map((line) => line.replace(/^[>\s]+/, "").trimEnd());
}

function paragraph(line: string, listed: boolean): Block {
  const [whole = "", label = "", mark] = /^([^:.]{1,70}?)(:|\.(?= )| [-–—](?= )|—) ?/.exec(line) ?? [];
  const known = fieldOf(label) && (mark === ":" || isTitle(label));
  const short = mark === ":" && label.split(" ").length <= 3 && !/\bDC\b/i.test(label) && whole !== line;
  const titled = label && !opensSentence(label) && (known || stepOf(label) || isTitle(label) || short);
  return titled
    ? { title: label, rank: RUN_IN, text: line.slice(whole.length), listed }
    : { rank: RUN_IN, text: line, listed };
}

/** A row is read as a labelled paragraph: by its step if the table has them, or else by its first cell. */
function row(cells: string[], header: string[]): Block[] {
  const [first = "", ...rest] = cells;
  const step = [`${header[0]} ${first}`, first].find(stepOf);
  if (step) return rest.map((text) => ({ title: step, rank: RUN_IN, text, listed: true }));
  if (rest.length === 1 && fieldOf(first.replace(/:$/, "")))
    return [paragraph(`${first.replace(/:$/, "")}: ${rest[0]}`, true)];
  if (/^(disease|name)$/i.test(header[0] ?? "") && cells !== header) {
    const fields = rest.map((text, at) => ({ title: header[at + 1], rank: RUN_IN, text }));
    return [{ title: first, rank: TITLE_LINE, text: "" }, ...fields];
  }
  if (cells === header && /^(severity|stage|phase|disease|name)$/i.test(first)) return [];
  return [{ rank: RUN_IN, text: cells.join(" | "), listed: true }];
}

/** Whether a line only continues the paragraph above it, as text copied from a PDF does. */
function continues(above: string, line: string, afterGap: boolean): boolean {
  const label = paragraph(line, false).title;
  if (label && (fieldOf(label) ?? stepOf(label)) && /^[^.]*:/.test(line)) return false;
  if (/[.!?:]["')]?$/.test(above))
    return !afterGap && !label && !isTitle(line) && above.length > 40 && above.length < 130;
  if (/^\p{Ll}/u.test(line) || DANGLING.test(above)) return true;
  return !afterGap && above.length > 30 && !(label && line.includes(`${label}:`)) && !isTitle(line);
}

export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  const lines = linesOf(text);
  let header: string[] | undefined;
  /** The last line of the paragraph that is still open. */
  let above = "";
  let afterGap = false;

  for (const [index, raw] of lines.entries()) {
    const marks = /^#{1,6}(?= |\p{Lu})/u.exec(raw)?.[0].length ?? 0;
    const listed = BULLET.test(raw);
    const line = plainLine(raw.slice(marks).replace(marks ? / #+$/ : BULLET, ""));
    const last = blocks.at(-1);
    if (FURNITURE.test(line)) {
      afterGap ||= !/\d/.test(line);
      continue;
    }
    const cells = line.replace(/^\||\|$/g, "").split("|");
    if (!marks && cells.length > 1) {
      const trimmed = cells.map((cell) => cell.trim());
      for (const block of row(trimmed, (header ??= trimmed))) blocks.push(block);
      above = "";
      continue;
    }
    header = undefined;
    const underline = /^(?:={3,}|-{3,})$/.exec(lines[index + 1] ?? "")?.[0];
    const bare = line.replace(/(?:\.{3}|:)$/, "");
    if (marks || (underline && isTitle(line))) {
      const [title, rest] = cutHeading(line);
      blocks.push({ title: title.replace(/[:.]$/, ""), rank: marks || (underline?.[0] === "=" ? 1 : 2), text: "" });
      if (rest) blocks.push(paragraph(rest, false));
      above = rest;
    } else if (last && above && !listed && continues(above, line, afterGap)) {
      last.text = /\p{Ll}-$/u.test(above) ? last.text.slice(0, -1) + line : `${last.text} ${line}`;
      above = line;
    } else if (!listed && !opensSentence(bare) && isHeadingLine(bare, line, lines[index + 1] ?? "", last)) {
      blocks.push({ title: bare, rank: TITLE_LINE, text: "" });
      above = "";
    } else {
      blocks.push(paragraph(line, listed));
      above = line;
    }
    afterGap = false;
  }
  return blocks;
}

function isHeadingLine(bare: string, line: string, next: string, last?: Block): boolean {
  if (/[.!?,;]$/.test(bare) || bare.length > MAX_TITLE) return false;
  if (stepOf(bare) && !/: .* .* .* /.test(bare)) return !bare.includes(":") || isTitle(bare.replace(/^.*: /, ""));
  // Under a bare label, such as "Transmission", a short line is its value.
  if (last?.title && !last.text && fieldOf(last.title) && last.rank >= TITLE_LINE && !/^disease$/i.test(last.title))
    return !!fieldOf(bare);
  if (bare.includes(":") || DANGLING.test(bare)) return false;
  if (isTitle(bare) || fieldOf(bare) === "exposure") return true;
  const fewWords = bare.split(" ").length <= 4 && !/\d/.test(bare);
  return fewWords && (line.endsWith("...") || (bare === line && (!last || !/^\p{Ll}/u.test(next))));
}
