import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { guideDocument } from "../../tools/guide-pack.ts";
import { anchorOf } from "../../tools/reference-page.ts";
import { DIST, readModule } from "../host/read-module.ts";

const read = (path) => readFileSync(path, "utf8");
const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part);

const guide = read("docs/guide.md");
const { manifest, packs } = await readModule();
const [{ pages }] = packs.guide.documents;
const html = pages.map(({ text }) => text.content).join("");

it("has a page in the journal for each section, in order", () => {
  expect(pages.toSorted((a, b) => a.sort - b.sort).map(({ name }) => name)).toEqual(captured(guide, /^##? (.+)/gm));
  expect(html).toContain("<h2>The bite</h2>");
});

it("makes the same journal from a file with Windows line endings", () => {
  expect(guideDocument(guide.replaceAll("\n", "\r\n"), "13")).toEqual(guideDocument(guide, "13"));
});

it("ships its pictures, and leaves no link that is dead in Foundry", () => {
  const pictures = captured(html, /src="modules\/sickbed\/([^"]+)"/g);
  expect(pictures).toHaveLength(captured(guide, /(!\[)/g).length);
  expect(pictures.filter((path) => !existsSync(join(DIST, path)))).toEqual([]);
  expect(html).not.toMatch(/href="(?!https:)/);
});

it("keeps its examples of links from becoming links", () => {
  expect(html).not.toContain("@Disease[");
  expect(html.replace(/<[^>]+>/g, "")).toContain("@Disease[sewer-plague]{foul water}");
});

it("sets in bold only names that the module shows", () => {
  const texts = [...manifest.languages.map(({ path }) => path), "module.json"].map((path) => read(join(DIST, path)));
  const shown = texts.join() + JSON.stringify(packs.diseases.documents.map(({ name }) => name));
  expect(captured(guide, /\*\*(.+?)\*\*/g).filter((label) => !shown.includes(`"${label}"`))).toEqual([]);
});

it.each([...readdirSync("docs").filter((file) => file.endsWith(".md")), "../README.md"])(
  "%s links only to what exists",
  (page) => {
    const isDead = (link) => {
      const [file, anchor] = link.split("#");
      const path = file ? join("docs", page, "..", file) : join("docs", page);
      if (!existsSync(path)) return true;
      return (
        anchor &&
        !captured(read(path), /^#+ (.+)/gm)
          .map(anchorOf)
          .includes(anchor)
      );
    };
    expect(captured(read(join("docs", page)), /\]\((?!https?:)([^)]+)\)/g).filter(isDead)).toEqual([]);
  },
);
