// The disease clock. It follows world time, and rests add the time that a table did not put on the world clock.
import type { Calendar } from "./terms.ts";

interface Rest {
  id: string;
  /** UUIDs of those who have taken it. */
  sleepers: string[];
  /** After this, a rest is a new one whoever takes it. */
  openUntil: number;
  /** Whether it has had its own move of the world clock. */
  moved?: boolean;
}

export type RestKind = "night" | "nap";

export interface Clock {
  /** `now` is world time plus this, so that an ordinary tick changes nothing here. */
  offset: number;
  dawn: number;
  /** How far into the calendar's day the clock started. The first night settles whether that counts. */
  headStart: number;
  /** What the last night added, which a later move to morning must not add again. */
  credit: number;
  /** Time already counted, from a move back or a short rest. Moves repay it before they count. */
  debt: number;
  night?: Rest & { length: number };
  nap?: Rest;
}

export interface Timekeeping {
  worldTime: number;
  calendar: Calendar;
  /** Rests add no time. */
  worldOnly: boolean;
}

export interface RestTaken {
  id: string;
  sleeper: string;
  seconds: number;
  newDay: boolean;
}

export interface Move {
  seconds: number;
  /** The kind of rest that made this move. */
  ownedBy?: RestKind;
  combatRound?: boolean;
}

/** A move this long, after a night, is taken for the jump to morning. */
const MORNING_JUMP_HOURS = 4;

export function startClock(offset: number, { worldTime, calendar: { day } }: Timekeeping): Clock {
  return { offset, dawn: worldTime + offset, headStart: ((worldTime % day) + day) % day, credit: 0, debt: 0 };
}

/** Whether a rest by this sleeper would be part of one that others have begun. */
export function joins(rest: Rest | undefined, sleeper: string, now: number): rest is Rest {
  return !!rest && now < rest.openUntil && !rest.sleepers.includes(sleeper);
}

export function afterRest(clock: Clock, { id, sleeper, seconds, newDay }: RestTaken, time: Timekeeping): Clock {
  const { hour, day } = time.calendar;
  const now = time.worldTime + clock.offset;
  const kind = newDay ? "night" : "nap";
  const open = clock[kind];
  if (joins(open, sleeper, now)) return { ...clock, [kind]: { ...open, sleepers: [...open.sleepers, sleeper] } };

  if (!newDay) {
    const added = time.worldOnly ? 0 : seconds;
    const nap = { id, sleepers: [sleeper], openUntil: now + seconds + hour };
    return { ...clock, offset: clock.offset + added, debt: clock.debt + added, nap };
  }

  // A clock that has run since the first infection is being kept, so its time of day can be believed.
  const lastDawn = now - clock.dawn >= hour ? clock.dawn - clock.headStart : clock.dawn;
  const length = Math.max(day, seconds);
  const dawn = time.worldOnly ? now : Math.max(lastDawn + length, now);
  const credit = Math.ceil((dawn - now) / hour) * hour;
  const openUntil = Math.max(dawn, now + seconds) + MORNING_JUMP_HOURS * hour;
  return {
    offset: clock.offset + credit,
    dawn,
    headStart: 0,
    credit,
    debt: 0,
    night: { id, sleepers: [sleeper], openUntil, length },
  };
}

/** Returns the same clock if the move simply counts. */
export function afterMove(clock: Clock, { seconds, ownedBy, combatRound }: Move, time: Timekeeping): Clock {
  const { minute, hour } = time.calendar;
  const discounting = (uncounted: number, changes?: Partial<Clock>): Clock => ({
    ...clock,
    offset: clock.offset - uncounted,
    ...changes,
  });

  if (seconds < 0) return discounting(seconds, { debt: clock.debt - seconds });
  if (combatRound && clock.credit) return { ...clock, credit: 0 };
  if (seconds < minute) return clock;

  const rest = ownedBy && !time.worldOnly ? clock[ownedBy] : undefined;
  if (rest?.moved) return discounting(seconds);

  const repaid = Math.min(clock.debt, seconds);
  const toMorning = rest ? ownedBy === "night" : seconds >= MORNING_JUMP_HOURS * hour;
  const spent = toMorning ? clock.credit : 0;
  if (!rest && !repaid && !spent) return clock;

  // A move longer than the night is time of its own.
  const credited = seconds > (clock.night?.length ?? 0) ? 0 : Math.min(spent, seconds - repaid);
  return discounting(repaid + credited, {
    debt: clock.debt - repaid,
    credit: clock.credit - spent,
    ...(rest && ownedBy && { [ownedBy]: { ...rest, moved: true } }),
  });
}
