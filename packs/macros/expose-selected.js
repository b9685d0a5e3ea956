// Exposes the selected tokens. A copy of this macro can name any disease, and give a DC in place of its own.
const { api } = game.modules.get("sickbed");
const disease = "sewer-plague";
const dc = undefined;

try {
  await api.expose(canvas.tokens.controlled, disease, { dc });
} catch (error) {
  ui.notifications.warn("SICKBED.Notice.failed", { format: { reason: error.message } });
}
