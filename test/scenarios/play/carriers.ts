import { cardMessages, cardsFrom, cardText, control, press } from "../kit/cards.ts";
import { fight, nextTurn, setStatus } from "../kit/combat.ts";
import { diseases, hero, monster } from "../kit/creatures.ts";
import { giveWeapon } from "../kit/items.ts";
import { diseaseItem, sceneWith } from "../kit/map.ts";
import { roll } from "../kit/rests.ts";
import { asked, fail, pass } from "../kit/saves.ts";
import { dealDamage, EDITIONS, srdGear, srdMonster, strike, useOn } from "../kit/srd.ts";
import { api, until } from "../kit/table.ts";
import { click, closeWindows, enter, find, untilShown } from "../kit/windows.ts";

export const title = "Carriers";

const SRD_ATTACKS = [
  ["2014", "Giant Rat (Diseased)", "Bite", ["con 10"], "giant-rat-disease-2014"],
  ["2014", "Otyugh", "Bite", ["con 15"], "otyugh-disease-2014"],
  ["2014", "Death Dog", "Bite", ["con 12"], "death-dog-disease-2014"],
  ["2014", "Aboleth", "Tentacle", ["con 14"], "aboleth-disease-2014"],
  ["2014", "Mummy", "Rotting Fist", ["con 12"], "mummy-rot-2014"],
  ["2014", "Mummy Lord", "Rotting Fist", ["con 16"], "mummy-rot-2014"],
  ["2024", "Otyugh", "Bite", [], "otyugh-disease-2024"],
  ["2024", "Death Dog", "Bite", ["con 12"], "death-dog-disease-2024"],
  ["2024", "Mummy", "Rotting Fist", [], "mummy-rot-2024"],
  ["2024", "Mummy Lord", "Rotting Fist", [], "mummy-rot-2024"],
] as const;

const WINDOW = ".sickbed-cases";

/** The monster is an unlinked token, as monsters usually are. */
async function encounter(name = "Giant Rat (Diseased)", edition = "2014", weapon = "Bite") {
  const [fighter, rogue] = [await hero("Fighter"), await hero("Rogue")];
  const tokens = await sceneWith(await srdMonster(name, edition), fighter, rogue);
  const [foe, near, far] = tokens;
  return { fighter, rogue, tokens, foe, near, far, weapon: foe.actor.items.getName(weapon) };
}

async function dropOnItem(item, identifier) {
  Hooks.call("dnd5e.dropItemSheetData", item, item.sheet, { type: "Item", uuid: (await diseaseItem(identifier)).uuid });
  await find(`${WINDOW} [data-action="remove"]`);
}

