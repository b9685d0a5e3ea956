import { diseases, hero, monster, phase } from "../kit/creatures.ts";
import { d, otherDice } from "../kit/dice.ts";
import { giveSpell } from "../kit/items.ts";
import { advance, DAY, HOUR, MINUTE, roll } from "../kit/rests.ts";
import { asked } from "../kit/saves.ts";
import { api } from "../kit/table.ts";

export const title = "Catching the other diseases";

const LIVING = ["humanoid", "gnome", "beast", "giant"];
const HUMANOIDS = ["humanoid", "gnome"];
const DRINKERS = ["humanoid", "gnome", "beast"];

const WITH_A_SAVE = [
  // identifier, DC, longest incubation, who can catch it
  ["mummy-rot", 12, 0, LIVING],
  ["romero-zombie-virus", 12, 4 * HOUR, LIVING],
  ["bluerot", 12, 4 * HOUR, HUMANOIDS],
  ["cackle-fever", 10, 0, ["humanoid"]],
  ["sewer-plague-severity", 11, 4 * DAY, HUMANOIDS],
  ["sight-rot", 15, DAY, DRINKERS],
  ["aboleth-gills", 14, MINUTE, LIVING],
  ["arcane-rot", 15, 0, []],
  ["cackle-fever-2014", 10, 4 * HOUR, ["humanoid"]],
  ["sewer-plague-2014", 11, 4 * DAY, HUMANOIDS],
  ["sight-rot-2014", 15, DAY, DRINKERS],
  ["giant-rat-disease-2014", 10, 0, LIVING],
  ["otyugh-disease-2014", 15, 0, LIVING],
  ["death-dog-disease-2014", 12, 0, LIVING],
  ["aboleth-disease-2014", 14, MINUTE, LIVING],
  ["aboleth-mucus-2014", 14, 0, LIVING],
  ["mummy-rot-2014", 12, 0, LIVING],
  ["cackle-fever-2024", 10, 4 * DAY, ["humanoid"]],
  ["sewer-plague-2024", 11, 4 * DAY, HUMANOIDS],
  ["sight-rot-2024", 15, 0, DRINKERS],
  ["death-dog-disease-2024", 12, 0, LIVING],
  ["aboleth-curse-2024", 14, 0, LIVING],
] as const;

const CURSES = ["mummy-rot", "mummy-rot-2014", "mummy-rot-2024", "aboleth-curse-2024"];

export function batch({ it, assert }) {
  for (const [identifier, dc, incubation, prone] of WITH_A_SAVE) {
    it(`${identifier} has its save, its incubation and its victims`, async () => {
      const [hardy, frail] = [await hero("Hardy"), await hero("Frail")];
      for (const actor of [hardy, frail]) await giveSpell(actor);
      await api().expose([hardy, frail], identifier);
      assert.deepEqual(asked(hardy), [`con ${dc}`]);
      otherDice("highest");
      await roll(hardy, d(20, dc));
      await roll(frail, d(20, dc - 1));
      assert.deepEqual([diseases(hardy), diseases(frail)], [[], [identifier]]);
      if (incubation) {
        await advance(incubation - 1);
        assert.deepEqual([phase(frail), frail.effects.size], ["incubating", 0]);
        await advance(1);
      }
      assert.equal(phase(frail), "active");

      const crowd = [await monster("gnome", "humanoid", { "system.details.type.subtype": "Gnome" })];
      for (const type of ["humanoid", "beast", "giant", "undead"]) crowd.push(await monster(type, type));
      await api().expose(crowd, identifier);
      const exposed = crowd.filter((actor) => asked(actor).length).map(({ name }) => name);
      assert.sameMembers(exposed, prone);
    });
  }

  it("immunity to disease stops even a magical disease, but no curse", async () => {
    for (const identifier of [...CURSES, "aboleth-gills", "sight-rot-2024"]) {
      const paladin = await hero("Paladin", { "system.traits.ci.value": ["diseased"] });
      await api().infect(paladin, identifier);
      assert.deepEqual(diseases(paladin), CURSES.includes(identifier) ? [identifier] : []);
    }
  });

  it("a creature that can't be Poisoned is safe from the 2024 otyugh and death dog", async () => {
    for (const identifier of ["otyugh-disease-2024", "death-dog-disease-2024"]) {
      const monk = await hero("Monk", { "system.traits.ci.value": ["poisoned"] });
      await api().infect(monk, identifier);
      assert.deepEqual(diseases(monk), []);
    }
  });
}
