// The part of `CONFIG.DND5E` that the module reads. Labels are already in English, as they are after "i18nInit".

const capitalize = (word) => word[0].toUpperCase() + word.slice(1);
const labelled = (keys) => Object.fromEntries(keys.split(" ").map((key) => [key, { label: capitalize(key) }]));

const ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];

const SKILLS = {
  str: { ath: "Athletics" },
  dex: { acr: "Acrobatics", slt: "Sleight of Hand", ste: "Stealth" },
  int: { arc: "Arcana", his: "History", inv: "Investigation", nat: "Nature", rel: "Religion" },
  wis: { ani: "Animal Handling", ins: "Insight", med: "Medicine", prc: "Perception", sur: "Survival" },
  cha: { dec: "Deception", itm: "Intimidation", prf: "Performance", per: "Persuasion" },
};

/** Each condition, with the name of the game icon that the sandbox draws for it. */
const CONDITIONS = {
  blinded: "sight-disabled",
  charmed: "charm",
  cursed: "cursed-star",
  deafened: "hearing-disabled",
  dehydration: "desert",
  diseased: "biohazard",
  exhaustion: "tired-eye",
  frightened: "terror",
  grappled: "grab",
  incapacitated: "knockout",
  invisible: "invisible",
  malnutrition: "stomach",
  paralyzed: "frozen-body",
  petrified: "stone-bust",
  poisoned: "poison-bottle",
  prone: "falling",
  restrained: "imprisoned",
  stunned: "knocked-out-stars",
  unconscious: "sleepy",
};
const INCAPACITATING = ["paralyzed", "petrified", "stunned", "unconscious"];

function status([id, icon]) {
  const statuses = INCAPACITATING.includes(id) ? ["incapacitated"] : undefined;
  return {
    id,
    _id: `dnd5e${id}`.padEnd(16, "0").slice(0, 16),
    name: capitalize(id),
    img: `icons/${icon}.svg`,
    statuses,
  };
}

export const STATUS_EFFECTS = Object.entries({
  ...CONDITIONS,
  bloodied: "drop",
  concentrating: "meditation",
  coverTotal: "brick-wall",
  dead: "death-skull",
}).map(status);

export const DND5E = {
  abilities: Object.fromEntries(
    ABILITIES.map((name) => [name.slice(0, 3), { label: capitalize(name), abbreviation: name.slice(0, 3) }]),
  ),
  skills: Object.fromEntries(
    Object.entries(SKILLS).flatMap(([ability, skills]) =>
      Object.entries(skills).map(([key, label]) => [key, { label, ability }]),
    ),
  ),
  tools: { herb: { label: "Herbalism Kit", ability: "int" } },
  damageTypes: labelled(
    "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder",
  ),
  creatureTypes: labelled(
    "aberration beast celestial construct dragon elemental fey fiend giant humanoid monstrosity ooze plant undead",
  ),
  senses: { blindsight: "Blindsight", darkvision: "Darkvision", tremorsense: "Tremorsense", truesight: "Truesight" },
  conditionTypes: Object.fromEntries(
    STATUS_EFFECTS.filter(({ id }) => id in CONDITIONS).map((each) => [each.id, each]),
  ),
  restTypes: {
    short: { label: "Short Rest", duration: { normal: 60, gritty: 480, epic: 1 } },
    long: {
      label: "Long Rest",
      duration: { normal: 480, gritty: 10_080, epic: 60 },
      newDay: true,
      exhaustionDelta: -1,
      recoverHitDice: true,
      recoverHitPoints: true,
      recoverTemp: true,
      recoverTempMax: true,
    },
  },
  requests: {},
};
