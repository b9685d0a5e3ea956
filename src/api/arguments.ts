// Checks what a macro passes, and names the cause when it won't do.
import { type Variant, VARIANTS } from "../core/terms.ts";
import { creaturesOf, isCreature } from "../dnd5e/creature.ts";
import { type Method, METHODS } from "../dnd5e/healers.ts";
import { nameOf } from "../foundry/records/charts.ts";
import { Refused } from "../foundry/text.ts";
import type { Target, Targets } from "./public.ts";

export function actorOf(target: Target): Actor {
  const given = target as { actor?: unknown; name?: string } | undefined;
  const actor = target instanceof Actor ? target : given?.actor;
  if (!(actor instanceof Actor) || actor.pack) throw new Refused("notAnActor", { value: given?.name ?? target });
  return actor;
}

export function creatureOf(target: Target): Actor {
  const actor = actorOf(target);
  if (!isCreature(actor)) throw new Refused("notOneCreature", { name: nameOf(actor) });
  return actor;
}

export function creaturesIn(targets: Targets): Actor[] {
  const actors = [targets].flat().map(actorOf);
  const other = actors.find((actor) => !creaturesOf(actor).length);
  if (other) throw new Refused("notACreature", { name: nameOf(other) });
  if (!actors.length) throw new Refused("noActors");
  return [...new Set(actors.flatMap(creaturesOf))];
}

export function checkChoice(field: string, value: string | undefined, known: readonly string[]): void {
  if (value !== undefined && !known.includes(value))
    throw new Refused("unknownChoice", { field, value, known: known.join(", ") });
}

export const checkVariant = (variant?: Variant): void => checkChoice("variant", variant, VARIANTS);
export const checkMethod = (using?: Method): void => checkChoice("using", using, METHODS);

export function checkGm(): void {
  if (!game.user.isGM) throw new Refused("gmOnly");
}
