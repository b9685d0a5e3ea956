import type { Vitals } from "../creature.ts";
import { effectsOnLongRest, exhaustionAfterRest, limitHealing, rested, shiftOf } from "../symptoms.ts";
import { baseMaxHp, hasStatus, type Subject } from "./subject.ts";

/** What a long rest gives back, within the limits of the patient's diseases. */
export function vitalsAfterRest(subject: Subject): Vitals {
  const { creature } = subject;
  const patient = rested(subject.patient);
  const { exhaustion, dead } = creature;
  const effects = effectsOnLongRest(subject.patient);
  const drained = shiftOf(effects, "maxHp");
  const halving = creature.maxHpLostAt(exhaustion);

  const hp = Math.min(creature.hp, Math.max(0, creature.maxHp - halving + drained));
  const room = baseMaxHp(subject, effects) - halving + Math.min(0, drained) - hp;
  const starved = hasStatus(creature, effects, "dehydration") || hasStatus(creature, effects, "malnutrition");
  return {
    hp: Math.max(0, hp + (room > 0 ? limitHealing(effects, "longRest", room) : room)),
    tempHp: 0,
    exhaustion:
      starved || subject.profile.exhaustionRules === "none"
        ? exhaustion
        : exhaustionAfterRest(patient, effects, exhaustion, Math.max(0, exhaustion - 1)),
    dead,
  };
}
