// Twelve diseases from other books and tables, played with no script and nothing in the engine made for them.
import { describe, expect, it } from "vitest";
import { limitHealing, shiftOf } from "../../src/core/symptoms.ts";
import { Bedside, d } from "./kit/bedside.ts";
import { DAY, HOUR, MINUTE } from "./kit/creatures.ts";

const lowest = { roll: () => 1 };
const isOver = (bed) => expect(bed.patient.cases).toEqual([]);
const asks = (bed) => bed.decisions.map(({ type }) => type);
const disadvantages = (bed) => bed.effects.flatMap((effect) => (effect.type === "disadvantage" ? effect.on : []));
const exposureDc = (identifier, traits) => new Bedside(traits).expose(identifier).saves[0]?.dc;

function times(count, action) {
  for (let done = 0; done < count; done++) action();
}

describe("Infection", () => {
  it("takes the missing hit points off the maximum", () => {
    const bed = new Bedside({ hp: 32 }).expose("infection");
    expect(bed.saves[0].dc).toBe(15);
    expect([bed.save(14).maxHp, bed.creature.hp]).toEqual([32, 32]);
  });

  it("worsens at 3, 9 and 15 failures of a save every 6 hours", () => {
    const bed = new Bedside({ maxHp: 100, ...lowest }).infect("infection");
    const fail = (count) => times(count, () => bed.wait(6 * HOUR).save(15));
    bed.wait(6 * HOUR).save(16);
    fail(2);
    expect(bed.effects).toEqual([]);
    fail(1);
    expect(bed.effects).toMatchObject([{ type: "note" }]);
    fail(6);
    expect([disadvantages(bed), bed.maxHp]).toEqual([["save"], 100]);
    fail(5);
    expect([bed.maxHp, asks(bed)]).toEqual([70, []]);
    fail(1);
    expect(asks(bed)).toEqual(["death"]);
  });

  it("ends with Lesser Restoration or amputation", () => {
    isOver(new Bedside().infect("infection").cast("lesser-restoration"));
    isOver(new Bedside().infect("infection").signal("remedy", "amputation"));
  });
});

describe("Sailor's Strait", () => {
  const atStage = (stage) => {
    const bed = new Bedside({ maxHp: 10_000, ...lowest }).infect("sailors-strait");
    if (stage > 1) bed.wait(2 * HOUR);
    return stage > 2 ? bed.play({ type: "longRest" }) : bed;
  };

  it("has no DC, so the GM decides", () => {
    expect(asks(new Bedside().expose("sailors-strait"))).toEqual(["exposure"]);
  });

  it("deals 2d6 every two minutes after two hours, and 4d10 + 2 a minute after a rest", () => {
    expect(
      atStage(2)
        .dice(d(6, 3, 4, 5, 6))
        .wait(5 * MINUTE).creature.hp,
    ).toBe(10_000 - 18);
    expect(
      atStage(3)
        .dice(d(10, 1, 2, 3, 4))
        .wait(MINUTE).creature.hp,
    ).toBe(10_000 - 12);
  });

  it.each([
    [1, "simpleCare", undefined, true],
    [2, "simpleCare", undefined, false],
    [2, "expertCare", undefined, true],
    [2, "lesser-restoration", 2, false],
    [2, "lesser-restoration", 3, true],
    [3, "expertCare", undefined, false],
    [3, "lesser-restoration", 9, false],
    [3, "greater-restoration", 7, false],
    [3, "greater-restoration", 8, true],
    [3, "wish", 9, true],
  ])("at stage %i, %s (level %s) cures: %s", (stage, cure, level, works) => {
    const bed = level ? atStage(stage).cast(cure, level) : atStage(stage).signal("remedy", cure);
    expect(!bed.illness).toBe(works);
  });
});

