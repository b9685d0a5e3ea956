// Spending Hit Dice, and regaining them. A character keeps them on class items, an NPC on itself.
import { Hooks } from "../foundry/hooks.ts";
import { BY_SYSTEM } from "../foundry/writes.ts";
import { buildRoll } from "./rolls.ts";

export const hitDiceMethods = {
  async rollHitDie(config = {}, dialog = {}, message = {}) {
    const { hd } = this.system.attributes;
    if (!hd.value) return null;
    const item = hd.classes?.find(({ system }) => system.hd.spent < system.levels);
    const rolls = await buildRoll({
      config: {
        ...config,
        subject: this,
        hookNames: ["hitDie"],
        rolls: [{ parts: [String(this.system.abilities.con.mod)] }],
        minimumTotal: dnd5e.settings.rulesVersion === "modern" ? 1 : 0,
      },
      formula: () => (item ? `1${item.system.hd.denomination}` : `1d${hd.denomination}`),
      data: { flavor: "Hit Die", flags: { dnd5e: { roll: { type: "hitDie" } } } },
      dialog,
      message,
    });
    if (!rolls) return null;

    const { hp } = this.system.attributes;
    const healing = this.calculateDamage([{ type: "healing", value: rolls[0].total }], { invertHealing: false });
    const value = Math.min(hp.value + (healing ? healing.amount : rolls[0].total), hp.effectiveMax);
    const updates = { actor: { "system.attributes.hp.value": value }, class: {} };
    if (item) updates.class["system.hd.spent"] = item.system.hd.spent + 1;
    else updates.actor["system.attributes.hd.spent"] = hd.spent + 1;

    const details = { subject: this, updates };
    if (!Hooks.call("dnd5e.rollHitDie", rolls, details) || !Hooks.call("dnd5e.rollHitDieV2", rolls, details))
      return rolls;
    await this.update(updates.actor, { [BY_SYSTEM]: true });
    await item?.update(updates.class, { [BY_SYSTEM]: true });
    Hooks.callAll("dnd5e.postRollHitDie", rolls, { subject: this });
    return rolls;
  },

  async autoSpendHitDice({ threshold = 3 } = {}) {
    while (this.system.attributes.hp.damage >= threshold && (await this.rollHitDie()));
  },
};

/** Adds a long rest's Hit Dice to its result: all of them under the modern rules, half under the legacy ones. */
export function recoverHitDice(actor, result) {
  const { hd } = actor.system.attributes;
  const allowance = Math.max(Math.floor(hd.max / (dnd5e.settings.rulesVersion === "modern" ? 1 : 2)), 1);
  let left = Math.min(allowance, hd.max - hd.value);
  result.deltas.hitDice += left;
  if (!hd.classes) result.updateData.system = { attributes: { hd: { spent: hd.spent - left } } };
  for (const { id, system } of hd.classes ?? []) {
    const regained = Math.min(system.hd.spent, left);
    if (regained) result.updateItems.push({ _id: id, "system.hd.spent": system.hd.spent - regained });
    left -= regained;
  }
}
