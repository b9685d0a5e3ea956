// Reads dnd5e's chat messages, which is how the GM's client learns what others have used, and on whom.
import type { Activity, D20Roll, Item5e } from "./types.ts";

export interface Use {
  activity: Activity;
  /** Actors' UUIDs. */
  targets: string[];
  scaling: number;
}

export interface Attack {
  activity: Activity;
  ammunition?: Item5e & Item;
  /** Actors' UUIDs. */
  hit: string[];
  missed: string[];
}

/** How many messages may lie between an attack and its damage. */
const ATTACK_REACH = 50;

interface Details {
  roll?: { type?: string; ammunition?: string };
  activity?: { uuid?: string };
  targets?: { uuid: string; ac: number | null }[];
}

interface Message5e {
  type: string;
  system: { scaling?: number };
  flags: { dnd5e?: Details };
  rolls: D20Roll[];
  getAssociatedActivity(): Activity | undefined;
  getAssociatedActor(): Actor | undefined;
}

const message5e = (message: ChatMessage): Message5e => message as unknown as Message5e;
const detailsOf = (message: ChatMessage): Details => message5e(message).flags.dnd5e ?? {};

export function useIn(message: ChatMessage): Use | undefined {
  const card = message5e(message);
  const activity = card.type === "usage" ? card.getAssociatedActivity() : undefined;
  const targets = (detailsOf(message).targets ?? []).map(({ uuid }) => uuid);
  return activity && { activity, targets, scaling: card.system.scaling ?? 0 };
}

export function attackIn(message: ChatMessage): Attack | undefined {
  const { roll: kind, targets = [] } = detailsOf(message);
  const activity = kind?.type === "attack" ? message5e(message).getAssociatedActivity() : undefined;
  const [roll] = activity ? message5e(message).rolls : [];
  if (!activity || !roll) return undefined;
  // A target under total cover has no AC.
  const hits = ({ ac }: { ac: number | null }): boolean =>
    ac !== null && (!!roll.isCritical || (!roll.isFumble && roll.total >= ac));
  return {
    activity,
    ammunition: activity.actor?.items.get(kind?.ammunition ?? "") as Attack["ammunition"],
    hit: targets.filter(hits).map(({ uuid }) => uuid),
    missed: targets.filter((target) => !hits(target)).map(({ uuid }) => uuid),
  };
}

export function damageActivityIn(message: ChatMessage): Activity | undefined {
  return detailsOf(message).roll?.type === "damage" ? message5e(message).getAssociatedActivity() : undefined;
}

/** Names the hit that a damage roll belongs to: by its attack's message, or by its own if no attack named the victim. */
export function hitBehind(damage: ChatMessage, victim: string): string | undefined {
  const log = game.messages.contents;
  const end = log.findLastIndex(({ id }) => id === damage.id);
  let sawMiss = false;
  for (const message of log.slice(Math.max(0, end - ATTACK_REACH), end).reverse()) {
    const attack = detailsOf(message).activity?.uuid === detailsOf(damage).activity?.uuid && attackIn(message);
    if (!attack) continue;
    if (attack.hit.includes(victim)) return message.id ?? undefined;
    if (!attack.missed.includes(victim)) return damage.id ?? undefined;
    sawMiss = true;
  }
  return sawMiss ? undefined : (damage.id ?? undefined);
}

export function resterIn(message: ChatMessage): Actor | undefined {
  return message5e(message).type === "rest" ? message5e(message).getAssociatedActor() : undefined;
}
