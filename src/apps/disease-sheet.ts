// The sheet of a disease item. Foundry needs the class at start-up; what fills it loads on first use.
import { DISEASE_TYPE } from "../dnd5e/disease-item.ts";
import { loadDisease } from "../foundry/library.ts";
import { MODULE } from "../foundry/settings.ts";
import { messageOf, words } from "../foundry/text.ts";

const { api, apps, sheets, ux } = foundry.applications;

// The mixin's own type is too deep for the compiler.
const ItemSheet = api.HandlebarsApplicationMixin(sheets.ItemSheetV2) as unknown as new () => { document: Item };

class DiseaseSheet extends ItemSheet {
  static DEFAULT_OPTIONS = {
    classes: ["sickbed-sheet"],
    position: { width: 560, height: 680 },
    window: { resizable: true },
  };

  static PARTS = { body: { template: "modules/sickbed/templates/disease-sheet.hbs", scrollable: [""] } };

  async _prepareContext(): Promise<object> {
    const { name, img } = this.document;
    const { summarize } = await import("../core/summary/summary.ts");
    const details = await loadDisease(this.document).then(
      async (disease) => ({
        kind: words.t(`Kind.${disease.kind}`),
        source: disease.source,
        description: await ux.TextEditor.implementation.enrichHTML(disease.description ?? "", {
          secrets: this.document.isOwner,
        }),
        sections: summarize(disease, words),
      }),
      (error: unknown) => ({ fault: messageOf(error) }),
    );
    return { name, img, ...details };
  }
}

export function registerDiseaseSheet(): void {
  apps.DocumentSheetConfig.registerSheet(Item, MODULE, DiseaseSheet as never, {
    types: [DISEASE_TYPE as never],
    makeDefault: true,
    label: "SICKBED.Sheet.label",
  });
}
