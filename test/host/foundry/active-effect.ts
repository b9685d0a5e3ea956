import { getProperty, setProperty } from "../common/objects.ts";
import { Document } from "./document.ts";

export const EFFECT_MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 };

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static statusData(status) {
    const config = CONFIG.statusEffects.find(({ id }) => id === status);
    if (!config) throw new Error(`There is no status effect "${status}".`);
    const { _id, name, img, statuses = [] } = config;
    return { _id, name, img, statuses: [status, ...statuses] };
  }

  get target() {
    return this.parent;
  }

  get active() {
    return !this.disabled;
  }

  /** Foundry 13 draws an icon on the token only for these. */
  get isTemporary() {
    return this.statuses.size > 0 || Boolean(this.duration.seconds || this.duration.rounds || this.duration.turns);
  }

  prepareData() {
    this.statuses = new Set(this.statuses);
  }
}

export function applyEffects(actor, effects) {
  const priority = (change) => change.priority ?? change.mode * 10;
  const changes = effects.flatMap((effect) => effect.changes).sort((a, b) => priority(a) - priority(b));
  for (const { key, mode, value } of changes) {
    if (actor.applyCustomChange?.(key, mode, value)) continue;
    setProperty(actor, key, changed(getProperty(actor, key), mode, String(value)));
  }
}

function changed(current, mode, text) {
  if (current instanceof Set) return new Set(mode === EFFECT_MODES.OVERRIDE ? [text] : [...current, text]);
  if (typeof current === "string") {
    // The strings that effects add to are all formulas.
    return mode === EFFECT_MODES.ADD && current ? `${current} + ${text}` : text;
  }
  const value = text === "true" || (text !== "false" && Number(text));
  switch (mode) {
    case EFFECT_MODES.ADD:
      return (current ?? 0) + value;
    case EFFECT_MODES.MULTIPLY:
      return (current ?? 0) * value;
    case EFFECT_MODES.UPGRADE:
      return Math.max(current ?? value, value);
    case EFFECT_MODES.DOWNGRADE:
      return Math.min(current ?? value, value);
    default:
      return Number.isNaN(value) ? text : value;
  }
}
