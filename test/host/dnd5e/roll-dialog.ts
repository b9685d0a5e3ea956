// The dialog before a save or a check. Attacks, damage and Hit Dice are rolled without theirs.
import { DialogV2 } from "../apps/dialog.ts";
import { FormDataExtended } from "../apps/forms.ts";

const MODES = { advantage: 1, normal: 0, disadvantage: -1 };

class RollConfigurationDialog extends DialogV2 {
  config = this.options.process();
}

/** Resolves to the chosen mode and the form's data, or to null if the dialog is dismissed. */
export function configureRoll(config, title, suggestedMode) {
  const buttons = Object.entries(MODES).map(([action, mode]) => ({
    action,
    label: action[0].toUpperCase() + action.slice(1),
    default: mode === suggestedMode,
    callback: (_, { form }) => ({ mode, formData: new FormDataExtended(form) }),
  }));
  const content = '<div data-application-part="configuration"></div>';
  // A function, since options are copied and listeners must see the config itself.
  return RollConfigurationDialog.wait({
    window: { title },
    position: { width: 320 },
    process: () => config,
    content,
    buttons,
  });
}
