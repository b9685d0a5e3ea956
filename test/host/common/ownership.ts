export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const LEVELS = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

export const isGM = (user) => user.role >= ROLES.ASSISTANT;

export function ownershipLevel(user, { ownership }) {
  if (isGM(user)) return LEVELS.OWNER;
  return ownership?.[user._id] ?? ownership?.default ?? LEVELS.NONE;
}

/** Foundry's default permissions: a player writes their own messages, their own actors and what those hold. */
export function mayWrite(store, user, { action, type, parent }, entry) {
  if (isGM(user)) return true;
  const owns = (actor) => Boolean(actor) && ownershipLevel(user, actor) === LEVELS.OWNER;
  const stored = action === "create" ? entry : store.get(type, entry._id, parent);
  if (type === "ChatMessage") return stored.author === user._id;
  if (parent && (type === "Item" || type === "ActiveEffect")) return owns(store.find(parent));
  if (action !== "update") return false;
  return owns(type === "Token" ? store.tokenActor(stored) : stored);
}
