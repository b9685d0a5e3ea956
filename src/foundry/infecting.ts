// Exposures that nobody dragged: by a carrier, a region or a patient.
import { type Contact, refusalOf } from "../core/course/infection.ts";
import { isCreature } from "../dnd5e/creature.ts";
import { type Carrier, carriedBy } from "./carriers.ts";
import { nameOf, uuidOf } from "./charts.ts";
import { loadDisease } from "./library.ts";
import type { Operation, Setting } from "./operation.ts";

/** Those whom it can't touch are left off the card, or every round of a fight would list them again. */
export function exposeSusceptible(operation: Operation, actors: Actor[], contact: Contact, setting: Setting): Actor[] {
  const exposed = [...new Set(actors)].filter(isCreature).filter((actor) => {
    const { chart, creature } = operation.bed(actor);
    return !refusalOf(chart.patient, creature, contact, operation.now);
  });
  for (const actor of exposed) operation.play(actor, { type: "expose", contact }, setting);
  return exposed;
}

/** A fight's exposures gather on the card that has its id. */
export function fightSetting(): Setting {
  const { combat } = game;
  return combat?.started && combat.id ? { card: combat.id, kind: "fight" } : { kind: "exposure" };
}

/** `hit` names the blow or the mouthful, which exposes once however often it is reported. */
export async function exposeByCarrier(
  operation: Operation,
  item: Carrier,
  victims: Actor[],
  hit: string,
): Promise<void> {
  const { actor } = item;
  const isAttacker = !!actor && !victims.includes(actor);
  const source = isAttacker
    ? { uuid: uuidOf(actor), name: `${nameOf(actor)} (${item.name})` }
    : { uuid: item.uuid ?? "", name: item.name };
  for (const { disease: reference, dc } of carriedBy(item)) {
    const disease = await loadDisease(reference);
    exposeSusceptible(
      operation,
      victims,
      { disease, dc, source },
      { ...fightSetting(), once: `${hit}.${disease.identifier}` },
    );
  }
}
