// The selected token, or else your character, nurses the targeted one. For an herbalism kit, use "herbalism".
const { api } = game.modules.get("sickbed");
const [patient] = game.user.targets;

try {
  if (!actor || !patient) throw new Error("Select the healer and target the patient first.");
  await api.treat(actor, patient, { using: "medicine" });
} catch (error) {
  ui.notifications.warn("SICKBED.Notice.failed", { format: { reason: error.message } });
}
