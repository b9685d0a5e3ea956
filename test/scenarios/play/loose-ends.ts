import { cardMessages, cardText, control, press } from "../kit/cards.ts";
import { fight, hurt, nextTurn } from "../kit/combat.ts";
import { diseases, exhaustion, hero, hp, monster, party, setExhaustion, sicken } from "../kit/creatures.ts";
import { d, dice } from "../kit/dice.ts";
import { sceneWith } from "../kit/map.ts";
import { longRest, roll } from "../kit/rests.ts";
import { srdSpell, useOn } from "../kit/srd.ts";
import { api } from "../kit/table.ts";

export const title = "What a table leaves half done";

export function batch({ it, assert }) {
  it("lists a patient whose saves changed nothing", async () => {
    const fighter = await hero();
    await sicken(fighter, "death-dog-disease-2014");
    dice(d(20, 20, 20, 20));
    await api().passTime({ days: 3 });
    assert.match(await cardText(fighter), /saves changed nothing.*Day 3: Constitution save: 20 vs DC 12/);
  });

  it("posts a night's card again for someone who joins it long after", async () => {
    const [early, late] = [await hero("Early"), await hero("Late")];
    await sicken([early, late], "common-cold");
    await longRest(early);
    await ChatMessage.createDocuments(Array.from({ length: 20 }, () => ({ content: "Talk" })));
    await longRest(late);
    assert.equal(game.messages.contents.at(-1), cardMessages().at(-1));
    for (const actor of [early, late]) assert.include(await cardText(actor), "DC 6");
  });

  it("hides a disease again when its diagnosis is undone", async () => {
    const [cleric, fighter] = [await hero("Cleric"), await hero()];
    await sicken(fighter, "common-cold");
    const label = () => fighter.effects.find(({ statuses }) => statuses.has("diseased")).name;
    dice(d(20, 20));
    await api().diagnose(cleric, fighter);
    assert.equal(label(), "Common Cold");
    await api().undo();
    assert.equal(label(), "Illness");
  });

  it("offers a cure for its caster when only an enemy is targeted", async () => {
    const cleric = await hero("Cleric");
    const [, enemy] = await sceneWith(cleric, await monster());
    await sicken(cleric, "common-cold");
    await useOn(await srdSpell(cleric, "Lesser Restoration"), [enemy]);
    assert.exists(await control("Apply the cure", cleric));
  });

  it("says so when a skip passes over someone whose death is undecided", async () => {
    const fighter = await hero();
    await setExhaustion(fighter, 5);
    await sicken(fighter, "rabies");
    await api().passTime({ days: 2 });
    assert.include(await cardText(fighter), "death still waits");
  });

  it("undoes a skip that only mentioned someone with a long record", async () => {
    const fighter = await hero();
    await setExhaustion(fighter, 5);
    for (const disease of ["malaria", "smallpox", "common-cold", "common-flu"]) await api().expose(fighter, disease);
    await sicken(fighter, "rabies");
    const from = game.time.worldTime;
    await api().passTime({ days: 2, rest: false });
    await api().undo();
    assert.equal(game.time.worldTime, from);
  });

  it("fits no night's rest into ten minutes", async () => {
    const fighter = await hero();
    await sicken(fighter, "common-flu");
    await api().passTime({ hours: 23, minutes: 55, rest: false });
    await hurt(fighter, 9);
    await api().passTime({ minutes: 10 });
    assert.deepEqual([hp(fighter), exhaustion(fighter)], [31, 1]);
  });

  it("does not bring a dismissed exposure back each round", async () => {
    const [bard, ally] = [await hero("Bard"), await hero("Ally")];
    const tokens = await sceneWith(bard, ally);
    await sicken(bard, "cackle-fever-2024");
    const combat = await fight(...tokens);
    await nextTurn(combat);
    await press("Dismiss", ally);
    await nextTurn(combat, 2);
    assert.isEmpty(api().pending(ally));
  });

  it("gives a cure that was cast at nobody to one patient only", async () => {
    const [cleric, rogue] = [await hero("Cleric"), await hero("Rogue")];
    const player = game.users.find(({ isGM }) => !isGM) ?? (await User.create({ name: "Player" }));
    await rogue.update({ [`ownership.${player.id}`]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER });
    await sicken([cleric, rogue], "rabies");
    await useOn(await srdSpell(cleric, "Lesser Restoration"));
    await press("Apply the cure", rogue);
    assert.notExists(await control("Apply the cure", cleric));
    assert.deepEqual([cleric, rogue].map(diseases), [["rabies"], []]);
  });

  it("can still amend a save once the day's contagion is settled", async () => {
    const actors = [await hero(), await hero("Rogue")];
    await sicken(actors[0], "common-flu");
    await longRest(await party(...actors), { autoRest: true });
    await press("Call it a failure");
    await press("They kept apart");
    await press("Change to a success");
    assert.isEmpty(diseases(actors[0]));
  });

  it("lets no waiting exposure through an immunity gained since", async () => {
    const bard = await hero("Bard");
    await sicken(bard, "cackle-fever", { severity: 3 });
    await api().expose(bard, "cackle-fever");
    await api().infect(bard, "cackle-fever");
    await roll(bard, d(20, 1));
    assert.isEmpty(diseases(bard));
  });

  it("tells the GM what exhaustion is left to someone cured in death", async () => {
    const fighter = await hero();
    await setExhaustion(fighter, 3);
    await sicken(fighter, "illithid-tadpole", { severity: 2 });
    await press("Confirm the death");
    await api().cure(fighter, "illithid-tadpole");
    assert.equal(exhaustion(fighter), 6);
    assert.match(await cardText(fighter), /^(?!.*→).*set their exhaustion to 3/);
  });
}
