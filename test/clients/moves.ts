// What people do at the table, each on a given client. Creatures are named by UUID.
const ACTIVITY = "dnd5eactivity000";

export const HOUR = 3600;
export const DAY = 24 * HOUR;

const itemData = (name, type, system) => ({
  name,
  type,
  system: { ...system, activities: { [ACTIVITY]: { _id: ACTIVITY, type: "utility" } } },
});

/** It has 10 in every score, a tonic and Lesser Restoration. */
export async function createHero(gm, name, owner, hp = 40) {
  const data = { name, type: "character", "system.attributes.hp": { value: hp, max: hp }, ownership: { [owner]: 3 } };
  const actor = await gm.page.Actor.create(gm.own(data));
  const items = [itemData("Tonic", "feat"), itemData("Lesser Restoration", "spell", { level: 2, method: "atwill" })];
  await actor.createEmbeddedDocuments("Item", gm.own(items));
  return actor.uuid;
}

export async function createMonster(gm, name) {
  const system = { attributes: { hp: { value: 40, max: 40 } }, details: { type: { value: "humanoid" } } };
  return (await gm.page.Actor.create(gm.own({ name, type: "npc", system }))).uuid;
}

export async function createParty(gm, uuids) {
  const members = uuids.map((uuid) => ({ actor: gm.actor(uuid).id }));
  return (await gm.page.Actor.create(gm.own({ name: "Party", type: "group", system: { members } }))).uuid;
}

/** Puts them in a row, characters linked and others not. Returns the UUIDs of the tokens' actors. */
export async function createScene(gm, uuids) {
  const scene = await gm.page.Scene.create(
    gm.own({ name: "Map", active: true, grid: { type: 1, size: 100, distance: 5 } }),
  );
  const tokens = uuids.map((uuid, index) => {
    const { id, name, type } = gm.actor(uuid);
    return { name, actorId: id, actorLink: type === "character", x: 100 * index, y: 0 };
  });
  return Array.from(await scene.createEmbeddedDocuments("Token", gm.own(tokens)), ({ actor }) => actor.uuid);
}

/** They act in this order. */
export async function startFight(gm, uuids) {
  const combat = await gm.page.Combat.create(gm.own({ active: true }));
  const combatants = uuids.map((uuid, index) => ({ actorId: gm.actor(uuid).id, initiative: 20 - index }));
  await combat.createEmbeddedDocuments("Combatant", gm.own(combatants));
  await combat.startCombat();
}

export const actorsOn = (client, uuids) => [uuids].flat().map((uuid) => client.actor(uuid));

export const sicken = (gm, uuids, disease) =>
  gm.api.infect(actorsOn(gm, uuids), gm.own(disease), { symptomatic: true });

export const longRest = (client, uuid, config) => client.actor(uuid).longRest({ dialog: false, ...config });

export const hurt = (client, uuid, value = 1) =>
  client.actor(uuid).applyDamage(client.own([{ value, type: "slashing" }]));

export const roll = (client, uuids) => client.api.roll(actorsOn(client, uuids));

export function use(client, uuid, name) {
  const item = client.actor(uuid).items.find((each) => each.name === name);
  return item.system.activities.get(ACTIVITY).use({ subsequentActions: false }, { configure: false });
}

export const cardsOn = (client) => client.game.messages.filter((message) => message.flags.sickbed?.card);

export const clearChat = (gm) => gm.page.ChatMessage.deleteDocuments(gm.game.messages.map(({ id }) => id));

/** The newest button that matches, on the cards as this client draws them. */
export async function buttonOn(client, selector) {
  for (const message of cardsOn(client).toReversed()) {
    const button = (await message.renderHTML()).querySelector(`button${selector}`);
    if (button) return button;
  }
  throw new Error(`No card has a button ${selector}`);
}
