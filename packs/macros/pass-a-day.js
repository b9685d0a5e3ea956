// Plays a day for every patient, with a long rest at night, and moves the world clock.
const { api } = game.modules.get("sickbed");

try {
  await api.passTime({ days: 1 });
} catch (error) {
  ui.notifications.warn("SICKBED.Notice.failed", { format: { reason: error.message } });
}
