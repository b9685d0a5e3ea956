// The selected token, or else your character, tries to name what ails the targeted one.
const { api } = game.modules.get("sickbed");
const [patient] = game.user.targets;

try {
  if (!actor || !patient) throw new Error("Select the healer and target the patient first.");
  await api.diagnose(actor, patient);
} catch (error) {
  ui.notifications.warn("SICKBED.Notice.failed", { format: { reason: error.message } });
}
