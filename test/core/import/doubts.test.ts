// Sentences that look like a known rule and mean another. Each is listed, or is played as it is meant.
import { describe, expect, test } from "vitest";
import { parseDiseases } from "../../../src/core/import/parse.ts";
import { Bed, NIGHTLY, read } from "./kit.ts";

const outcomesOf = ({ rules }) =>
  rules.flatMap((rule) => [rule.do, rule.pass, rule.fail].flat()).map((one) => one?.type);
const FIT = "Whenever it takes damage, it must succeed on a DC 15 Wisdom saving throw or be stunned for 1 minute.";

describe("no death or cure comes early", () => {
  test.each([
    [`${NIGHTLY} On a failure, it is poisoned.`, "If it fails again, it dies."],
    [`${NIGHTLY} On a failure, it is poisoned for 3 days.`, "It then dies."],
    [`${NIGHTLY} On a failure, it falls unconscious.`, "It recovers after 1 hour."],
    ["A grub lives in its gut.", "It dies if it takes cold damage."],
    ["It is blinded.", "This effect ends after 1 hour."],
    [FIT, "Three successful saves against the disease cure it."],
    [FIT, "After each long rest it repeats the save, ending the disease on a success."],
    ["It is blinded.", "Bed rest rarely cures it."],
    ["It is blinded.", "Boiling removes the disease from tainted water."],
  ])("%s %s", (first, second) => {
    const { definition, unparsed } = read(`${first} ${second}`);
    expect(unparsed).toContain(second);
    expect(outcomesOf(definition).filter((type) => type === "die" || type === "end")).toEqual([]);
  });

  test("to recover from a fit is not to be cured", () => {
    const { definition } = read(`${FIT} It repeats the save at the end of each of its turns, recovering on a success.`);
    const sick = new Bed(definition).signal("damaged", { damageTypes: ["fire"] }).save(false);
    expect(sick.signal("turnEnd").save(true).case.effects).toEqual([]);
  });

  test("a deadline waits for the symptoms", () => {
    const sick = new Bed(read("Symptoms appear after 1 week. If it is not cured within 3 days, it dies.").definition);
    expect([sick.wait(9, "day").asked, sick.wait(1, "day").asked]).toEqual([[], ["death"]]);
  });
});

describe("the right save", () => {
  test("a trap's is not the one to catch it", () => {
    const [{ definition }] = parseDiseases(
      "# Needle Pox\n\nA creature that lifts the lid must succeed on a DC 14 Dexterity saving throw or take 1d6 piercing damage. " +
        "A creature that is pricked must succeed on a DC 11 Constitution saving throw or become infected.",
    );
    expect(definition.exposure.save).toEqual({ ability: "con", dc: 11 });
  });

  test("a result that names an ability follows that save", () => {
    const { rules } = read(
      `${NIGHTLY} It must also make a DC 10 Wisdom saving throw. If it fails the Constitution save, it is blinded. If it fails the Wisdom save, it takes 2 psychic damage.`,
    ).definition;
    expect(rules.map(({ save, fail }) => [save.ability, fail[0].type])).toEqual([
      ["con", "add"],
      ["wis", "damage"],
    ]);
  });
});

describe("stages that name the same harm", () => {
  test("a larger penalty replaces the one before", () => {
    const { definition } = read("Stage 1: Its speed drops by 5 feet.", "Stage 2: Its speed drops by 15 feet.");
    const sick = new Bed(definition).signal("button", { name: "Next stage" });
    expect(sick.case.effects.reduce((sum, { by }) => sum + by, 0)).toBe(-15);
  });

  test("more exhaustion may or may not include the first level", () => {
    expect(read("Stage 1: One level of exhaustion.", "Stage 2: Two levels of exhaustion.").unparsed).toEqual([
      "Stage 2: Two levels of exhaustion.",
    ]);
  });
});

test.each([
  "Each day for a week, it gains a level of exhaustion.",
  "After it is cured, it recovers 1 point of lost Wisdom each day.",
  "Potions do nothing for it.",
  "Wounds do not close.",
  "The illness passes on its own.",
  "The victim becomes Small.",
])("is listed: %s", (sentence) => {
  const { definition, unparsed } = read(sentence);
  expect([unparsed, outcomesOf(definition).filter(Boolean), definition.stages]).toEqual([[sentence], ["note"], []]);
});

test("a cure that works at first does not outlive the rule that bars it", () => {
  const { special } = read(
    "The disease has no effect for 1 hour and can be ended by any magic that cures disease. After 1 hour, it can be ended only by a heal spell.",
  ).definition.cures;
  expect(special).toEqual([
    { sources: ["heal"], do: [{ type: "end" }] },
    { if: [{ type: "symptomatic" }], do: [] },
  ]);
});
