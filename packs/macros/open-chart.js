// Opens the chart of the selected token, or else of your character.
const { api } = game.modules.get("sickbed");

try {
  if (!actor) throw new Error("Select your token first.");
  await api.openChart(actor);
} catch (error) {
  ui.notifications.warn("SICKBED.Notice.failed", { format: { reason: error.message } });
}
