import { setStatus } from "../kit/combat.ts";
import { diseases, exhaustion, hero, maxHp, phase, sicken } from "../kit/creatures.ts";
import { d, diceLeft } from "../kit/dice.ts";
import { advance, DAY, longRest, roll } from "../kit/rests.ts";
import { asked } from "../kit/saves.ts";
import { srdGear } from "../kit/srd.ts";
import { api, isModern, settle } from "../kit/table.ts";

export const title = "Immunity and protection";

async function canCatch(actor) {
  await api().expose(actor, "rabies");
  const exposed = asked(actor).length > 0;
  if (exposed) await roll(actor, d(20, 20));
  return exposed;
}

export function batch({ it, assert }) {
  it("only a worn 2014 Periapt of Health keeps disease off", async () => {
    for (const [edition, equipped, expected] of [
      ["2014", true, false],
      ["2014", false, true],
      ["2024", true, true],
    ] as const) {
      const actor = await hero();
      await srdGear(actor, "Periapt of Health", edition, { system: { equipped, attuned: true } });
      assert.equal(await canCatch(actor), expected, `${edition}, worn: ${equipped}`);
    }
  });

  it("putting the periapt on suspends a disease and its timers, and taking it off brings them back", async () => {
    const actor = await hero();
    await sicken(actor, "ebola-virus");
    await sicken(actor, "giant-rat-disease-2014");
    await api().infect(actor, "malaria");
    const periapt = await srdGear(actor, "Periapt of Health", "2014", { "system.equipped": false });
    await periapt.update({ "system.equipped": true });
    await settle();
    assert.deepEqual([exhaustion(actor), actor.effects.size], [0, 0]);
    await longRest(actor);
    await advance(10 * DAY);
    assert.deepEqual([asked(actor), maxHp(actor), diseases(actor).length], [[], 40, 3]);

    await periapt.delete();
    await settle();
    assert.deepEqual([exhaustion(actor), maxHp(actor), api().cases(actor)[2].phase], [2, 40, "incubating"]);
    await advance(DAY);
    assert.equal(maxHp(actor), 39);
  });

  it("petrification protects and suspends under the 2014 rules only", async () => {
    const [statue, carrier] = [await hero("Statue"), await hero("Carrier")];
    await api().infect(carrier, "common-cold");
    for (const actor of [statue, carrier]) await setStatus(actor, "petrified");
    assert.equal(await canCatch(statue), isModern());
    await advance(2 * DAY);
    assert.equal(phase(carrier), isModern() ? "active" : "incubating");
  });

  it("an effect that gives immunity suspends a disease, but not a curse", async () => {
    const actor = await hero();
    for (const identifier of ["cackle-fever", "mummy-rot"]) await sicken(actor, identifier);
    const changes = [{ key: "system.traits.ci.value", mode: 2, value: "diseased" }];
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Divine Health", changes }]);
    await advance(DAY);
    assert.deepEqual([exhaustion(actor), maxHp(actor), diseases(actor).length], [0, 37, 2]);
  });

  it("surviving one version protects from the others of its family", async () => {
    const actor = await hero();
    await sicken(actor, "cackle-fever", { severity: 3 });
    await api().infect(actor, "cackle-fever");
    await api().expose(actor, "cackle-fever-2014");
    assert.deepEqual([diseases(actor), asked(actor)], [[], []]);
  });

  it("the effect key for advantage helps the exposure save and the recovery save", async () => {
    const actor = await hero();
    const changes = [{ key: "flags.sickbed.saveAdvantage", mode: 5, value: "1" }];
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Hardy", changes }]);
    await api().expose(actor, "common-flu");
    await roll(actor, d(20, 1, 11));
    assert.deepEqual([diseases(actor), diceLeft()], [[], 0]);
    await sicken(actor, "common-flu");
    await longRest(actor);
    await roll(actor, d(20, 1, 20));
    assert.deepEqual(diseases(actor), []);
  });
}
