import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { validateDisease } from "../../src/core/schema/validate.ts";
import { fromItemData } from "../../src/dnd5e/disease-item.ts";
import { english } from "../../tools/english.ts";
import { drawIcon, NEUTRAL_ICON } from "../../tools/icons.ts";
import { linkModule } from "../../tools/module-link.ts";
import { readSourceDiseases } from "../../tools/pack-source.ts";
import { packDocuments, writePack } from "../../tools/pack.ts";
import { REFERENCE_PAGE, referencePage } from "../../tools/reference-page.ts";

const sources = readSourceDiseases();
const diseases = sources.map(({ disease }) => disease);
const named = (identifier: string) => diseases.find((disease) => disease.identifier === identifier)!;

let scratch: string;
beforeEach(() => void (scratch = realpathSync(mkdtempSync(join(tmpdir(), "sickbed-test-")))));
afterEach(() => rmSync(scratch, { recursive: true }));

function put(path: string, content: string | Buffer = "") {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), content);
}

describe("the shipped diseases", () => {
  it("number at least 40, each with a name of its own", () => {
    expect(diseases.length).toBeGreaterThanOrEqual(40);
    expect(new Set(diseases.map(({ name }) => name)).size).toBe(diseases.length);
  });

  it.each(diseases)("$name is fit to show", ({ name, description, source, symptoms, exposure, stages, rules }) => {
    expect([description, source, symptoms, exposure.from, exposure.routes[0]]).not.toContain(undefined);
    const playersRead = JSON.stringify([symptoms, stages, rules.map(({ label }) => label)]).toLowerCase();
    expect(playersRead).not.toContain(name.replace(/ \(.*/, "").toLowerCase());
  });

  it("share a family with their other versions", () => {
    for (const { identifier, family } of diseases) {
      const stem = identifier.replace(/-(2014|2024|severity)$/, "");
      const versions = diseases.filter((other) => other.identifier.startsWith(stem));
      if (versions.length > 1) expect(family, identifier).toBe(stem);
    }
  });

  it.each([
    ["sewer-plague", 11, "1d4 day", 1, undefined, 11],
    ["common-cold", 11, "1d4 day", 1, undefined, 6],
    ["common-flu", 11, "1d4 day", 1, undefined, 11],
    ["malaria", 14, "1d10 + 5 day", 1, "1d4", 11],
    ["ebola-virus", 11, "2d10 day", 2, undefined, 13],
    ["rabies", 12, "2d6 week", 1, undefined, 25],
    ["smallpox", 16, "2d10 day", 1, "1d4", 20],
    ["generic-1-4", 10, "1d4 day", 1, undefined, 5],
    ["generic-5-10", 15, "1d4 day", 1, "1d6", 10],
    ["generic-11-16", 20, "1d4 day", 2, "2d6", 15],
    ["generic-17-20", 25, "1d4 day", 2, "3d6", 20],
  ])("%s has its source's numbers", (identifier, dc, delay, levels, damage, recovery) => {
    const { exposure, incubation, rules } = named(identifier);
    const poison = damage ? [{ type: "damage", amount: damage, damageType: "poison" }] : [];
    expect(exposure.save?.dc).toBe(dc);
    expect(`${incubation?.amount} ${incubation?.unit}`).toBe(delay);
    expect(rules[0]?.do).toEqual([{ type: "exhaustion", by: levels }, ...poison]);
    expect(rules[1]?.save?.dc).toBe(recovery);
    expect(rules[1]?.fail).toEqual([
      { type: "exhaustion", by: 1 },
      ...(identifier.startsWith("generic") ? poison : []),
    ]);
  });

  it("have sized icons whose artists are credited", () => {
    const credits = readFileSync("CREDITS.md", "utf8");
    for (const icon of [NEUTRAL_ICON.name, ...sources.map((source) => source.icon)]) {
      expect(credits).toContain(`\`${icon}\``);
      expect(drawIcon(icon)).toMatch(/^<svg [^>]*width="512" height="512".*<path /s);
    }
  });

  it("match the reference page, which npm run docs rewrites", () => {
    expect(readFileSync(REFERENCE_PAGE, "utf8").replaceAll("\r\n", "\n")).toBe(referencePage(sources, english()));
  });
});

describe("reading the sources", () => {
  const ague = (fields: object = {}) =>
    JSON.stringify({ name: "Fièvre", identifier: "ague", img: "modules/sickbed/icons/rat.svg", ...fields }, null, 2);

  it("reads a file from Windows like any other, and skips what is not a disease", () => {
    put("classic/ague.json", `\uFEFF${ague().replaceAll("\n", "\r\n")}`);
    put("classic/._ague.json", "\0");
    put("classic/Thumbs.db");
    expect(readSourceDiseases(scratch)).toMatchObject([
      { folder: "classic", icon: "rat", disease: { name: "Fièvre" } },
    ]);
  });

  it.each([
    ["bad JSON", ague().replace('",', '"'), "Not valid JSON"],
    ["an empty file", "", "Not valid JSON"],
    ["a legacy encoding", Buffer.from(ague(), "latin1"), "Not valid UTF-8"],
    ["UTF-16", Buffer.from(`\uFEFF${ague()}`, "utf16le"), "Not valid UTF-8"],
    ["a faulty field", ague({ incubation: { amount: 1, unit: "moon" } }), "incubation.unit: "],
    ["another identifier", ague({ identifier: "pox" }), 'identifier: "pox" is not the file\'s name'],
    ["an unknown icon", ague({ img: "modules/sickbed/icons/ratt.svg" }), "img: "],
    ["no icon", ague({ img: undefined }), "img: "],
  ])("names the file and the cause for %s", (_, content, cause) => {
    put("classic/ague.json", content);
    expect(() => readSourceDiseases(scratch)).toThrow(`${join("classic", "ague.json")}: ${cause}`);
  });

  it("gives the line of a missing comma", () => {
    put("classic/ague.json", ague().replace('",', '"'));
    expect(() => readSourceDiseases(scratch)).toThrow("line 3");
  });

  it("reports a duplicate and a stray file together", () => {
    for (const folder of ["classic", "severity", "mine"]) put(`${folder}/ague.json`, ague());
    expect(() => readSourceDiseases(scratch)).toThrow(
      /mine.ague.json: Expected in one of the folders.*\n.*severity.ague.json: identifier: "ague" is already taken by .*classic/,
    );
  });
});

describe("the pack", () => {
  it("keeps its ids", () => {
    const ids = new Map(packDocuments(sources, "13").map(({ name, _id }) => [name, _id]));
    expect([ids.get("Classic"), ids.get("Sewer Plague")]).toEqual(["2cbb666e490ef534", "8645543296ebd60b"]);
  });

  it("gives every disease back, in its folder", async () => {
    const [pack, unpacked] = [join(scratch, "pack"), join(scratch, "unpacked")];
    await writePack(packDocuments(sources, "13.347"), pack);
    expect(readdirSync(pack).filter((file) => /^LO(CK|G)/.test(file))).toEqual([]);

    await extractPack(pack, unpacked);
    const documents = readdirSync(unpacked).map((file) => JSON.parse(readFileSync(join(unpacked, file), "utf8")));
    const folders = new Map(documents.filter(({ type }) => type === "Item").map(({ _id, name }) => [_id, name]));
    expect([...folders.values()].sort((a, b) => a.localeCompare(b))).toEqual([
      "Classic",
      "Severity",
      "SRD 5.1",
      "SRD 5.2",
    ]);
    expect(documents).toHaveLength(sources.length + folders.size);
    for (const disease of diseases) {
      const item = documents.find(({ name }) => name === disease.name);
      expect(validateDisease(fromItemData(item))).toEqual(disease);
      expect(item._stats.coreVersion).toBe("13.347");
      expect(disease.source).toContain(folders.get(item.folder));
    }
  });
});

describe("linking into Foundry", () => {
  const link = (folder: string) => linkModule(join(scratch, "dist"), join(scratch, folder));
  const target = () => join(scratch, "My Foundry/Data/modules/sickbed");

  beforeEach(() => {
    put("dist/module.json");
    put("My Foundry/Data/worlds/README.txt");
  });

  it("takes the user data folder or its Data folder, again and again", () => {
    for (const folder of ["My Foundry", "My Foundry/Data/", "My Foundry"]) {
      expect(link(folder)).toBe(target());
      expect(realpathSync(target())).toBe(join(scratch, "dist"));
    }
  });

  it("replaces a link to a checkout that has moved", () => {
    mkdirSync(dirname(target()));
    symlinkSync(join(scratch, "gone"), target(), "junction");
    expect(realpathSync(link("My Foundry"))).toBe(join(scratch, "dist"));
  });

  it("leaves an installed copy alone", () => {
    put("My Foundry/Data/modules/sickbed/module.json", "mine");
    expect(() => link("My Foundry")).toThrow("is not a link");
    expect(readFileSync(join(target(), "module.json"), "utf8")).toBe("mine");
  });

  it("says what is missing", () => {
    expect(() => link("Nowhere")).toThrow("There is no folder at");
    expect(() => link("dist")).toThrow("has no Data folder");
    rmSync(join(scratch, "dist/module.json"));
    expect(() => link("My Foundry")).toThrow("npm run build");
  });
});
