import type { Clock } from "../core/clock.ts";
import type { Skip } from "./writer/skipping.ts";

export const MODULE = "sickbed";

const ROLLERS = ["players", "gm", "auto"] as const;

export interface StoredClock {
  format: number;
  clock: Clock;
  /** The rests last counted, in case their reports outlive a crash. */
  heard: string[];
  /** The clock before each of the last few rests and skips, until the world clock moves. */
  undo: { operation: string; clock: Clock; skip?: { sequence: number; worldMoved: number } }[];
  /** A long jump of the world clock, while its card asks whether they slept. `from` and `hp` are from before it. */
  jump?: { card: string; from: number; sequence: number; hp: Record<string, number> };
  /** What is left of a skip that stopped early, while its card offers to go on. */
  interrupted?: { card: string; skip: Skip };
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "sickbed.roller": string;
    "sickbed.worldClockOnly": boolean;
    "sickbed.openKnowledge": boolean;
    "sickbed.welcomed": boolean;
    "sickbed.clock": string;
    "sickbed.cures": string;
  }
}

const shown = (key: string): { name: string; hint: string; config: true } => ({
  name: `SICKBED.Setting.${key}.name`,
  hint: `SICKBED.Setting.${key}.hint`,
  config: true,
});

type Key = "roller" | "worldClockOnly" | "openKnowledge" | "welcomed" | "clock" | "cures";

const listeners: ((key: Key) => void)[] = [];

export const onSettingChange = (listener: (key: Key) => void): void => void listeners.push(listener);

const defaults = new Map<Key, unknown>();

function register(key: Key, options: { default: unknown; [option: string]: unknown }): void {
  defaults.set(key, options.default);
  const onChange = (): void => listeners.forEach((listener) => listener(key));
  game.settings.register(MODULE, key, { scope: "world", config: false, ...options, onChange } as never);
}

export function registerSettings(): void {
  register("roller", {
    ...shown("roller"),
    type: String,
    choices: Object.fromEntries(ROLLERS.map((roller) => [roller, `SICKBED.Setting.roller.${roller}`])),
    default: "players",
  });
  register("worldClockOnly", { ...shown("worldClockOnly"), type: Boolean, default: false });
  register("openKnowledge", { ...shown("openKnowledge"), type: Boolean, default: false });
  register("welcomed", { type: Boolean, default: false });
  register("cures", { type: String, default: "{}" });
  register("clock", { type: String, default: "" });
}

export function roller(): (typeof ROLLERS)[number] {
  return game.settings.get(MODULE, "roller") as (typeof ROLLERS)[number];
}

export async function resetSettings(): Promise<void> {
  for (const [key, value] of defaults)
    if (key !== "welcomed" && game.settings.get(MODULE, key) !== value)
      await game.settings.set(MODULE, key, value as never);
}
