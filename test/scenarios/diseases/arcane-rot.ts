import { cardsFrom, cardText, control, press } from "../kit/cards.ts";
import { hero, hp, is, maxHp, severity, sicken } from "../kit/creatures.ts";
import { giveItem, giveSpell, use } from "../kit/items.ts";
import { sceneWith } from "../kit/map.ts";
import { longRest } from "../kit/rests.ts";
import { asked, contract } from "../kit/saves.ts";
import { settle } from "../kit/table.ts";

export const title = "Arcane Rot";

export function batch({ it, assert }) {
  async function patient() {
    const wizard = await hero("Wizard");
    const light = await giveSpell(wizard);
    await contract(wizard, "arcane-rot");
    return { wizard, light };
  }

  it("takes 5 from the maximum for each severity, and grows with every casting", async () => {
    const { wizard, light } = await patient();
    assert.deepEqual([hp(wizard), maxHp(wizard)], [35, 35]);
    assert.equal(await cardsFrom(() => use(light)), 1);
    await use(await giveSpell(wizard, "Shield", 1));
    await use(await giveItem(wizard, "Scroll of Sleep", "consumable", { type: { value: "scroll" } }));
    await contract(wizard, "arcane-rot");
    await longRest(wizard);
    assert.deepEqual([severity(wizard), hp(wizard), maxHp(wizard), asked(wizard)], [5, 15, 15, []]);
  });

  it("is not fed by a potion, a feature, or the later use of a spell already cast", async () => {
    const { wizard } = await patient();
    await use(await giveItem(wizard, "Oil", "consumable", { type: { value: "potion" } }));
    await use(await giveItem(wizard, "Arcane Recovery", "feat"));
    await use(await giveSpell(wizard, "Move the Sphere", 2, { consumption: { spellSlot: false } }));
    const flame = await giveSpell(wizard, "Produce Flame");
    const hurl = { _id: "hurlFire00000000", type: "utility", activation: { type: "action", override: true } };
    await flame.update({ [`system.activities.${hurl._id}`]: hurl });
    await flame.system.activities.get(hurl._id).use({}, { configure: false });
    await settle();
    assert.equal(severity(wizard), 1);
  });

  it("counts a spell on oneself once, and asks the GM about anyone else's", async () => {
    const { wizard, light } = await patient();
    const cleric = await hero("Cleric");
    const bless = await giveSpell(cleric, "Bless", 1);
    const [patientToken, clericToken] = await sceneWith(wizard, cleric);
    await use(light, patientToken);
    assert.notExists(await control("It did", wizard));
    assert.equal(severity(wizard), 2);

    assert.equal(await cardsFrom(() => use(bless, clericToken)), 0);
    assert.equal(await cardsFrom(() => use(bless, patientToken, clericToken)), 1);
    assert.include(await cardText(wizard), "Bless");
    await press("It did not", wizard);
    assert.equal(severity(wizard), 2);
    await use(bless, patientToken);
    await press("It did", wizard);
    await press("Affected by a spell", wizard);
    assert.deepEqual([severity(wizard), maxHp(wizard)], [4, 20]);
  });

  it("has no limit, and kills beyond ordinary revival when the maximum reaches 0", async () => {
    const archmage = await hero("Archmage", { "system.attributes.hp": { value: 150, max: 150 } });
    const light = await giveSpell(archmage);
    await sicken(archmage, "arcane-rot", { severity: 28 });
    await use(light);
    assert.deepEqual([maxHp(archmage), await control("Confirm the death", archmage)], [5, undefined]);
    await use(light);
    assert.include(await cardText(archmage), "True Resurrection");
    assert.isFalse(is(archmage, "dead"));
    await press("Confirm the death", archmage);
    assert.isTrue(is(archmage, "dead"));
  });
}
