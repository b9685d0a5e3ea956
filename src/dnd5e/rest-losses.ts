// Takes out of a rest's result the Hit Dice, spell slots and uses that a disease withholds.
import type { RestLoss } from "../core/symptoms.ts";
import { type Changes, item5e, type RestResult, type Uses } from "./types.ts";

const CLASS_DICE = "system.hd.spent";
const NPC_DICE = "system.attributes.hd.spent";
const DAILY = ["day", "dawn", "dusk"];

const flatten = (changes: Changes): Changes => foundry.utils.flattenObject(changes) as Changes;

/** The parts of an actor's `system` that the rest must leave alone. */
export function withheldParts(losses: RestLoss[]): string[] {
  if (losses.includes("all")) return ["spells", "resources"];
  return losses.includes("spellSlots") ? ["spells"] : [];
}

/** What comes back with the dawn is no benefit of resting, and neither is what the rest uses up. */
function withholdUses(item: Item, changes: Changes, result: RestResult): void {
  for (const [path, spent] of Object.entries(changes)) {
    const match = /^system\.(?:activities\.(\w+)\.)?uses\.spent$/.exec(path);
    const { system } = item5e(item);
    const uses: Uses | undefined = match?.[1] ? system.activities?.get(match[1])?.uses : system.uses;
    if (!match || !uses || Number(spent) >= uses.spent) continue;
    if (result.newDay && uses.recovery?.some(({ period }) => DAILY.includes(period))) continue;
    delete changes[path];
    result.rolls = result.rolls.filter(({ options: { delta } }) => delta?.item !== item.id || delta.keyPath !== path);
  }
}

/** Returns how many come back. `settled` is what an earlier call left, which must not be halved again. */
function withholdHitDice(actor: Actor, losses: RestLoss[], result: RestResult, settled?: number): number {
  const pools = [
    { owner: actor, changes: result.updateData, path: NPC_DICE },
    ...result.updateItems.map((changes) => ({
      owner: actor.items.get(String(changes._id)),
      changes,
      path: CLASS_DICE,
    })),
  ].flatMap(({ owner, changes, path }) => {
    const spent = Number(owner && path in changes ? foundry.utils.getProperty(owner, path) : 0);
    const back = spent - Number(changes[path]);
    return back > 0 ? { changes, path, spent, back } : [];
  });
  const offered = pools.reduce((sum, { back }) => sum + back, 0);
  const none = losses.includes("all") || losses.includes("hitDice");
  if (offered === settled || !(none || losses.includes("halfHitDice"))) return offered;

  const allowed = none ? 0 : Math.floor(offered / 2);
  // dnd5e lists the largest dice first.
  let left = allowed;
  for (const { changes, path, spent, back } of pools) {
    changes[path] = spent - Math.min(back, left);
    left -= Math.min(back, left);
  }
  result.dhd = result.deltas.hitDice += allowed - offered;
  return allowed;
}

/** Returns how many Hit Dice come back, to pass as `settled` if another module works the result out anew. */
export function withhold(actor: Actor, losses: RestLoss[], result: RestResult, settled?: number): number {
  const isWithheld = (path: string): boolean =>
    withheldParts(losses).some((part) => path.startsWith(`system.${part}.`));
  result.updateData = Object.fromEntries(
    Object.entries(flatten(result.updateData)).filter(([path]) => !isWithheld(path)),
  );
  result.updateItems = result.updateItems.map(flatten);
  for (const changes of losses.includes("all") ? result.updateItems : []) {
    const item = actor.items.get(String(changes._id));
    if (item) withholdUses(item, changes, result);
  }
  return withholdHitDice(actor, losses, result, settled);
}
