// Weapons and spells, built on the spot so that no compendium is needed.
import { d, dice } from "./dice.ts";
import { settle } from "./table.ts";

const ACTIVITY = "dnd5eactivity000";

export const activityOf = (item) => item.system.activities.get(ACTIVITY);

export async function giveItem(actor, name, type, system = {}, activity = {}) {
  const activities = { [ACTIVITY]: { _id: ACTIVITY, type: "utility", ...activity } };
  const [item] = await actor.createEmbeddedDocuments("Item", [{ name, type, system: { ...system, activities } }]);
  return item;
}

/** An at-will spell, so that it needs no slot. Its identifier comes from its name. */
export const giveSpell = (actor, name = "Light", level = 0, activity = {}) =>
  giveItem(actor, name, "spell", { level, method: "atwill" }, activity);

/** The wielder is not proficient, so an attack totals its die and that ability's modifier. */
export const giveWeapon = (actor, name = "Club", ability = "str") =>
  giveItem(actor, name, "weapon", { proficient: 0 }, { type: "attack", attack: { ability } });

export function target(...tokens) {
  canvas.tokens.setTargets(tokens.map(({ id }) => id));
}

/** Casts a spell or uses an item, with these tokens targeted. */
export async function use(item, ...targets) {
  if (targets.length) target(...targets);
  await activityOf(item).use({ subsequentActions: false }, { configure: false });
  if (targets.length) target();
  await settle();
}

/** An attack roll on these faces of the d20, of which the second matters only with advantage or disadvantage. */
export async function attack(weapon, face, second = face) {
  dice(d(20, face, second));
  const [roll] = await activityOf(weapon).rollAttack({}, { configure: false });
  dice();
  await settle();
  return roll.total;
}
