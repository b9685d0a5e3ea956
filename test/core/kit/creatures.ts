// Creatures, definitions and worlds for playing the rules with no Foundry.
import type { Profile } from "../../../src/core/downtime/subject.ts";
import { NO_MODIFIERS } from "../../../src/core/downtime/d20.ts";
import { healthyPatient } from "../../../src/core/patient.ts";
import { ABILITIES } from "../../../src/core/terms.ts";
import { readSourceDiseases } from "../../../tools/pack-source.ts";
import { readOutsideDiseases } from "../../fixtures/diseases.ts";

export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
export const calendar = { round: 6, minute: MINUTE, hour: HOUR, day: DAY, week: 7 * DAY, year: 365 * DAY };

export const shipped = readSourceDiseases().map(({ disease }) => disease);
const known = [...shipped, ...readOutsideDiseases()];

export function disease(identifier) {
  const found = known.find((each) => each.identifier === identifier);
  if (!found) throw new Error(`No disease is called ${identifier}`);
  return found;
}

/** A healthy humanoid with 10 in every score. `save` holds what all its saves are made of. */
export function subject({ rules = "2014", save = {}, profile = {}, scores = {}, maxHp = 40, ...rest } = {}) {
  const damageTaken = (amount) => amount;
  const creature = {
    hp: maxHp,
    tempHp: 0,
    exhaustion: 0,
    dead: false,
    type: "humanoid",
    subtypes: [],
    spellcaster: true,
    statuses: [],
    conditionImmunities: [],
    immuneToDisease: false,
    immuneToExhaustion: false,
    scores: { ...Object.fromEntries(ABILITIES.map((ability) => [ability, 10])), ...scores },
    speed: 30,
    maxHp,
    maxHpLostAt: (level) => (rules === "2014" && level >= 4 && !creature.immuneToExhaustion ? Math.ceil(maxHp / 2) : 0),
    damageTaken,
    ...rest,
  };
  const tests = Object.fromEntries(ABILITIES.map((ability) => [ability, { ...NO_MODIFIERS, ...save }]));
  const plain = { exhaustionRules: rules, lucky: false, tests, maxHp, levelHitPoints: {}, vulnerabilities: [] };
  return { patient: healthyPatient(), creature, profile: { ...plain, damageTaken, ...profile } as Profile };
}
