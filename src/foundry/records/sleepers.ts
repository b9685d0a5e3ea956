// Who has taken the open rest. The clock lists those whose reports were played. A healthy creature that merely joins
// them leaves a mark in its rest's own update instead, so that the writer has nothing to write.
import { type Clock, joins, type RestKind } from "../../core/clock.ts";
import type { Report } from "../../dnd5e/port.ts";
import type { Changes } from "../../dnd5e/types.ts";
import { diseaseTime, storedClock } from "../time.ts";
import { census } from "./census.ts";
import { chartOf, uuidOf } from "./charts.ts";
import { lettersOf } from "./inbox.ts";

const JOINED = "flags.sickbed.joined";

export interface Joined {
  kind: RestKind;
  id: string;
  seconds: number;
  /** A copy of the actor has not slept. */
  sleeper: string;
}

const markOf = (actor: Actor, kind: RestKind): Joined | undefined =>
  (actor.flags as { sickbed?: { joined?: Partial<Record<RestKind, Joined>> } }).sickbed?.joined?.[kind];

export function restWithJoiners<Kind extends RestKind>(kind: Kind, clock: Clock = storedClock().clock): Clock[Kind] {
  const rest = clock[kind];
  if (!rest) return undefined;
  const marks = game.actors.filter((actor) => markOf(actor, kind)?.id === rest.id).map((actor) => markOf(actor, kind));
  return { ...rest, sleepers: [...new Set([...rest.sleepers, ...marks.flatMap((mark) => mark?.sleeper ?? [])])] };
}

export function withJoiners(clock: Clock): Clock {
  return { ...clock, night: restWithJoiners("night", clock), nap: restWithJoiners("nap", clock) };
}

/** The mark, unless this rest needs a report. One that is still to be played may start another night. */
export function joining(actor: Actor, report: Report): Changes | undefined {
  const { cases, scars } = chartOf(actor).patient;
  if (report.type !== "rest" || actor.isToken || cases.length || scars.length) return undefined;
  const kind = report.newDay ? "night" : "nap";
  const [rest, sleeper] = [restWithJoiners(kind), uuidOf(actor)];
  if (!joins(rest, sleeper, diseaseTime()) || census.all().some((entry) => lettersOf(entry.actor).length))
    return undefined;
  return { [`${JOINED}.${kind}`]: { kind, id: rest.id, seconds: report.seconds, sleeper } satisfies Joined };
}

/** The mark that this update of the actor has left. */
export function joinedIn(actor: Actor, changes: object): Joined | undefined {
  const [kind] = Object.keys(foundry.utils.getProperty(changes, JOINED) ?? {});
  return kind ? markOf(actor, kind as RestKind) : undefined;
}
