// Rolls the waiting saves of the selected tokens, or else of your character.
const { api } = game.modules.get("sickbed");
const { controlled } = canvas.tokens;

try {
  if (!actor) throw new Error("Select your token first.");
  await api.roll(controlled.length ? controlled : actor);
} catch (error) {
  ui.notifications.warn("SICKBED.Notice.failed", { format: { reason: error.message } });
}
