// What the dnd5e hooks get to see and do.
import { joins } from "../core/clock.ts";
import type { Ward } from "../dnd5e/port.ts";
import { census } from "./census.ts";
import { chartOf, uuidOf } from "./charts.ts";
import { cureUseOf } from "./cures.ts";
import { envelope } from "./inbox.ts";
import { pause } from "./queue.ts";
import { notify } from "./text.ts";
import { diseaseTime, storedClock } from "./time.ts";

export const ward: Ward = {
  patientOf(actor) {
    const { patient } = chartOf(actor);
    return patient.cases.length + patient.scars.length ? patient : undefined;
  },
  keepsTime: census.keepsTime,
  openNight(actor) {
    const { night } = storedClock().clock;
    return joins(night, uuidOf(actor), diseaseTime()) ? night.id : undefined;
  },
  envelope,
  pause,
  cureUseOf,
  currentTurn() {
    const { combat } = game;
    return combat?.started ? `${combat.id}.${combat.round}.${combat.turn}` : undefined;
  },
  notify,
};