describe("Ashen Inflammation", () => {
  it("gives advantage on the DC 13 save to those who don't breathe", () => {
    const bed = new Bedside().expose("ashen-inflammation");
    expect([bed.saves[0].dc, bed.edge.advantage]).toEqual([13, false]);
    bed.play({ type: "circumstance", case: bed.illness.id, circumstance: "breath", choice: "none" });
    expect(bed.edge.advantage).toBe(true);
  });

  it("shows after 1d4 + 1 hours, burns for each level, and ends at none", () => {
    const bed = new Bedside().dice(d(4, 2)).infect("ashen-inflammation");
    expect(bed.wait(3 * HOUR - 1).creature.exhaustion).toBe(0);
    expect([bed.wait(1).creature.exhaustion, bed.effects]).toEqual([
      1,
      [{ type: "vulnerability", damageType: "cold" }],
    ]);
    bed
      .dice(d(4, 4, 3, 2))
      .rest()
      .save(14)
      .rest()
      .save(14);
    expect(bed.creature).toMatchObject({ exhaustion: 3, hp: 31 });
    times(3, () => bed.rest().save(15));
    isOver(bed);
  });

  it("reminds the GM of the explosion at the sixth level, and at no other death", () => {
    const bed = new Bedside(lowest).sicken("ashen-inflammation");
    times(5, () => bed.rest().save(1));
    expect([asks(bed), bed.notes]).toEqual([["death"], []]);
    expect(bed.decide("confirm").notes).toEqual([expect.stringContaining("5d10")]);
    expect(new Bedside().sicken("ashen-inflammation").become({ dead: true }).notes).toEqual([]);
  });
});

describe("Blue Welts", () => {
  const withWelts = (daysToWorsen) => new Bedside().dice(d(4, daysToWorsen)).sicken("blue-welts");

  it("takes only humanoids, at DC 11", () => {
    expect([exposureDc("blue-welts"), exposureDc("blue-welts", { type: "beast" })]).toEqual([11, undefined]);
  });

  it("locks one level, and a second after 1d4 days, when it opens the door to other diseases", () => {
    const bed = withWelts(2).wait(DAY).save(10);
    expect([bed.creature.exhaustion, disadvantages(bed)]).toEqual([1, ["save"]]);
    bed.wait(DAY).save(10);
    expect([bed.creature.exhaustion, disadvantages(bed)]).toEqual([2, ["save", "concentration", "otherDiseases"]]);
    expect(bed.expose("common-cold").edge.disadvantage).toBe(true);
  });

  it("ends with the third pass, in a row or not, and takes its levels along", () => {
    const bed = withWelts(1);
    for (const total of [11, 10, 11]) bed.wait(DAY).save(total);
    expect(bed.illness).toBeDefined();
    isOver(bed.wait(DAY).save(11));
    expect(bed.creature.exhaustion).toBe(0);
  });

  it("is halted for 48 hours by a dose, and cured by three", () => {
    const bed = withWelts(1)
      .signal("remedy", "herbs")
      .wait(2 * DAY);
    expect([bed.creature.exhaustion, bed.saves]).toEqual([1, []]);
    expect(bed.wait(DAY).creature.exhaustion).toBe(2);
    isOver(bed.signal("remedy", "herbs").signal("remedy", "herbs"));
  });
});

describe("Frigid Woe", () => {
  it("slows by 5 feet at onset and at each failure, ten days apart, and kills at a speed of 0", () => {
    const bed = new Bedside()
      .dice(d(4, 3))
      .infect("frigid-woe")
      .wait(3 * DAY);
    expect([shiftOf(bed.effects, "speed"), bed.wait(9 * DAY).saves]).toEqual([-5, []]);
    bed.wait(DAY).save(11);
    times(4, () => bed.wait(10 * DAY).save(10));
    expect([shiftOf(bed.effects, "speed"), asks(bed)]).toEqual([-25, []]);
    expect(asks(bed.wait(10 * DAY).save(10))).toEqual(["death"]);
  });

  it("yields to the antidote and to no magic", () => {
    const bed = new Bedside().sicken("frigid-woe").cast("lesser-restoration").cast("heal").cast("wish");
    expect(bed.illness).toBeDefined();
    isOver(bed.signal("remedy", "antidote"));
  });
});

