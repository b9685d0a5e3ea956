import { cardMessages, cardText, control, press } from "../kit/cards.ts";
import { diseases, exhaustion, hero, party, setExhaustion, sicken } from "../kit/creatures.ts";
import { d, dice } from "../kit/dice.ts";
import { longRest, nights, restAndRoll, roll } from "../kit/rests.ts";
import { api, isModern, settle, withSetting } from "../kit/table.ts";

export const title = "Rests and recovery";

export function batch({ it, assert }) {
  /** The face that gives this total at this level of exhaustion. */
  const faceFor = (total, level) => total + (isModern() ? 2 * level : 0);

  it("adds a level on a failure, removes one on a success, and ends with the last", async () => {
    const fighter = await hero();
    await sicken(fighter, "common-flu");
    await restAndRoll(fighter, faceFor(10, 1));
    assert.equal(exhaustion(fighter), 2);
    assert.match(await cardText(), /10 vs DC 11, failure.*Exhaustion 1 → 2/);
    await restAndRoll(fighter, faceFor(11, 2));
    assert.equal(exhaustion(fighter), 1);
    await restAndRoll(fighter, faceFor(11, 1));
    assert.deepEqual([exhaustion(fighter), diseases(fighter), fighter.effects.size], [0, [], 0]);
  });

  it("adds to ordinary exhaustion, which alone the rest removes", async () => {
    const fighter = await hero();
    await setExhaustion(fighter, 2);
    await sicken(fighter, "common-cold");
    const levels = [exhaustion(fighter)];
    for (let night = 0; night < 3; night++) {
      await longRest(fighter);
      levels.push(exhaustion(fighter));
    }
    assert.deepEqual(levels, [3, 2, 1, 1]);
  });

  it("ends when its own levels are gone, whatever else the creature has", async () => {
    const fighter = await hero();
    await sicken(fighter, "common-cold");
    await setExhaustion(fighter, 3);
    await restAndRoll(fighter, 20);
    assert.deepEqual([exhaustion(fighter), diseases(fighter)], [1, []]);
  });

  it("prompts the sick of a group on one card", async () => {
    const actors = [await hero("A"), await hero("B"), await hero("C")];
    await sicken(actors.slice(0, 2), "common-cold");
    const cards = cardMessages().length;
    await longRest(await party(...actors), { autoRest: true });
    assert.equal(cardMessages().length, cards + 1);
    assert.deepEqual(
      actors.map((actor) => api().pending(actor).length),
      [1, 1, 0],
    );
  });

  it("gathers a party that rests one by one on one card", async () => {
    const actors = [await hero("A"), await hero("B")];
    await sicken(actors, "common-cold");
    const cards = cardMessages().length;
    for (const actor of actors) await longRest(actor);
    assert.equal(cardMessages().length, cards + 1);
    for (const actor of actors) assert.include(await cardText(actor), "DC 6");
  });

  it("asks for no save after a short rest", async () => {
    const fighter = await hero();
    await sicken(fighter, "common-cold");
    await fighter.shortRest({ dialog: false });
    await settle();
    assert.isEmpty(api().pending(fighter));
  });

  it("rolls saves that piled up in order, each with the exhaustion of its day, and voids the rest at the cure", async () => {
    const fighter = await hero();
    await sicken(fighter, "common-flu");
    await nights(5, fighter);
    assert.lengthOf(api().pending(fighter), 5);
    await roll(fighter, d(20, faceFor(10, 1), faceFor(11, 2), faceFor(10, 1), 20, 20));
    assert.deepEqual([exhaustion(fighter), diseases(fighter)], [0, []]);

    await sicken(fighter, "common-flu");
    await nights(3, fighter);
    await roll(fighter, d(20, 20));
    assert.deepEqual([exhaustion(fighter), api().pending(fighter)], [0, []]);
  });

  it("rolls by itself when told to", async () => {
    await withSetting("sickbed", "roller", "auto");
    const fighter = await hero();
    await sicken(fighter, "common-flu");
    dice(d(20, 2));
    await longRest(fighter);
    assert.deepEqual([exhaustion(fighter), api().pending(fighter)], [2, []]);
  });

  it("nets the results of one rest before it looks for a death", async () => {
    const fighter = await hero();
    await sicken(fighter, "common-cold");
    await sicken(fighter, "generic-17-20");
    await sicken(fighter, "rabies");
    await sicken(fighter, "smallpox");
    await longRest(fighter);
    for (const result of ["failure", "success", "failure", "success"]) await press(`Call it a ${result}`);
    assert.equal(exhaustion(fighter), 5);
    assert.notExists(await control("Confirm the death"));
  });

  it("holds a sixth level at 5 until the GM confirms the death", async () => {
    const fighter = await hero();
    await sicken(fighter, "rabies");
    for (let night = 0; night < 5; night++) await restAndRoll(fighter, 1);
    assert.deepEqual([exhaustion(fighter), fighter.statuses.has("dead")], [5, false]);
    await press("Spare them");
    assert.equal(exhaustion(fighter), 5);

    await restAndRoll(fighter, 1);
    await press("Confirm the death");
    assert.deepEqual([exhaustion(fighter), fighter.statuses.has("dead")], [6, true]);
    await longRest(fighter);
    assert.isEmpty(api().pending(fighter));
  });

  it("counts privately for a creature immune to exhaustion", async () => {
    const golem = await hero("Unwearying", { "system.traits.ci.value": ["exhaustion"] });
    await sicken(golem, "common-flu");
    for (let night = 0; night < 6; night++) await restAndRoll(golem, 1);
    assert.deepEqual([exhaustion(golem), api().cases(golem)[0].exhaustion], [0, 5]);
    assert.notExists(await control("Confirm the death"));
  });

  it("asks before a lowered pip cures anything", async () => {
    const fighter = await hero();
    await sicken(fighter, "common-flu");
    await setExhaustion(fighter, 0);
    assert.deepEqual([exhaustion(fighter), diseases(fighter)], [0, ["common-flu"]]);
    await press("Restore it");
    assert.equal(exhaustion(fighter), 1);
    await setExhaustion(fighter, 0);
    await press("Keep it lowered");
    assert.deepEqual([exhaustion(fighter), diseases(fighter)], [0, []]);
  });

  it("leaves a cure's exhaustion to be slept off", async () => {
    const fighter = await hero();
    await sicken(fighter, "ebola-virus");
    await api().cure(fighter, "ebola-virus");
    assert.equal(exhaustion(fighter), 2);
    await longRest(fighter);
    assert.deepEqual([exhaustion(fighter), api().pending(fighter)], [1, []]);
  });

  it("asks what a deleted effect meant", async () => {
    const fighter = await hero();
    await sicken(fighter, "ebola-virus");
    const deleteEffect = () =>
      fighter.effects
        .find(({ statuses }) => statuses.has("diseased"))
        .delete()
        .then(settle);
    await deleteEffect();
    await press("Restore the effect");
    assert.isTrue(fighter.statuses.has("diseased"));
    await deleteEffect();
    await press("Never had it");
    assert.deepEqual([exhaustion(fighter), diseases(fighter)], [0, []]);
    await sicken(fighter, "ebola-virus");
    assert.deepEqual(diseases(fighter), ["ebola-virus"], "and no immunity");
  });
}
