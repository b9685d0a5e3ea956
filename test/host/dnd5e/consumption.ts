// What using an activity costs: a spell slot, or uses of its item.
import { setProperty } from "../common/objects.ts";
import { Hooks } from "../foundry/hooks.ts";

/** Resolves to false if a hook objects or the cost cannot be met. */
export async function consume(activity, usage, message) {
  if (!Hooks.call("dnd5e.preActivityConsumption", activity, usage, message)) return false;
  const { item, actor } = activity;
  const updates = { actor: {}, item: [], delete: [] };
  if (usage.consume !== false && !(spendSlot(activity, usage, updates) && spendUses(activity, usage, updates))) {
    ui.notifications.error(`${actor.name} has nothing left with which to use ${item.name}.`);
    return false;
  }
  if (!Hooks.call("dnd5e.activityConsumption", activity, usage, message, updates)) return false;

  if (updates.delete.length) setProperty(message.data, "flags.dnd5e.item.data", item.toObject());
  await actor.update(updates.actor);
  await actor.deleteEmbeddedDocuments("Item", updates.delete);
  await actor.updateEmbeddedDocuments("Item", updates.item);
  return Hooks.call("dnd5e.postActivityConsumption", activity, usage, message, updates);
}

function spendSlot({ actor, consumption }, { spell, consume: wanted }, updates) {
  const slots = actor.system.spells[spell?.slot];
  if (!slots || !consumption.spellSlot || wanted?.spellSlot === false) return true;
  updates.actor[`system.spells.${spell.slot}.value`] = slots.value - 1;
  return slots.value > 0;
}

function spendUses({ item, consumption }, { scaling }, updates) {
  const target = consumption.targets.find(({ type }) => type === "itemUses");
  if (!target) return true;
  const { uses, quantity } = item.system;
  const cost =
    Number(target.value) +
    (target.scaling?.mode === "amount" ? (scaling || 0) * Number(target.scaling.formula ?? 1) : 0);
  if (cost !== uses.value || !uses.autoDestroy)
    updates.item.push({ _id: item.id, "system.uses.spent": uses.spent + cost });
  else if (quantity > 1) updates.item.push({ _id: item.id, "system.uses.spent": 0, "system.quantity": quantity - 1 });
  else updates.delete.push(item.id);
  return cost <= uses.value;
}