describe("Mad Monkey Fever", () => {
  it("takes giants and humanoids", () => {
    const dcs = ["giant", "humanoid", "beast"].map((type) => exposureDc("mad-monkey-fever", { type }));
    expect(dcs).toEqual([13, 13, undefined]);
  });

  it("brings bouts of 1d10 × 10 hours, each with its own madness, until a save ends it", () => {
    const bed = new Bedside().dice(d(6, 2), d(100, 40), d(10, 3)).infect("mad-monkey-fever");
    expect([bed.wait(32 * HOUR - 1).saves, bed.notes.length]).toEqual([[], 1]);
    bed.wait(1).dice(d(100, 97), d(10, 1)).save(12);
    expect([bed.effects, bed.notes.length]).toEqual([[{ type: "status", status: "unconscious" }], 2]);
    isOver(bed.wait(10 * HOUR).save(13));
  });
});

describe("Shivering Sickness", () => {
  it("spares grungs, and gives advantage for natural armour", () => {
    expect(exposureDc("shivering-sickness", { subtypes: ["grung"] })).toBeUndefined();
    const bed = new Bedside().expose("shivering-sickness");
    bed.play({ type: "circumstance", case: bed.illness.id, circumstance: "hide", choice: "armoured" });
    expect([bed.saves[0].dc, bed.edge.advantage]).toEqual([11, true]);
  });

  it("moves a stage a day, either way, and its stages add up", () => {
    const bed = new Bedside(lowest).infect("shivering-sickness");
    const healing = () => ["longRest", "hitDice", "magic"].map((source) => limitHealing(bed.effects, source, 10));
    expect(bed.effects).toEqual([{ type: "vulnerability", damageType: "cold" }]);
    expect([disadvantages(bed.wait(DAY).save(10)), healing()]).toEqual([
      ["attack", "check"],
      [10, 10, 10],
    ]);
    expect([bed.wait(DAY).save(10).creature.hp, healing()]).toEqual([40, [0, 5, 10]]);
    expect(bed.wait(23 * HOUR).creature.hp).toBe(40 - 23);
    bed.wait(HOUR).save(11);
    const { hp } = bed.creature;
    expect(bed.wait(DAY).save(11).creature.hp).toBe(hp);
    isOver(bed.wait(DAY).save(11));
  });

  it("counts its hourly cold from the failure, however late that was rolled", () => {
    const bed = new Bedside(lowest).infect("shivering-sickness").wait(2 * DAY + 5 * HOUR);
    expect(bed.save(10).save(10).creature.hp).toBe(40 - 5);
  });
});

describe("Darakhul Fever", () => {
  const wasted = () =>
    new Bedside()
      .sicken("darakhul-fever")
      .dice(d(6, 1, 2, 3, 4))
      .rest()
      .save(16);

  it("takes its damage off the maximum too", () => {
    expect([wasted().creature.hp, wasted().maxHp]).toEqual([30, 30]);
  });

  it("ends only with two passes in a row", () => {
    const bed = new Bedside(lowest).sicken("darakhul-fever");
    for (const total of [17, 16, 17]) bed.rest().save(total);
    expect(bed.illness).toBeDefined();
    isOver(bed.rest().save(17));
  });

  it("leaves the loss behind, once the GM confirms it", () => {
    const bed = wasted().rest().save(17).rest().save(17);
    expect([asks(bed), bed.decide("confirm").maxHp]).toEqual([["scar"], 30]);
  });

  it("gets only advantage from Lesser Restoration, and a cure from Greater", () => {
    const bed = new Bedside().sicken("darakhul-fever").cast("lesser-restoration").rest();
    expect(bed.edge.advantage).toBe(true);
    isOver(bed.cast("greater-restoration"));
  });

  it.each([
    [7, undefined],
    [8, "Ghoul"],
    [15, "Ghast"],
    [19, "Darakhul"],
  ])("on death, a %i with +2 Constitution raises %s", (face, creature) => {
    const bed = new Bedside({ scores: { con: 14 } }).sicken("darakhul-fever").dice(face).become({ dead: true });
    expect(bed.decisions.map((decision) => decision.creature)).toEqual(creature ? [creature] : []);
  });
});

