// Turns docs/guide.md into a journal entry, with a page for each section.
import { Marked } from "marked";
import { type PackDocument, packDocument } from "./pack.ts";
import { anchorOf } from "./reference-page.ts";

const HTML_FORMAT = 1;

const markdown = new Marked({
  renderer: {
    // Foundry would turn an example such as @Disease[rabies] into the link itself, unless its text is in two pieces.
    codespan: ({ text }) => /^@[\w\s[\]{}-]+$/.test(text) && `<code><span>@</span>${text.slice(1)}</code>`,
    // The other pages of the manual are not in the journal.
    link({ href, tokens }) {
      return !href.startsWith("https:") && `${this.parser.parseInline(tokens)} (<code>docs/${href}</code>)`;
    },
  },
  walkTokens(token): void {
    if (token.type === "image") token.href = `modules/sickbed/docs/${token.href}`;
  },
});

export function guideDocument(guide: string, coreVersion: string): PackDocument {
  const [opening = "", ...sections] = guide.split(/^##? /m).slice(1);
  const entry = packDocument("journal", "guide", { name: `Sickbed: ${opening.split(/\r?\n/, 1)[0]}` }, coreVersion);
  const pages = [opening, ...sections].map((section, sort) => {
    const [name = "", ...lines] = section.split(/\r?\n/);
    // The page's title is its first heading.
    const content = markdown.parse(lines.join("\n").replace(/^#(?=##)/gm, ""), { async: false });
    const data = { name, type: "text", sort, text: { format: HTML_FORMAT, content } };
    const page = packDocument("journal.pages", anchorOf(name), data, coreVersion);
    return { ...page, _key: `!journal.pages!${entry._id}.${page._id}` };
  });
  return { ...entry, pages };
}
