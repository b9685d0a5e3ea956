// Reads dnd5e's chat messages, which is how the GM's client learns what others have used, and on whom.
import type { Activity } from "./types.ts";

export interface Use {
  activity: Activity;
  /** Actors' UUIDs. */
  targets: string[];
}

interface Message5e {
  type: string;
  flags: { dnd5e?: { targets?: { uuid: string }[] } };
  getAssociatedActivity(): Activity | undefined;
}

export function useIn(message: ChatMessage): Use | undefined {
  const card = message as unknown as Message5e;
  const activity = card.type === "usage" ? card.getAssociatedActivity() : undefined;
  return activity && { activity, targets: (card.flags.dnd5e?.targets ?? []).map(({ uuid }) => uuid) };
}
