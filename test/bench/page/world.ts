// The benchmark's worlds: a party, and townsfolk of whom some are sick.
import { LEVELS, ROLES } from "../../host/common/ownership.ts";
import { weapon } from "../../host/dnd5e/packs.ts";
import { presetSettings } from "../../host/server.ts";
import { api } from "../../scenarios/kit/table.ts";
import { seeded } from "../../seeded.ts";
import { FIVE_STAGES } from "./inputs.ts";

export const GM = "gamemaster000000";
export const PLAYER = "player0000000000";
const PARTY_SIZE = 4;

export const HEALTHY = { actors: 20, sick: 0 };
export const SMALL = { actors: 20, sick: 5 };
export const LARGE = { actors: 10_000, sick: 1000 };

const SYLLABLES = ["al", "bren", "cor", "dá", "el", "fin", "gor", "hal", "is", "mö", "ra", "thu"];

/** The same for the same count. Characters belong to the player. */
export function creatures(count, type = "npc") {
  const random = seeded(count);
  const upTo = (limit) => Math.floor(random() * limit);
  return Array.from({ length: count }, () => {
    const hp = 10 + upTo(80);
    return {
      name: Array.from({ length: 3 }, () => SYLLABLES[upTo(SYLLABLES.length)]).join(""),
      type,
      ownership: type === "character" ? { [PLAYER]: LEVELS.OWNER } : {},
      system: {
        abilities: { con: { value: 8 + upTo(11) }, wis: { value: 8 + upTo(11) } },
        attributes: { hp: { value: hp, max: hp } },
        ...(type === "npc" && { details: { type: { value: "humanoid" } } }),
      },
      items: [weapon("Club", "1d4 bludgeoning")],
    };
  });
}

export function createWorld({ actors }) {
  return {
    User: [
      { _id: GM, name: "Gamemaster", role: ROLES.GAMEMASTER },
      { _id: PLAYER, name: "Player", role: ROLES.PLAYER },
    ],
    Setting: presetSettings(),
    Actor: [...creatures(PARTY_SIZE, "character"), ...creatures(actors - PARTY_SIZE)],
  };
}

/** Gives each a shipped disease at random. Three in four have symptoms already. */
export async function infectAtRandom(actors) {
  const diseases = await game.packs.get("sickbed.diseases").getDocuments();
  const random = seeded(actors.length);
  for (const [lot, group] of Map.groupBy(actors, () => Math.floor(random() * diseases.length * 4)))
    await api().infect(group, diseases[lot >> 2], { symptomatic: lot % 4 > 0, force: true });
}

export async function spreadDisease({ sick, fiveStages }) {
  const patients = game.actors.contents.slice(PARTY_SIZE, PARTY_SIZE + sick);
  await (fiveStages ? api().infect(patients, FIVE_STAGES) : infectAtRandom(patients));
}
