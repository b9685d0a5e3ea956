import {
  applyThroughMidi,
  attackThroughMidi,
  completeWorkflow,
  savingThroughMidi,
  useThroughMidi,
} from "../imitations/midi-qol.ts";
import { promptParty, restThroughRecovery } from "../imitations/rest-recovery.ts";
import { press } from "../kit/cards.ts";
import { diseases, exhaustion, hero, hp, party, phase, setExhaustion, setHp, sicken } from "../kit/creatures.ts";
import { d, dice } from "../kit/dice.ts";
import { sceneWith } from "../kit/map.ts";
import { asked, fail, pass } from "../kit/saves.ts";
import { activityIn, dealDamage, srdMonster, srdSpell } from "../kit/srd.ts";
import { api } from "../kit/table.ts";

export const title = "Beside other modules";

const withSymptom = (effect) => ({ name: "Marsh Ague", stages: [{ effects: [effect] }] });

async function patient(disease, hitPoints = 10) {
  const fighter = await hero();
  await sicken(fighter, disease);
  await setHp(fighter, hitPoints);
  return fighter;
}

/** Both heroes have AC 10, and the rat has +4 to hit. */
async function encounter() {
  const [fighter, rogue] = [await hero("Fighter"), await hero("Rogue")];
  const [rat, near, far] = await sceneWith(await srdMonster("Giant Rat (Diseased)"), fighter, rogue);
  return { fighter, rogue, near, far, bite: rat.actor.items.getName("Bite") };
}

const blow = (type) => ({ value: 2, type });

export function batch({ it, assert }) {
  it("Rest Recovery's long rest heals no Sewer Plague patient, spares its level, and asks one save", async () => {
    const fighter = await patient("sewer-plague");
    await setExhaustion(fighter, 2);
    const { deltas } = await restThroughRecovery(fighter, "long");
    assert.deepEqual([hp(fighter), deltas.hitPoints, exhaustion(fighter), asked(fighter)], [10, 0, 1, ["con 11"]]);
    await fail(fighter);
    await restThroughRecovery(fighter, "long");
    assert.deepEqual([hp(fighter), exhaustion(fighter), asked(fighter)], [10, 2, ["con 11"]]);
  });

  it("a halving applies once, to what Rest Recovery's own settings give", async () => {
    const fighter = await patient(withSymptom({ type: "healing", limit: "half" }));
    await restThroughRecovery(fighter, "long");
    assert.equal(hp(fighter), 25);
    const { deltas } = await restThroughRecovery(fighter, "long", { long: 0.25 });
    assert.deepEqual([hp(fighter), deltas.hitPoints], [30, 5]);
    await restThroughRecovery(fighter, "short", { short: 0.1 });
    assert.equal(hp(fighter), 32);
  });

  it("Rest Recovery fills only a drained maximum, and its hunger still exhausts", async () => {
    const fighter = await patient(withSymptom({ type: "maxHp", by: -12 }), 20);
    await restThroughRecovery(fighter, "long", { hunger: 1 });
    await api().cure(fighter, "marsh-ague");
    assert.deepEqual([hp(fighter), exhaustion(fighter)], [28, 1]);
  });

  it("Rest Recovery leaves the death saves of a patient whom the rest can't raise", async () => {
    const fighter = await patient("sewer-plague", 0);
    await fighter.update({ "system.attributes.death.failure": 2 });
    await restThroughRecovery(fighter, "long");
    assert.deepEqual([hp(fighter), fighter.system.attributes.death.failure], [0, 2]);
  });

  it("Rest Recovery's prompt for a party counts one day", async () => {
    const [fighter, rogue] = [await hero(), await hero("Rogue")];
    const group = await party(fighter, rogue);
    dice(d(4, 2));
    await api().infect(fighter, "sewer-plague");
    for (const expected of ["incubating", "active"]) {
      await promptParty(group, 8);
      for (const member of [fighter, rogue]) await restThroughRecovery(member, "long");
      assert.equal(phase(fighter), expected);
    }
  });

  for (const settings of [{}, { appliesDamage: true }, { appliesDamage: true, postsRolls: true }]) {
    const setUp = Object.keys(settings).join(" and ") || "its defaults";
    it(`with ${setUp}, Midi-QOL's hit exposes once, and one that a reaction turns does not`, async () => {
      const { fighter, rogue, near, far, bite } = await encounter();
      const card = await attackThroughMidi(bite, 12, [near, far], { hits: [near], ...settings });
      assert.deepEqual([asked(fighter), asked(rogue)], [["con 10"], []]);

      await pass(fighter);
      for (const actor of [fighter, rogue]) await applyThroughMidi(actor, [blow("piercing")], card);
      assert.deepEqual([asked(fighter), asked(rogue)], [[], []], "the card's damage is no second bite");

      await attackThroughMidi(bite, 12, [near], { hits: [near], ...settings });
      assert.deepEqual(asked(fighter), ["con 10"]);
    });
  }

  it("where Midi-QOL checks no hits, the roll against AC decides", async () => {
    const { fighter, near, bite } = await encounter();
    await attackThroughMidi(bite, 5, [near], { checksHits: false });
    assert.isEmpty(asked(fighter));
    await attackThroughMidi(bite, 6, [near], { checksHits: false });
    assert.deepEqual(asked(fighter), ["con 10"]);
  });

  it("a Midi-QOL attack with no target exposes whoever takes its damage, as dnd5e's own does", async () => {
    const { fighter, rogue, bite } = await encounter();
    await applyThroughMidi(fighter, [blow("piercing")], await attackThroughMidi(bite, 12, [], {}));
    await dealDamage(bite, rogue);
    assert.deepEqual([asked(fighter), asked(rogue)], [["con 10"], ["con 10"]]);
  });

  it("Midi-QOL's damage keeps the type of every part", async () => {
    for (const [types, saves] of [
      [["psychic"], []],
      [["fire"], ["con 13"]],
      [["fire", "psychic"], ["con 13"]],
    ]) {
      const bard = await patient("cackle-fever-2024", 30);
      await applyThroughMidi(bard, types.map(blow));
      assert.deepEqual(asked(bard), saves, types.join());
    }
  });

  it("Midi-QOL's healing is limited too", async () => {
    const fighter = await patient(withSymptom({ type: "healing", limit: "half" }));
    await applyThroughMidi(fighter, [{ value: 9, type: "healing" }]);
    assert.equal(hp(fighter), 14);
  });

  it("a cure cast through Midi-QOL is offered", async () => {
    const [cleric, fighter] = [await hero("Cleric"), await patient("common-cold")];
    const [, token] = await sceneWith(cleric, fighter);
    await completeWorkflow(await useThroughMidi(activityIn(await srdSpell(cleric, "Lesser Restoration")), [token]));
    await press("Apply the cure", fighter);
    assert.isEmpty(diseases(fighter));
  });

  it("a secret save through Midi-QOL's wrapper counts, and shows no dice to anyone else", async () => {
    const fighter = await hero();
    await api().expose(fighter, "sewer-plague");
    const messages = game.messages.size;
    const modes = await savingThroughMidi(fighter, () => fail(fighter));
    assert.deepEqual([phase(fighter), game.messages.size], ["incubating", messages]);
    assert.match(modes.join(), /^self(roll)?$/);
  });
}
