import { api, settle } from "./table.ts";

/** A character with 10 in every score, so that a save totals its die, and 40 hit points. */
export function hero(name = "Fighter", changes = {}) {
  return Actor.create({ name, type: "character", "system.attributes.hp": { value: 40, max: 40 }, ...changes });
}

export function monster(name = "Bandit", type = "humanoid", changes = {}) {
  return Actor.create({
    name,
    type: "npc",
    "system.attributes.hp": { value: 40, max: 40 },
    "system.details.type.value": type,
    ...changes,
  });
}

export async function party(...members) {
  return Actor.create({ name: "Party", type: "group", system: { members: members.map(({ id }) => ({ actor: id })) } });
}

export async function giveHitDice(actor, levels = 3) {
  await actor.createEmbeddedDocuments("Item", [
    { name: "Fighter", type: "class", system: { levels, hd: { denomination: "d10" } } },
  ]);
}

export async function setSheet(actor, changes) {
  await actor.update(changes);
  await settle();
}

export const setExhaustion = (actor, level) => setSheet(actor, { "system.attributes.exhaustion": level });
export const setHp = (actor, value) => setSheet(actor, { "system.attributes.hp.value": value });

export async function sicken(actors, disease, options = {}) {
  await api().infect(actors, disease, { symptomatic: true, ...options });
  await settle();
}

export const exhaustion = (actor) => actor.system.attributes.exhaustion;
export const hp = (actor) => actor.system.attributes.hp.value;
export const maxHp = (actor) => actor.system.attributes.hp.effectiveMax;
export const phase = (actor) => api().cases(actor)[0]?.phase;
export const diseases = (actor) =>
  api()
    .cases(actor)
    .map(({ disease }) => disease);
export const severity = (actor) => api().cases(actor)[0]?.severity;
export const score = (actor, ability) => actor.system.abilities[ability].value;
export const is = (actor, status) => actor.statuses.has(status);
