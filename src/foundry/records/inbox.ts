// Reports wait under their own keys in an actor's flags, so that two never overwrite each other or need a GM online.
import type { Report } from "../../dnd5e/port.ts";
import type { Changes } from "../../dnd5e/types.ts";
import { deletion } from "../generations.ts";

const INBOX = "flags.sickbed.inbox";

export interface Letter {
  id: string;
  owner: string;
  sent: number;
  report: Report;
}

export function envelope(actor: Actor, report: Report): Changes {
  return { [`${INBOX}.${foundry.utils.randomID()}`]: { owner: actor.uuid, sent: Date.now(), report } };
}

export function lettersOf(actor: Actor): Letter[] {
  const inbox = (foundry.utils.getProperty(actor, INBOX) ?? {}) as Record<string, Omit<Letter, "id"> | null>;
  return Object.entries(inbox).flatMap(([id, letter]) => (letter?.owner === actor.uuid ? { ...letter, id } : []));
}

export function discarding(ids: string[]): Changes {
  return Object.assign({}, ...ids.map((id) => deletion(INBOX, id))) as Changes;
}