export function batch({ it, assert, afterEach }) {
  afterEach(closeWindows);

  for (const [edition, name, attack, saves, disease] of SRD_ATTACKS) {
    it(`the ${edition} ${name} carries its disease with no set-up`, async () => {
      const { fighter, near, weapon } = await encounter(name, edition, attack);
      await strike(weapon, 19, near);
      assert.deepEqual(asked(fighter), saves);
      assert.include(await cardText(fighter), `${name} (${attack})`);
      await press("Infect with no save", fighter);
      assert.deepEqual(diseases(fighter), [disease]);
    });
  }

  for (const [edition, cloud, disease] of [
    ["2014", "Mucous Cloud", "aboleth-mucus-2014"],
    ["2024", "Mucus Cloud", "aboleth-curse-2024"],
  ]) {
    it(`the ${edition} aboleth's cloud exposes its targets`, async () => {
      const { fighter, rogue, near, weapon } = await encounter("Aboleth", edition, cloud);
      await useOn(weapon, [near], { type: "save" });
      assert.deepEqual([asked(fighter), asked(rogue)], [["con 14"], []]);
      await fail(fighter);
      assert.deepEqual(diseases(fighter), [disease]);
    });
  }

  it("an ordinary rat, a ghoul and an otyugh's tentacle carry nothing", async () => {
    for (const [name, attack] of [
      ["Giant Rat", "Bite"],
      ["Ghoul", "Bite"],
      ["Otyugh", "Tentacle"],
    ]) {
      const { fighter, near, weapon } = await encounter(name, "2014", attack);
      await strike(weapon, 19, near);
      await dealDamage(weapon, fighter);
    }
    assert.lengthOf(cardMessages(), 0);
  });

  it("exposes once for each hit, whether by its use, its roll or its damage", async () => {
    const { fighter, near, weapon } = await encounter();
    await useOn(weapon, [near], { type: "attack" });
    assert.deepEqual(asked(fighter), []);
    await strike(weapon, 19, near);
    await dealDamage(weapon, fighter);
    await useOn(weapon, [near], { type: "save" });
    assert.deepEqual(asked(fighter), ["con 10"]);
    await pass(fighter);
    await dealDamage(weapon, fighter);
    assert.deepEqual(asked(fighter), [], "damage rolled again is the same hit");
    await strike(weapon, 19, near);
    await strike(weapon, 19, near);
    assert.deepEqual(asked(fighter), ["con 10", "con 10"]);
    await roll(fighter);
    assert.deepEqual(diseases(fighter), ["giant-rat-disease-2014"]);
  });

  it("never exposes on a miss, a natural 1 or through total cover, and always on a natural 20", async () => {
    const { fighter, rogue, near, far, weapon } = await encounter();
    await strike(weapon, 2, near);
    await dealDamage(weapon, fighter);
    await setStatus(rogue, "coverTotal");
    await strike(weapon, 19, far);
    await fighter.update({ "system.attributes.ac": { calc: "flat", flat: 1 } });
    await strike(weapon, 1, near);
    assert.lengthOf(cardMessages(), 0);
    await fighter.update({ "system.attributes.ac.flat": 30 });
    await strike(weapon, 20, near);
    assert.deepEqual(asked(fighter), ["con 10"]);
  });

  it("with no target, exposes whoever takes the damage, on each attack", async () => {
    const { fighter, rogue, weapon } = await encounter();
    for (const expected of [["con 10"], ["con 10", "con 10"]]) {
      await strike(weapon, 19);
      await dealDamage(weapon, rogue);
      assert.deepEqual([asked(fighter), asked(rogue)], [[], expected]);
    }
  });

  it("gathers a fight's exposures on one card, and leaves off those who can't catch it", async () => {
    const { fighter, rogue, tokens, near, far, weapon } = await encounter();
    const [paladin] = await near.parent.createEmbeddedDocuments("Token", [
      {
        actorId: (await hero("Paladin", { "system.traits.ci.value": ["diseased"] })).id,
        actorLink: true,
        x: 500,
        y: 0,
      },
    ]);
    const combat = await fight(...tokens);
    const bites = async () => {
      await strike(weapon, 19, near);
      await strike(weapon, 19, paladin);
      await nextTurn(combat, 3);
      await strike(weapon, 19, far);
      await strike(weapon, 19, near);
    };
    assert.equal(await cardsFrom(bites), 1);
    assert.notInclude(await cardText(), "Paladin");
    await press("Roll all");
    assert.deepEqual([fighter, rogue].map(diseases), [["giant-rat-disease-2014"], ["giant-rat-disease-2014"]]);
    assert.notExists(await control("Roll"));
  });

  it("makes any weapon a carrier by a drop, with a DC of its own, until the GM removes it", async () => {
    const [fighter, bandit] = [await hero(), await monster()];
    const club = await giveWeapon(bandit);
    const [token] = await sceneWith(fighter);
    await dropOnItem(club, "rabies");
    await untilShown(WINDOW, "Rabies");
    await strike(club, 19, token);
    await enter(`${WINDOW} [data-action="dc"]`, "17");
    await until(() => document.querySelector(`${WINDOW} [data-action="dc"]`).defaultValue === "17");
    await strike(club, 19, token);
    assert.deepEqual([asked(fighter), diseases(bandit)], [["con 12", "con 17"], []]);

    await click(`${WINDOW} [data-action="remove"]`);
    await untilShown(WINDOW, "Nothing.");
    await strike(club, 19, token);
    assert.lengthOf(asked(fighter), 2);
  });

  it("lets the GM add to an SRD monster's disease, and remove it", async () => {
    const { fighter, near, weapon } = await encounter();
    await dropOnItem(weapon, "rabies");
    await untilShown(WINDOW, "Rabies");
    await strike(weapon, 19, near);
    assert.sameMembers(asked(fighter), ["con 10", "con 12"]);
    await press("Dismiss", fighter);
    await press("Dismiss", fighter);
    await click(`${WINDOW} [data-action="remove"]`);
    await until(() => document.querySelectorAll(`${WINDOW} [data-action="remove"]`).length === 1);
    await strike(near.parent.tokens.find((token) => !token.actorLink).actor.items.get(weapon.id), 19, near);
    assert.deepEqual(
      api()
        .pending(fighter)
        .map(({ disease }) => disease),
      ["rabies"],
    );
  });

  for (const edition of EDITIONS) {
    it(`tainted ${edition} rations expose whoever eats them, down to the last`, async () => {
      const [fighter, rogue] = [await hero("Fighter"), await hero("Rogue")];
      const [, bystander] = await sceneWith(fighter, rogue);
      const rations = await srdGear(fighter, "Rations", edition, { "system.quantity": 2 });
      await dropOnItem(rations, "sight-rot");
      assert.deepEqual(asked(fighter), []);
      await useOn(rations, [bystander]);
      await useOn(rations);
      assert.deepEqual([asked(fighter), asked(rogue)], [["con 15", "con 15"], []]);
      assert.include(await cardText(fighter), "Rations");
    });
  }
}
