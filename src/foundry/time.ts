// The disease clock as this world stores it.
import { type Clock, startClock, type Timekeeping } from "../core/clock.ts";
import { type Calendar, FORMAT } from "../core/terms.ts";
import { longRestSeconds } from "../dnd5e/rests.ts";
import { MODULE, type StoredClock } from "./settings.ts";
import { Refused } from "./text.ts";

export function calendar(): Calendar {
  const { secondsPerMinute: minute, minutesPerHour, hoursPerDay, daysPerYear } = game.time.calendar.days;
  const hour = minute * minutesPerHour;
  const day = hour * hoursPerDay;
  return { round: CONFIG.time.roundTime, minute, hour, day, week: 7 * day, year: daysPerYear * day };
}

export function timekeeping(worldTime: number): Timekeeping {
  return { worldTime, calendar: calendar(), worldOnly: game.settings.get(MODULE, "worldClockOnly") };
}

let cached: { text: string; stored?: StoredClock } | undefined;

function parse(text: string): StoredClock | undefined {
  try {
    const stored = JSON.parse(text) as StoredClock;
    return stored.format === FORMAT && Number.isFinite(stored.clock.offset) ? stored : undefined;
  } catch {
    return undefined;
  }
}

function read(): NonNullable<typeof cached> {
  const text = game.settings.get(MODULE, "clock");
  return cached?.text === text ? cached : (cached = { text, stored: parse(text) });
}

export function storedClock(): StoredClock {
  return (
    read().stored ?? { format: FORMAT, clock: startClock(0, timekeeping(game.time.worldTime)), heard: [], undo: [] }
  );
}

export async function storeClock(stored: StoredClock): Promise<void> {
  const { text: old, stored: readable } = read();
  if (old && !readable) throw new Refused("unreadableClock");
  const text = JSON.stringify(stored);
  if (text !== old) await game.settings.set(MODULE, "clock", text);
}

export function diseaseTime(clock: Clock = storedClock().clock): number {
  return game.time.worldTime + clock.offset;
}

/** From one long rest to the next. */
export const nightLength = (): number => Math.max(calendar().day, longRestSeconds());
