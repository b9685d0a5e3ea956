// The table that the sandbox opens with: a party of four, their players, and what lives in the sewer.
import { LEVELS, ROLES } from "../../host/common/ownership.ts";
import { SYSTEM_PACKS, weapon } from "../../host/dnd5e/packs.ts";

const SQUARE = 100;

/** Readable ids, which tests can predict. */
export const idOf = (name) => name.replace(/\W/g, "").padEnd(16, "0").slice(0, 16);

const USERS = [
  { name: "Gamemaster", role: ROLES.GAMEMASTER },
  { name: "Player 1", role: ROLES.PLAYER },
  { name: "Player 2", role: ROLES.PLAYER },
];

const HEROES = [
  {
    name: "Fighter",
    player: "Player 1",
    icon: "visored-helm",
    hp: 28,
    die: 10,
    str: 16,
    con: 14,
    saves: ["str", "con"],
  },
  { name: "Cleric", player: "Player 1", icon: "holy-symbol", hp: 24, die: 8, wis: 16, con: 14, saves: ["wis", "cha"] },
  { name: "Rogue", player: "Player 2", icon: "hood", hp: 21, die: 8, dex: 16, con: 12, saves: ["dex", "int"] },
  { name: "Wizard", player: "Player 2", icon: "pointy-hat", hp: 14, die: 6, int: 16, con: 10, saves: ["int", "wis"] },
];

const OTHERS = [
  { name: "Giant Rat", icon: "rat", type: "beast", hp: 7, formula: "2d6", weapon: "Bite" },
  { name: "Goblin", icon: "goblin-head", type: "humanoid", hp: 10, formula: "3d6", weapon: "Scimitar" },
  { name: "Clay Sentry", icon: "golem-head", type: "construct", hp: 33, formula: "6d8", weapon: "Slam", immune: true },
  { name: "Ferryman", icon: "cowled", type: "humanoid", hp: 9, formula: "2d8", weapon: "Oar", linked: true },
];

/** Actor, column, row, and the token's own name if it has one. The Ferryman is one linked actor with two tokens. */
const PLACES = [
  ["Fighter", 4, 3],
  ["Cleric", 2, 2],
  ["Rogue", 4, 5],
  ["Wizard", 2, 4],
  ["Giant Rat", 9, 2, "Giant Rat 1"],
  ["Giant Rat", 9, 4, "Giant Rat 2"],
  ["Goblin", 11, 3],
  ["Otyugh", 9, 6],
  ["Clay Sentry", 11, 5],
  ["Ferryman", 6, 1],
  ["Ferryman", 7, 6],
];

const CHANNEL = {
  name: "Foul water",
  shapes: [{ type: "rectangle", x: 6 * SQUARE, y: 4 * SQUARE, width: 2 * SQUARE, height: 2 * SQUARE }],
  behaviors: [{ type: "sickbed.exposure", system: { disease: "Compendium.sickbed.diseases.Item.8645543296ebd60b" } }],
};

/** A copy of an entry in the 2014 compendiums, which remembers where it came from. */
function imported(name) {
  const pack = SYSTEM_PACKS.find(({ documents }) => documents.some((entry) => entry.name === name));
  const { _id, ...data } = pack.documents.find((entry) => entry.name === name);
  return { ...data, _stats: { compendiumSource: `Compendium.dnd5e.${pack.name}.${pack.type}.${_id}` } };
}

/** What each hero has besides a class. The Cleric's spells are far above the party's level, so that cures can be tried. */
const BELONGINGS = {
  Fighter: { items: [weapon("Longsword", "1d8 slashing"), ...["Rations", "Potion of Healing"].map(imported)] },
  Cleric: {
    items: [
      weapon("Mace", "1d6 bludgeoning"),
      ...[
        "Cure Wounds",
        "Detect Poison and Disease",
        "Lesser Restoration",
        "Remove Curse",
        "Heal",
        "Herbalism Kit",
      ].map(imported),
    ],
    spells: Object.fromEntries([1, 2, 3, 6].map((level) => [`spell${level}`, { value: 3, override: 3 }])),
    skills: { med: { value: 1 } },
    tools: { herb: { value: 1 } },
  },
  Rogue: { items: [weapon("Dagger", "1d4 piercing", "dex"), imported("Rations")] },
  Wizard: { items: [weapon("Staff", "1d6 bludgeoning"), imported("Periapt of Health")] },
};

function hero({ name, player, icon, hp, die, saves, ...scores }) {
  const { items, ...training } = BELONGINGS[name];
  const abilities = {};
  for (const [key, value] of Object.entries(scores)) abilities[key] = { value };
  for (const key of saves) abilities[key] = { ...abilities[key], proficient: 1 };
  return {
    name,
    type: "character",
    img: `icons/hero/${icon}.svg`,
    ownership: { [idOf(player)]: LEVELS.OWNER },
    prototypeToken: { actorLink: true },
    system: { ...training, abilities, attributes: { hp: { value: hp, max: hp } } },
    items: [{ name, type: "class", system: { levels: 3, hd: { denomination: `d${die}` } } }, ...items],
  };
}

function npc({ name, icon, type, hp, formula, weapon: weaponName, immune, linked = false }) {
  return {
    name,
    type: "npc",
    img: `icons/${linked ? "neutral" : "foe"}/${icon}.svg`,
    prototypeToken: { actorLink: linked },
    system: {
      attributes: { hp: { value: hp, max: hp, formula } },
      details: { type: { value: type } },
      traits: { ci: { value: immune ? ["diseased"] : [] } },
    },
    items: [weapon(weaponName, "1d4 bludgeoning")],
  };
}

export function createWorld(settings) {
  const withId = (data) => ({ _id: idOf(data.name), ...data });
  const party = {
    name: "The Party",
    type: "group",
    system: { members: HEROES.map(({ name }) => ({ actor: idOf(name) })) },
  };
  const actors = [...HEROES.map(hero), ...OTHERS.map(npc), imported("Otyugh"), party].map(withId);
  const tokens = PLACES.map(([actorName, column, row, name = actorName], index) => {
    const { _id: actorId, img, prototypeToken } = actors.find((actor) => actor.name === actorName);
    const delta = name === actorName ? {} : { name };
    const place = { x: column * SQUARE, y: row * SQUARE };
    return { _id: idOf(`token${index}x`), name, actorId, ...prototypeToken, ...place, delta, texture: { src: img } };
  });
  return {
    User: USERS.map(withId),
    Actor: actors,
    Scene: [
      withId({
        name: "The Old Sewer",
        active: true,
        width: 14 * SQUARE,
        height: 8 * SQUARE,
        tokens,
        regions: [CHANNEL],
      }),
    ],
    Setting: Object.entries({ "sickbed.welcomed": true, ...settings }).map(([_id, value]) => ({
      _id,
      value: JSON.stringify(value),
    })),
  };
}
