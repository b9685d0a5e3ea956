// Limits what a rest gives a patient, and reports it to the GM within the rest's own update.
import type { Patient } from "../core/patient.ts";
import { allEffects, exhaustionAfterRest, limitHealing, rested, shiftOf } from "../core/symptoms.ts";
import { EXHAUSTION, exhaustionOf, HP, hitPointsOf } from "./creature.ts";
import type { Report, Port } from "./port.ts";
import { as5e, type Changes, config5e, type RestConfig, type RestResult } from "./types.ts";

export function longRestSeconds(): number {
  return (config5e().restTypes.long.duration[game.settings.get("dnd5e", "restVariant")] ?? 0) * 60;
}

const reportOf = ({ type, newDay, duration }: RestConfig): Report => ({
  type: "rest",
  long: type === "long",
  newDay: !!newDay,
  seconds: duration * 60,
});

function limitRest(actor: Actor, patient: Patient, result: RestResult, config: RestConfig, night?: string): void {
  const updates: Changes = (result.updateData = foundry.utils.flattenObject(result.updateData) as Changes);
  const effects = allEffects(patient, night);

  if (EXHAUSTION in updates) {
    // dnd5e worked from a copy made before its dialog opened.
    const level = exhaustionOf(actor);
    const wanted = Math.max(0, level + (config.exhaustionDelta ?? 0));
    updates[EXHAUSTION] = exhaustionAfterRest(patient, effects, level, wanted);
  }

  if (HP in updates) {
    const hp = hitPointsOf(actor);
    const offered = Number(updates[HP]) - hp;
    // dnd5e fills up to the undrained maximum, which would come to light at the cure.
    const ceiling = as5e(actor).system.attributes.hp.max + shiftOf(allEffects(rested(patient)), "maxHp");
    const room = "system.attributes.hp.tempmax" in updates ? Math.min(offered, ceiling - hp) : offered;
    const gain = room > 0 ? limitHealing(effects, "longRest", room) : room;
    updates[HP] = Math.max(0, hp + gain);
    result.dhp = result.deltas.hitPoints += Math.max(0, gain) - Math.max(0, offered);
  }
}

export function registerRestHooks(port: Port): void {
  // The GM's queue waits out a rest on its own client, so that a party's rest is one operation and comes first in chat.
  const resumes = new Map<Actor, () => void>();
  const pauseFor = (actor: Actor): void => void resumes.set(actor, port.pause());
  const resume = (actor: Actor): void => {
    resumes.get(actor)?.();
    resumes.delete(actor);
  };

  const beginGroupRest = (group: Actor, config: RestConfig): void => {
    if (!as5e(group).system.members || !port.keepsTime()) return;
    pauseFor(group);
    // Members who are only asked rest later, but the world clock moves now.
    if (!config.autoRest) void group.update(port.envelope(group, reportOf(config)));
  };
  Hooks.on("dnd5e.longRest", beginGroupRest);
  Hooks.on("dnd5e.shortRest", beginGroupRest);
  Hooks.on("dnd5e.groupRestCompleted", resume);

  Hooks.on("dnd5e.preRestCompleted", (actor, result, config) => {
    const patient = port.patientOf(actor);
    if (patient) limitRest(actor, patient, result, config, config.newDay ? port.openNight(actor) : undefined);
    else if (as5e(actor).type !== "character" || !port.keepsTime()) return;
    Object.assign(result.updateData, port.envelope(actor, reportOf(config)));
    pauseFor(actor);
  });
  Hooks.on("dnd5e.restCompleted", resume);
}
