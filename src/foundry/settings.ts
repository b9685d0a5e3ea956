import type { Clock } from "../core/clock.ts";

export const MODULE = "sickbed";

const ROLLERS = ["players", "gm", "auto"] as const;

export interface StoredClock {
  format: number;
  clock: Clock;
  /** The rests last counted, in case their reports outlive a crash. */
  heard: string[];
  /** The clock before each of the last few rests, until the world clock moves. */
  undo: { operation: string; clock: Clock }[];
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "sickbed.roller": string;
    "sickbed.worldClockOnly": boolean;
    "sickbed.clock": string;
  }
}

const shown = (key: string): { name: string; hint: string; scope: "world"; config: true } => ({
  name: `SICKBED.Setting.${key}.name`,
  hint: `SICKBED.Setting.${key}.hint`,
  scope: "world",
  config: true,
});

export function registerSettings(): void {
  game.settings.register(MODULE, "roller", {
    ...shown("roller"),
    type: String,
    choices: Object.fromEntries(ROLLERS.map((roller) => [roller, `SICKBED.Setting.roller.${roller}`])),
    default: "players",
  });
  game.settings.register(MODULE, "worldClockOnly", { ...shown("worldClockOnly"), type: Boolean, default: false });
  game.settings.register(MODULE, "clock", { scope: "world", config: false, type: String, default: "" });
}

export function roller(): (typeof ROLLERS)[number] {
  return game.settings.get(MODULE, "roller") as (typeof ROLLERS)[number];
}
