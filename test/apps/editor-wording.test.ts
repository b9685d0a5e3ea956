// The editor draws whatever the schema has, so each part of the schema needs its words.
import { readFileSync } from "node:fs";
import { beforeAll, expect, test, vi } from "vitest";
import { rowsOf } from "../../src/apps/editor/boxes.ts";
import { optionLabel } from "../../src/apps/editor/choices.ts";
import { offersFor } from "../../src/apps/editor/offers.ts";
import { sentenceOf, titleOf, wordIfAny } from "../../src/apps/editor/wording.ts";
import { DISEASE_SHAPE } from "../../src/core/shape.ts";
import { mergeObject } from "../host/common/objects.ts";
import { DND5E } from "../host/dnd5e/config.ts";
import { Localization } from "../host/foundry/localization.ts";

/** A missing string comes back as its key. */
const WORDS = /^(?!SICKBED\.)\S/;

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

beforeAll(() => {
  const i18n = new Localization("SICKBED.");
  for (const { path } of read("module.json").languages) mergeObject(i18n.translations, read(path));
  vi.stubGlobal("game", { i18n });
  vi.stubGlobal("CONFIG", { DND5E });
  vi.spyOn(console, "error").mockImplementation((message) => expect.unreachable(message));
});

function partsOf(shape) {
  const inner = shape.fields ?? shape.options?.values() ?? (shape.item ? [shape.item] : []);
  return [shape, ...[...inner].flatMap(partsOf)];
}

const keysOf = (fields) => fields.map(({ key }) => key).sort((a, b) => a.localeCompare(b));

const all = (kind) => partsOf(DISEASE_SHAPE).filter((shape) => shape.kind === kind);

test("the walk reaches the deepest parts of the schema", () => {
  expect(all("object").map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      "exposure",
      "choices",
      "when.dawn",
      "Outcome.scar",
      "Effect.sense",
      "Condition.value",
      "grace",
    ]),
  );
});

test("every object has a title, and a sentence or a row for each of its fields", () => {
  for (const shape of all("object")) {
    expect(titleOf(shape)).toMatch(WORDS);
    const places = sentenceOf(shape)?.flatMap((piece) => piece.field ?? []) ?? rowsOf({}, "", shape);
    expect(keysOf(places), shape.name).toEqual(keysOf(shape.fields));
  }
});

test("no sentence hides a required field, other than an internal name", () => {
  const clauses = all("object").flatMap((shape) => sentenceOf(shape)?.filter((piece) => piece.clause) ?? []);
  expect(clauses.filter(({ field }) => !field.optional && field.key !== "id")).toEqual([]);
});

test("every choice and every checkbox has its words", () => {
  for (const { key, values } of all("choice"))
    for (const value of values) expect(optionLabel(key, value)).toMatch(WORDS);
  for (const { key } of all("flag").filter((flag) => flag.key !== "format")) {
    expect(wordIfAny(`Hint.${key}`) ?? wordIfAny(`Option.${key}.on`), key).toBeDefined();
  }
});

test("each menu offers every variant, under a name of its own", () => {
  for (const shape of all("list").filter(({ item }) => item.kind === "variant")) {
    const offers = offersFor(shape, [], {});
    expect(new Set(offers.map(({ items }) => items[0].type))).toEqual(new Set(shape.item.options.keys()));
    expect(new Set(offers.map(({ label }) => label)).size).toBe(offers.length);
  }
});