describe("Night's Blood", () => {
  it("ends with two passes", () => {
    const bed = new Bedside().infect("nights-blood").rest().save(14).rest().save(13);
    expect(bed.effects).toHaveLength(1);
    isOver(bed.rest().save(14));
  });

  it("takes five steps, then kills at sunset, and a monster rises at midnight", () => {
    const bed = new Bedside().infect("nights-blood");
    times(4, () => bed.rest().save(13));
    expect(bed.illness.stages).toHaveLength(4);
    expect(bed.effects).toContainEqual({ type: "sense", sense: "darkvision", feet: 60 });
    expect(asks(bed.rest().save(13))).toEqual([]);
    expect(asks(bed.wait(12 * HOUR))).toEqual(["death"]);
    expect(bed.decide("confirm").wait(6 * HOUR - 1).notes).toEqual([]);
    expect(bed.wait(1).notes).toEqual([expect.stringContaining("rises")]);
  });
});

describe("Corpse Rot", () => {
  it("takes the DC that the GM has raised", () => {
    expect([exposureDc("corpse-rot"), new Bedside().expose("corpse-rot", { dc: 12 }).saves[0].dc]).toEqual([10, 12]);
  });

  it("drains 1d4 and the days ill at each failure, never ends by itself, and kills at a maximum of 0", () => {
    const bed = new Bedside({ maxHp: 14 }).infect("corpse-rot");
    expect(bed.dice(d(4, 2)).rest().save(14).maxHp).toBe(11);
    expect(bed.rest().save(15).dice(d(4, 4)).rest().save(14).maxHp).toBe(4);
    expect(asks(bed.dice(d(4, 1)).rest().save(14))).toEqual(["death"]);
  });

  it("gives advantage on one save for a healer's kit", () => {
    const bed = new Bedside().infect("corpse-rot").play({ type: "remedy", item: "healers-kit" });
    expect([bed.rest().edge.advantage, bed.save(15).rest().edge.advantage]).toEqual([true, false]);
  });
});

describe("the mundane disease", () => {
  it("rolls one d6 for both its incubation and the days between its saves", () => {
    const bed = new Bedside().dice(d(6, 3)).infect("mundane-disease");
    expect([bed.wait(3 * DAY).creature.exhaustion, bed.wait(3 * DAY - 1).saves]).toEqual([1, []]);
    expect(bed.wait(1).save(15).creature.exhaustion).toBe(1);
    expect(bed.wait(3 * DAY).save(14).creature.exhaustion).toBe(2);
  });

  it("costs a point of an ability on a natural 1 only", () => {
    const bed = new Bedside(lowest).sicken("mundane-disease");
    expect(shiftOf(bed.wait(DAY).save(1, 2).effects, "con")).toBe(0);
    expect(shiftOf(bed.wait(DAY).save(6, 1).effects, "con")).toBe(-1);
  });
});

describe("Bubonic Plague", () => {
  const stricken = () => new Bedside().infect("bubonic-plague").wait(DAY).save(24);

  it("calls for its DC 25 save only after a day", () => {
    const bed = new Bedside().expose("bubonic-plague").decide("infect");
    expect(bed.saves).toEqual([]);
    isOver(bed.wait(DAY).save(25));
    expect(asks(bed)).toEqual([]);
  });

  it("adds a stage with each failure: penalties, disadvantage, coma, death", () => {
    const bed = stricken();
    expect(bed.effects.map(({ by }) => by)).toEqual([-2, -2, -2]);
    expect(disadvantages(bed.wait(DAY).save(1))).toEqual(["attack", "check", "save"]);
    expect(bed.wait(DAY).save(1).effects).toHaveLength(7);
    expect(asks(bed.wait(DAY).save(1))).toEqual(["death"]);
  });

  it("declines by itself after one pass, and leaves scars", () => {
    const bed = stricken().wait(DAY).save(1).wait(DAY).save(25);
    expect([bed.wait(DAY).illness.counters.stage, bed.saves]).toEqual([1, []]);
    isOver(bed.wait(DAY));
    expect(asks(bed)).toEqual(["scar"]);
  });

  it("is eased by care, and magic of level 6 or more only starts the decline", () => {
    const bed = stricken().cast("lesser-restoration", 5).signal("remedy", "care").wait(DAY);
    expect(bed.edge.advantage).toBe(true);
    expect(bed.save(1).cast("heal").illness).toBeDefined();
    isOver(bed.wait(2 * DAY));
  });
});
