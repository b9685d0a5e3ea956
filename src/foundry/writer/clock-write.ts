// The disease clock and the patients are separate documents. So that a crash can't part them, one patient's update
// carries the clock that is to follow, and the next writer finishes the job from there.
import type { Changes } from "../../dnd5e/types.ts";
import { ownWrite } from "../own-writes.ts";
import { census } from "../records/census.ts";
import { lettersOf } from "../records/inbox.ts";
import { MODULE, type StoredClock } from "../settings.ts";
import { messageOf, Refused } from "../text.ts";
import { storeClock, storedClock } from "../time.ts";
import { countedWorldTime, hasDrifted, type StampedClock } from "./backlog.ts";

const CARRIED = "flags.sickbed.clock";

export interface ClockChange {
  /** The stamp of the clock that it replaces. */
  after: string;
  stored: Required<Pick<StampedClock, "stamp" | "worldTime">> & StoredClock;
  /** How far the world clock is to be moved first. */
  worldMove: number;
}

const stampNow = (): string => (storedClock() as StampedClock).stamp ?? "";

/** A rest that was counted stays known for as long as its report is in an inbox. */
function stillReported(rests: string[]): string[] {
  const waiting = new Set(census.all().flatMap(({ actor }) => lettersOf(actor).map(({ id }) => id)));
  return rests.filter((id) => waiting.has(id));
}

/** Undefined if there is nothing to store. Without a `draft`, the clock is as it was. */
export async function clockChangeTo(
  draft: StoredClock | undefined,
  worldTime: number,
  worldMove: number,
): Promise<ClockChange | undefined> {
  const old = storedClock();
  if (!draft && !(census.keepsTime() && hasDrifted(old, worldTime))) return undefined;
  // This writes nothing. It refuses an unreadable clock before any patient comes to depend on the new one.
  if (game.settings.get(MODULE, "clock")) await storeClock(old);
  const heard = [...new Set([...stillReported(old.heard), ...(draft?.heard ?? [])])];
  return {
    after: stampNow(),
    stored: { ...(draft ?? old), heard, worldTime, stamp: foundry.utils.randomID() },
    worldMove,
  };
}

export const carrying = (change: ClockChange): Changes => ({ [CARRIED]: JSON.stringify(change) });

export async function writeClock({ stored, worldMove }: ClockChange): Promise<void> {
  try {
    const from = game.time.worldTime;
    if (worldMove) await game.time.advance(worldMove, ownWrite());
    if (!worldMove || game.time.worldTime !== from) await storeClock(stored);
    if (stampNow() !== stored.stamp) throw new Refused("vetoed");
  } catch (error) {
    throw new Refused("clockNotWritten", { reason: messageOf(error) });
  }
}

function carriedBy(actor: Actor): ClockChange | undefined {
  try {
    const change = JSON.parse(foundry.utils.getProperty(actor, CARRIED) as string) as ClockChange;
    return change.after === stampNow() && Number.isFinite(change.stored.clock.offset) ? change : undefined;
  } catch {
    return undefined;
  }
}

/** Stores the clock that was left on a patient, if its own write never followed. */
export async function finishClock(): Promise<void> {
  const carriers = [...game.actors, ...census.all().map(({ actor }) => actor)].filter((actor) =>
    foundry.utils.hasProperty(actor, CARRIED),
  );
  const change = carriers.map(carriedBy).find(Boolean);
  if (!change) return;
  const toGo = change.stored.worldTime - countedWorldTime();
  const hasMoved = Math.abs(toGo) < Math.abs(toGo - change.worldMove);
  await writeClock(hasMoved ? { ...change, worldMove: 0 } : change);
}
