// What the dnd5e hooks get to see and do.
import { joins } from "../../core/clock.ts";
import type { Port } from "../../dnd5e/port.ts";
import { pause } from "../queue.ts";
import { census } from "../records/census.ts";
import { chartOf, uuidOf } from "../records/charts.ts";
import { cureUseOf } from "../records/cures.ts";
import { envelope } from "../records/inbox.ts";
import { joining, restWithJoiners } from "../records/sleepers.ts";
import { notify } from "../text.ts";
import { diseaseTime } from "../time.ts";

export const port: Port = {
  patientOf(actor) {
    const { patient } = chartOf(actor);
    return patient.cases.length + patient.scars.length ? patient : undefined;
  },
  keepsTime: census.keepsTime,
  openNight(actor) {
    const night = restWithJoiners("night");
    return joins(night, uuidOf(actor), diseaseTime()) ? night.id : undefined;
  },
  envelope: (actor, report) => joining(actor, report) ?? envelope(actor, report),
  pause,
  cureUseOf,
  currentTurn() {
    const { combat } = game;
    return combat?.started ? `${combat.id}.${combat.round}.${combat.turn}` : undefined;
  },
  notify,
};
