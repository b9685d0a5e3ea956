// What has happened in the world and is still to be played, in the order it happened.
import type { Move } from "../../core/clock.ts";
import type { Event } from "../../core/course/events.ts";
import { longRestSeconds } from "../../dnd5e/rests.ts";
import { type Letter, lettersOf } from "../records/inbox.ts";
import { isPending } from "../table/deeds.ts";
import type { Setting } from "./operation.ts";

/** A move of the world clock this near a rest, and exactly as long, was made by that rest. */
export const REST_WINDOW_MS = 2000;
type Happening =
  | { type: "letter"; actor: Actor; letter: Letter }
  | { type: "deed"; message: ChatMessage }
  | { type: "move"; move: Move }
  | { type: "event"; actor: Actor; event: Event; setting?: Setting };

export type Item = Happening & { arrived: number };

interface Rest {
  seconds: number;
  kind: "night" | "nap";
  id?: string;
  arrived: number;
}

let items: Item[] = [];
const noted = new Set<string>();
let lastRest: Rest | undefined;

export function note(happening: Happening): void {
  items.push({ ...happening, arrived: Date.now() });
}

/** Notes the reports in these inboxes and the pending ones of these messages, oldest first. */
export function noteReports(actors: Actor[], messages: ChatMessage[] = []): void {
  const letters = actors.flatMap((actor) =>
    lettersOf(actor).map((letter) => ({ id: letter.id, sent: letter.sent, type: "letter" as const, actor, letter })),
  );
  const deeds = messages
    .filter(isPending)
    .map((message) => ({ id: message.id ?? "", sent: message.timestamp, type: "deed" as const, message }));
  for (const report of [...letters, ...deeds].sort((a, b) => a.sent - b.sent)) {
    if (!noted.has(report.id)) note(report);
    noted.add(report.id);
  }
}

/** After a failed write, or on becoming the writer: reports still in an inbox are to be read again. */
export const forgetLetters = (): void => noted.clear();

export function clearBacklog(): void {
  items = [];
  forgetLetters();
}

export const hasBacklog = (): boolean => items.length > 0;

/** World time, less the moves that are still to be counted. */
export function countedWorldTime(): number {
  return items.reduce((time, item) => time - (item.type === "move" ? item.move.seconds : 0), game.time.worldTime);
}

export const takeBacklog = (): Item[] => items.splice(0);

export const noteRest = (rest: Rest): void => void (lastRest = rest);
export const lastRestId = (): string | undefined => lastRest?.id;

export const isMadeBy = ({ move, arrived }: Item & { type: "move" }, rest?: Rest): boolean =>
  rest?.seconds === move.seconds && Math.abs(arrived - rest.arrived) <= REST_WINDOW_MS;

/** The rest already played that made this move, if one did. */
export const ownerOf = (item: Item & { type: "move" }): Rest | undefined =>
  isMadeBy(item, lastRest) ? lastRest : undefined;

export function restIn({ arrived, ...item }: Item): Rest | undefined {
  const report = item.type === "letter" ? item.letter.report : undefined;
  return report?.type === "rest"
    ? { seconds: report.seconds, kind: report.newDay ? "night" : "nap", arrived }
    : undefined;
}

/** A calendar module may move the clock just before the rest is reported, so such a move waits to see. */
export function awaitsRest(): boolean {
  const [first] = items;
  if (first?.type !== "move" || items.length > 1 || first.move.seconds !== longRestSeconds()) return false;
  return !ownerOf(first) && Date.now() - first.arrived < REST_WINDOW_MS;
}
