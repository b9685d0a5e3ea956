// A healer's skills, as dnd5e keeps and rolls them.
import { hitPointsOf } from "./creature.ts";
import { messageWith } from "./saves.ts";
import { as5e } from "./types.ts";

export const METHODS = ["medicine", "herbalism"] as const;
export type Method = (typeof METHODS)[number];

export const HERBALISM = "herb";

export const intelligenceOf = (actor: Actor): number => as5e(actor).system.abilities.int.value;

export const medicineBonusOf = (actor: Actor): number => as5e(actor).system.skills?.med?.total ?? 0;

export const isHerbalist = (actor: Actor): boolean => (as5e(actor).system.tools?.[HERBALISM]?.value ?? 0) >= 1;

export function hasHerbalismKit(actor: Actor): boolean {
  return [...as5e(actor).items].some(
    ({ identifier, system }) =>
      (identifier === "herbalism-kit" || system.type?.baseItem === HERBALISM) && system.quantity !== 0,
  );
}

/** dnd5e sets no status at 0 hit points. */
export const canAct = (actor: Actor): boolean =>
  hitPointsOf(actor) > 0 && !["dead", "incapacitated", "unconscious"].some((status) => actor.statuses.has(status));

/** Wisdom either way. With `flags` the roll is posted. Undefined if it was cancelled. */
export async function rollCheck(
  actor: Actor,
  method: Method,
  { target, flags }: { target?: number; flags?: object },
): Promise<number | undefined> {
  const config = { ability: "wis", ...(target && { target }) };
  const rest = [{ configure: false }, messageWith(flags)] as const;
  const rolls = await (method === "medicine"
    ? as5e(actor).rollSkill({ ...config, skill: "med" }, ...rest)
    : as5e(actor).rollToolCheck({ ...config, tool: HERBALISM }, ...rest));
  return rolls?.[0]?.total;
}
