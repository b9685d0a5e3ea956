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
    ["It is blinded.", "The fever lasts 3 days, after which the creature dies."],
    ["It is blinded.", "The disease runs its course in 7 days, killing the creature."],
    ["It is blinded.", "The fever breaks after 3 days, but it returns 1d6 days later."],
    ["It is blinded.", "The fever breaks after 3 days, at which time it makes a DC 12 Constitution saving throw."],
    ["It is blinded.", "An effect that cures disease removes and kills one worm."],
    [
      "Symptoms appear after 1 day. The disease worsens after 12 days.\n\nIt is blinded.",
      "Every hour, the creature must succeed on a DC 14 Constitution saving throw or die.",
    ],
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

  test("a failure kills only in the stage that the text names", () => {
    const { definition } = read(
      "Stage 1: It is poisoned.",
      "Stage 2: It is deafened.",
      "Stage 3: It is blinded.",
      `${NIGHTLY} On a failure, it advances one stage. If it fails while in stage 3, it dies.`,
    );
    const sick = new Bed(definition).nights(false, false);
    expect([sick.asked, sick.nights(false).asked]).toEqual([[], ["death"]]);
  });

  test("a salve that takes a night does not also cure at once", () => {
    const { definition } = read(
      "A salve of moss can cure the disease. A creature that applies the salve is cured at the end of its next long rest.",
    );
    const sick = new Bed(definition).signal("remedy", { name: "remedy1" });
    expect([definition.remedies.length, !!sick.case, !!sick.play({ type: "longRest" }).case]).toEqual([1, true, false]);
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

describe("the right time", () => {
  const statusesOf = ({ case: { effects } }) => effects.map(({ status }) => status);

  test("“a successful one” is any success, and not the first", () => {
    const { definition } = read(
      `${NIGHTLY} On a failed save, it takes 4 cold damage. On a successful one, it takes 1 cold damage.`,
    );
    expect(new Bed(definition).nights(true, true, false).creature.hp).toBe(24);
  });

  test("additional days of infection count from the last step", () => {
    const sick = new Bed(
      read("Symptoms appear after 2 days. It is poisoned. After an additional 2 days of infection, it is blinded.")
        .definition,
    );
    expect([statusesOf(sick.wait(3, "day")), statusesOf(sick.wait(1, "day"))]).toEqual([
      ["poisoned"],
      ["poisoned", "blinded"],
    ]);
  });

  test("a later symptom does not put off the nightly save", () => {
    const { definition } = read(
      `It is poisoned. After 10 days, it is also blinded. ${NIGHTLY} It recovers on a success.`,
    );
    expect(new Bed(definition).nights(true).case).toBeUndefined();
  });

  test("an onset that is not understood still gives the incubation", () => {
    const onset = "Pustules rise 3 days afterward, souring every bargain by 10 percent.";
    const { definition, unparsed } = read(`${onset} ${NIGHTLY} It recovers on a success.`);
    expect([definition.incubation, unparsed]).toEqual([{ amount: 3, unit: "day" }, [onset]]);
  });

  test.each(["The disease manifests at the next full moon.", "Starting the following night, it is poisoned."])(
    "%s is listed",
    (text) => {
      const { definition, unparsed } = read(text);
      expect([unparsed, definition.stages]).toEqual([[text], []]);
    },
  );

  test("only the disease's own death raises a creature", () => {
    const { definition } = read(`${NIGHTLY} On a failure, it dies and rises as a wight.`);
    const raises = (sick) => {
      sick.creature.dead = true;
      return sick.play({ type: "observe" }).patient.questions.some(({ type }) => type === "summon");
    };
    expect([raises(new Bed(definition)), raises(new Bed(definition).nights(false))]).toEqual([false, true]);
  });
});

test("a skill in brackets narrows its ability's checks", () => {
  const [{ effects }] = read("It has disadvantage on Dexterity (Sleight of Hand) checks.").definition.stages;
  expect(effects).toEqual([{ type: "change", key: "system.skills.slt.roll.mode", mode: "add", value: "-1" }]);
});

test("magic that ends it is tried before magic that only eases it", () => {
  const { special } = read(
    "Disease-curing spells of 3rd level or higher suppress the symptoms for 24 hours. A disease-curing spell of 7th level cures it.",
  ).definition.cures;
  expect(special.slice(0, 2).map(({ minLevel, do: [{ type }] }) => [minLevel, type])).toEqual([
    [7, "end"],
    [3, "start"],
  ]);
});

test("stages whose times only grow begin on those days", () => {
  const { definition } = read(
    "Stage 1: After 24 hours, it is poisoned.",
    "Stage 2: After 3 days, it is deafened.",
    "Stage 3: After 7 days, it dies.",
  );
  const sick = new Bed(definition);
  expect(sick.wait(3, "day").case.effects.map(({ status }) => status)).toEqual(["poisoned", "deafened"]);
  expect([sick.wait(3, "day").asked, sick.wait(1, "day").asked]).toEqual([[], ["death"]]);
});

describe("a chance", () => {
  // Every die shows 2.
  test.each([
    [1, []],
    [2, ["summon"]],
  ])("of %i%% is rolled on percentile dice", (percent, asked) => {
    const sick = new Bed(
      read(`A creature that dies from the disease has a ${percent}% chance of rising as a zombie.`).definition,
    );
    sick.creature.dead = true;
    expect(sick.play({ type: "observe" }).asked).toEqual(asked);
  });

  test("may not cover the next clause", () => {
    const text = "On a failure, there is a 10% chance that it is blinded, and it takes 2 cold damage.";
    expect(read(`${NIGHTLY} ${text}`).unparsed).toEqual([text]);
  });
});

test("a length of time before a moment limits the moments", () => {
  const sick = new Bed(read("For 3 days, each time it finishes a long rest, it takes 2 cold damage.").definition);
  for (let night = 0; night < 5; night++) sick.wait(23, "hour").play({ type: "longRest" });
  expect(sick.creature.hp).toBe(30 - 3 * 2);
});

test("a worse way of catching it is a circumstance, and no new save", () => {
  const { exposure, rules, circumstances } = read(
    "The saving throw is made with disadvantage if the attack is a critical hit.",
  ).definition;
  expect([rules, circumstances[0].label]).toEqual([[], "The attack is a critical hit"]);
  expect(exposure.save.disadvantageIf).toEqual([
    { type: "circumstance", circumstance: circumstances[0].id, is: "yes" },
  ]);
});

test("an onset that waits for something unseen is listed", () => {
  const text = "Symptoms strike when a victim next becomes excited.";
  expect(read(text).unparsed).toEqual([text]);
});

test.each([
  ["Cure: Greater restoration.", "fail"],
  ["A heal spell or more powerful magic cures it.", "fail"],
  ["A heal spell cures it.", "work"],
  ["Cure: Lesser restoration or greater restoration.", "work"],
])("after “%s” the usual cures %s", (text, usual) => expect(read(text).definition.cures.usual).toBe(usual));

describe("what stands under a label", () => {
  test("the parts that each stage repeats belong to their stage", () => {
    const { stages, rules } = read(
      "Stage 1: Chills.",
      "Duration: 3 days",
      "Effects: It is poisoned.",
      "Stage 2: Fever.",
      "Duration: 5 days",
      "Effects: It is blinded.",
    ).definition;
    expect(stages.map(({ if: [{ atLeast }], effects }) => [atLeast, effects[0].status])).toEqual([
      [1, "poisoned"],
      [2, "blinded"],
    ]);
    expect(outcomesOf({ rules })).not.toContain("end");
  });

  test.each(["Recovery Scar: Its Intelligence is reduced by 2.", "Treatment: A +2 bonus to saves."])(
    "%s is no symptom",
    (text) => expect(read(text).definition.stages).toEqual([]),
  );

  test("a write-up's own headings do not cut it in pieces", () => {
    const found = parseDiseases(
      "# Grey Ague\n\nGrey ague is a wasting disease.\n\n## How it shows\n\nAn infected creature has disadvantage on Charisma checks.\n\n## What ends it\n\nA heal spell cures it.",
    );
    expect(found.map(({ definition: { name, cures } }) => [name, cures.special.length])).toEqual([["Grey Ague", 1]]);
  });
});

test("a check is never the save to catch it", () => {
  const [{ definition }] = parseDiseases(
    "# Tick Fever\n\nWhen a tick attaches to a creature, they must make a Perception check (DC 10) to notice it. " +
      "A bitten creature must succeed on a DC 15 Constitution saving throw or become infected.",
  );
  expect(definition.exposure.save.dc).toBe(15);
});
