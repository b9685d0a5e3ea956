// Makes the calls that Rest Recovery 5.2 makes, in its order.
import { settle, until } from "../kit/table.ts";

/** Its settings: the share of the maximum that each kind of rest heals, the levels that hunger adds, Hit Dice regained. */
async function workOut(actor, result, { long = 1, short = 0, hunger = 0, hitDice }) {
  await Promise.resolve();
  const { hp, exhaustion } = actor.system.attributes;
  const isLong = result.type === "long";
  const regained = Math.floor(hp.effectiveMax * (isLong ? long : short));
  const value = Math.min(hp.value + regained, Math.max(hp.max, hp.effectiveMax));
  result.updateData["system.attributes.hp.value"] = value;
  result.dhp = result.deltas.hitPoints = value - hp.value;
  if (isLong) result.updateData["system.attributes.exhaustion"] = Math.max(0, exhaustion + (hunger || -1));
  if (!isLong) return;
  for (const [key, { max, override }] of Object.entries(actor.system.spells))
    result.updateData[`system.spells.${key}.value`] = override ?? max;
  if (hitDice === undefined) return;
  const { id, system } = actor.items.find(({ type }) => type === "class");
  result.updateItems = [{ _id: id, "system.hd.spent": system.hd.spent - hitDice }];
  result.dhd = result.deltas.hitDice = hitDice;
}

/** One rest, taken over by the module. Returns the result from which it writes its card. */
export async function restThroughRecovery(actor, type, settings = {}) {
  let finished;
  const hook = Hooks.on("dnd5e.preRestCompleted", (_, result, config) => {
    void workOut(actor, result, settings).then(async () => {
      await actor.update(result.updateData, { isRest: true });
      await actor.updateEmbeddedDocuments("Item", result.updateItems, { isRest: true });
      Hooks.callAll("dnd5e.restCompleted", actor, result, config);
      finished = result;
    });
    return false;
  });
  await actor.initiateRest({ type, dialog: false }).finally(() => Hooks.off("dnd5e.preRestCompleted", hook));
  await until(() => finished);
  await settle();
  return finished;
}

/** Its prompt for a party announces the rest and moves the clock. Each member rests later. */
export async function promptParty(group, hours) {
  Hooks.call("dnd5e.longRest", group, { type: "long", newDay: true, advanceTime: true, duration: hours * 60 });
  await game.time.advance(hours * 3600);
  await settle();
}
