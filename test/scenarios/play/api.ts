import { cardText } from "../kit/cards.ts";
import { diseases, hero, sicken } from "../kit/creatures.ts";
import { diseaseItem } from "../kit/map.ts";
import { api, refusalOf, settle } from "../kit/table.ts";

export const title = "The API";

export function batch({ it, assert }) {
  it("takes a disease as an identifier, a UUID, an item or a definition", async () => {
    const fighter = await hero();
    await api().infect(fighter, "common-cold");
    await api().infect(fighter, (await diseaseItem("malaria")).uuid);
    await api().infect(fighter, await diseaseItem("rabies"));
    await api().infect(fighter, { name: "Grave Cough" });
    assert.sameMembers(diseases(fighter), ["common-cold", "malaria", "rabies", "grave-cough"]);
    await api().cure([fighter], "grave-cough");
    await api().cure(fighter, await diseaseItem("malaria"));
    assert.sameMembers(diseases(fighter), ["common-cold", "rabies"]);
  });

  it("describes a case", async () => {
    const fighter = await hero();
    await sicken(fighter, "ebola-virus");
    const [{ id, ...summary }] = api().cases(fighter);
    assert.isString(id);
    assert.deepEqual(summary, { disease: "ebola-virus", phase: "active", severity: 1, exhaustion: 2 });
  });

  it("names the cause of a bad argument, and changes nothing", async () => {
    const fighter = await hero();
    assert.include(await refusalOf(api().expose(fighter, "dragon-pox")), "dragon-pox");
    assert.include(await refusalOf(api().expose("Fighter", "rabies")), "actor");
    assert.include(await refusalOf(api().expose(fighter, "rabies", { dc: "hard" })), "dc");
    assert.include(await refusalOf(api().infect(fighter, "rabies", { variant: "bone" })), "bone");
    assert.include(
      await refusalOf(api().infect(fighter, { name: "Bad", incubation: { amount: "1d", unit: "day" } })),
      "incubation.amount",
    );
    assert.deepEqual([api().cases(fighter), api().pending(fighter)], [[], []]);
  });

  it("refuses a definition whose rules never end, and still runs one that is stored", async () => {
    const fighter = await hero();
    const rules = [{ when: [{ type: "overLimit" }], do: [{ type: "add", counter: "severity", by: 1 }] }];
    const definition = { severity: { limit: 1, overLimit: "stay" }, rules };
    const refusal = await refusalOf(api().infect(fighter, { name: "Ague", ...definition }));
    assert.include(refusal, "rules.0.do: Rule 1 keeps setting itself off");
    assert.deepEqual(diseases(fighter), []);

    const stored = await Item.create({ name: "Ague", type: "sickbed.disease", system: { definition } });
    await sicken(fighter, stored);
    await sicken(fighter, stored);
    assert.include(await cardText(fighter), "so they were stopped");
  });

  it("names an option or an argument that a call does not take, and changes nothing", async () => {
    const [fighter, cleric] = [await hero(), await hero("Cleric")];
    await sicken(fighter, "common-flu");
    const state = () => JSON.stringify([fighter.flags, cleric.flags, game.time.worldTime, game.messages.size]);
    const before = state();
    const care = { healer: cleric, patient: fighter };
    const mistakes: [string, unknown[], string][] = [
      ["expose", [cleric, "rabies", { DC: 14 }], 'expose has no option "DC". Its options are: dc, variant, source.'],
      ["expose", [cleric, "rabies", 14], "The options of expose must be an object"],
      ["infect", [cleric, "rabies", { symptoms: true }], '"symptoms"'],
      ["infect", [cleric, "rabies", null], "must be an object"],
      ["infect", [cleric, "rabies", { symptomatic: "false" }], "symptomatic must be true or false"],
      ["infect", [cleric, "rabies", { force: "no" }], "force must be true or false"],
      ["cure", [fighter, "common-flu", { source: "heal" }], "cure takes no argument 3."],
      ["applyCure", [fighter, "common-flu", { source: "heal", slot: 7 }], '"slot"'],
      ["reveal", [fighter, "common-flu", { revealed: false }], "revealed must be true or false"],
      ["freeze", [fighter, "common-flu", "off"], "frozen must be true or false"],
      ["roll", [fighter, { advantage: true }], "roll takes no argument 2."],
      ["roll", [fighter, 15], "roll takes no argument 2."],
      ["treat", [cleric, fighter, { with: "herbalism" }], '"with"'],
      ["diagnose", [cleric, fighter, { using: "herbalism" }], "argument 3"],
      ["passTime", [{ weeks: 1, days: 2 }], 'passTime has no option "weeks"'],
      ["passTime", [3], "must be an object"],
      ["passTime", [{ days: 1, rest: "no" }], "rest must be true or false"],
      ["passTime", [{ days: 1, care }], "care must be an array"],
      ["passTime", [{ days: 1, care: [{ ...care, kit: true }] }], 'care[0] has no option "kit"'],
      ["undo", [2], "undo takes no argument 1."],
      ["forecast", [cleric, "rabies", { variant: "brain" }], "argument 3"],
      ["parse", ["Ague", { strict: true }], "argument 2"],
      ["openChart", [fighter, { tab: "history" }], "argument 2"],
      ["openWard", [{ tab: "outbreak" }], "argument 1"],
      ["openImport", [{ text: "Ague" }], "Expected text"],
    ];
    for (const [call, given, cause] of mistakes) assert.include(await refusalOf(api()[call](...given)), cause);
    for (const call of ["cases", "pending"]) assert.throws(() => api()[call](fighter, { all: true }), "argument 2");
    await settle();
    assert.equal(state(), before);
  });

  it("lets a call serve as a callback, and an option be undefined", async () => {
    const party = [await hero(), await hero("Cleric")];
    await api().expose(party, "rabies", { dc: undefined }, undefined);
    assert.lengthOf(party.flatMap(api().pending), 2);
    await Promise.all(party.map(api().roll)).then(api().idle);
    assert.lengthOf(party.flatMap(api().cases), 2);
    await api().undo(new Event("click"));
    assert.lengthOf(party.flatMap(api().cases), 1);
  });

  it("tells other modules of each change, and lets them prevent an infection", async () => {
    const fighter = await hero();
    const heard = [];
    const hooks = {
      "sickbed.preInfect": (_, { identifier }) => identifier !== "rabies",
      "sickbed.caseChanged": (_, { disease, phase }) => heard.push([disease, phase]),
      "sickbed.caseEnded": (_, { disease }) => heard.push([disease, "ended"]),
    };
    for (const [name, listener] of Object.entries(hooks)) Hooks.on(name, listener);
    try {
      await sicken(fighter, "rabies");
      await sicken(fighter, "common-cold");
      await api().cure(fighter, "common-cold");
      await settle();
    } finally {
      for (const [name, listener] of Object.entries(hooks)) Hooks.off(name, listener);
    }
    assert.deepEqual(heard, [
      ["common-cold", "active"],
      ["common-cold", "ended"],
    ]);
  });
}
