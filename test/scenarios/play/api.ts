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
