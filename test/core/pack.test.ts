import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { english } from "../../tools/english.ts";
import { drawIcon, NEUTRAL_ICON } from "../../tools/icons.ts";
import { readSourceDiseases } from "../../tools/pack-source.ts";
import { REFERENCE_PAGE, referencePage } from "../../tools/reference-page.ts";

const sources = readSourceDiseases();
const diseases = sources.map(({ disease }) => disease);
const named = (identifier: string) => diseases.find((disease) => disease.identifier === identifier)!;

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
