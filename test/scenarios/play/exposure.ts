import { cardMessages, cardText, choose, control, press } from "../kit/cards.ts";
import { diseases, exhaustion, hero, hp, monster, party, phase, sicken } from "../kit/creatures.ts";
import { d, dice } from "../kit/dice.ts";
import { diseaseItem, dropOn, sceneWith } from "../kit/map.ts";
import { longRest, roll } from "../kit/rests.ts";
import { api, settle, until } from "../kit/table.ts";

export const title = "Exposure";

export function batch({ it, assert }) {
  const saves = (actor) =>
    api()
      .pending(actor)
      .map(({ disease, ability, dc }) => [disease, ability, dc]);

  it("exposes the token under the drop, on one card for the GMs alone", async () => {
    const [fighter, rogue] = [await hero(), await hero("Rogue")];
    const [token] = await sceneWith(fighter, rogue);
    await dropOn(token, "sewer-plague");
    assert.deepEqual(saves(fighter), [["sewer-plague", "con", 11]]);
    assert.isEmpty(saves(rogue));
    assert.lengthOf(cardMessages(), 1);
    assert.sameMembers(
      [...cardMessages()[0].whisper],
      game.users.filter((user) => user.isGM).map(({ id }) => id),
    );
  });

  it("exposes all selected tokens: each unlinked one by itself, and a linked actor once", async () => {
    const [fighter, bandit] = [await hero(), await monster()];
    const tokens = await sceneWith(fighter, fighter, bandit, bandit);
    for (const token of tokens) token.object.control({ releaseOthers: false });
    await dropOn(tokens[0], "common-cold");
    assert.deepEqual(
      [fighter, tokens[2], tokens[3], bandit].map((each) => saves(each).length),
      [1, 1, 1, 0],
    );
    assert.lengthOf(cardMessages(), 1);

    await press("Start with symptoms", tokens[2].actor);
    assert.deepEqual([tokens[2].actor, tokens[3].actor, bandit].map(exhaustion), [1, 0, 0]);
  });

  it("exposes on a drop onto a sheet, and never embeds the item", async () => {
    const fighter = await hero();
    const item = await diseaseItem("malaria");
    assert.isFalse(Hooks.call("dropActorSheetData", fighter, null, { type: "Item", uuid: item.uuid }));
    await until(() => saves(fighter).length === 1);
    await fighter.createEmbeddedDocuments("Item", [(await diseaseItem("rabies")).toObject()]);
    await until(() => saves(fighter).length === 2);
    assert.deepEqual(saves(fighter), [
      ["malaria", "con", 14],
      ["rabies", "con", 12],
    ]);
    assert.equal(fighter.items.size, 0);
  });

  it("infects below the DC and spares at it, with no message for the GM's rolls", async () => {
    const [fighter, rogue] = [await hero(), await hero("Rogue")];
    await api().expose(await party(fighter, rogue), "sewer-plague");
    const messages = game.messages.size;
    dice(d(20, 11), d(20, 10), d(4, 3));
    await press("Roll all");
    assert.deepEqual([phase(fighter), phase(rogue)], [undefined, "incubating"]);
    assert.include(await cardText(rogue), "10 vs DC 11");
    assert.include(await cardText(rogue), "3 days");
    assert.equal(game.messages.size, messages);
    assert.equal(rogue.effects.size, 0);
  });

  it("lets the GM infect, start symptoms or dismiss", async () => {
    const actors = [await hero("A"), await hero("B"), await hero("C")];
    await api().expose(actors, "common-flu");
    await press("Infect with no save", actors[0]);
    await press("Start with symptoms", actors[1]);
    await press("Dismiss", actors[2]);
    assert.deepEqual(actors.map(phase), ["incubating", "active", undefined]);
    assert.isEmpty(actors.flatMap(saves));
  });

  it("takes the DC and the variant from the card", async () => {
    const fighter = await hero("Fighter", { "system.traits.di.value": ["poison"] });
    await api().expose(fighter, "generic-5-10");
    await choose("dc", "8");
    await choose("variant", "wasting");
    assert.deepEqual(saves(fighter), [["generic-5-10", "str", 8]]);
    dice(d(6, 5));
    await press("Start with symptoms");
    assert.equal(hp(fighter), 35, "the damage is necrotic, so poison immunity is no help");
    await longRest(fighter);
    assert.deepEqual(saves(fighter), [["generic-5-10", "str", 10]]);
  });

  it("makes a Brain disease a matter of Wisdom and psychic damage", async () => {
    const fighter = await hero("Fighter", { "system.traits.dr.value": ["psychic"] });
    await api().expose(fighter, "malaria", { variant: "brain", dc: 9 });
    assert.deepEqual(saves(fighter), [["malaria", "wis", 9]]);
    dice(d(4, 4));
    await press("Start with symptoms");
    assert.equal(hp(fighter), 38);
  });

  it("lists the immune, the ineligible and the already sick, with the reason", async () => {
    const paladin = await hero("Paladin", { "system.traits.ci.value": ["diseased"] });
    const [skeleton, rogue] = [await monster("Skeleton", "undead"), await hero("Rogue")];
    await sicken(rogue, "common-cold");
    await api().expose([paladin, skeleton, rogue], "common-cold");
    assert.isEmpty([paladin, skeleton, rogue].flatMap(saves));
    assert.match(await cardText(paladin), /Immune to disease/);
    assert.match(await cardText(skeleton), /Undead/i);
    assert.match(await cardText(rogue), /Already has it/);

    await press("Expose anyway", skeleton);
    await roll(skeleton, d(20, 1));
    assert.deepEqual(diseases(skeleton), ["common-cold"]);
    assert.notExists(await control("Expose anyway", skeleton));
  });

  it("warns when nobody could pass the recovery save", async () => {
    const [frail, hardy] = [await hero("Frail"), await hero("Hardy", { "system.abilities.con.value": 20 })];
    await api().expose([frail, hardy], "rabies");
    assert.include(await cardText(frail), "DC of 25");
    assert.notInclude(await cardText(hardy), "DC of 25");
  });

  it("shows names as text", async () => {
    const name = '<img src="x" class="injected">';
    await api().expose(await hero(name), { name, exposure: { save: { ability: "con", dc: 10 } } });
    await settle();
    assert.notExists((await cardMessages().at(-1).renderHTML()).querySelector(".injected"));
    assert.include(await cardText(), name);
  });
}
