// The sheet of a disease item, and the Items directory's buttons. Foundry needs these at start-up; what they open loads on first use.
import { DISEASE_TYPE } from "../dnd5e/disease-item.ts";
import { isDisease } from "../foundry/library.ts";
import { MODULE } from "../foundry/settings.ts";
import { showError } from "../foundry/text.ts";
import { freeIdentifier, identifierOf, worldIdentifiers } from "./identifiers.ts";

const { api, apps, handlebars, sheets } = foundry.applications;

const TEMPLATES = "modules/sickbed/templates";

// The mixin's own type is too deep for the compiler.
const ItemSheet = api.HandlebarsApplicationMixin(sheets.ItemSheetV2) as unknown as new () => {
  document: Item;
  element: HTMLElement;
  isEditable: boolean;
};

const reading = (): Promise<typeof import("./editor/reading.ts")> => import("./editor/reading.ts");

function open({ target }: Event, item?: Item): void {
  const name = (target as Element).closest<HTMLElement>("[data-open]")?.dataset.open;
  if (name)
    reading()
      .then(({ openWindow }) => openWindow(name, item))
      .catch(showError);
}

class DiseaseSheet extends ItemSheet {
  static DEFAULT_OPTIONS = {
    classes: ["sickbed-sheet"],
    position: { width: 560, height: 680 },
    window: { resizable: true },
    actions: {
      open(this: DiseaseSheet, event: Event): void {
        open(event, this.document);
      },
    },
  };

  static PARTS = {
    body: {
      template: `${TEMPLATES}/disease-sheet.hbs`,
      templates: [`${TEMPLATES}/editor/summary.hbs`],
      scrollable: [""],
    },
  };

  async _prepareContext(): Promise<object> {
    return (await reading()).readingOf(this.document, this.isEditable);
  }

  /** The sheet has no fields to lock, and Foundry would disable the buttons that copy and export a locked item. */
  async _onRender({ disease }: { disease?: never }): Promise<void> {
    (await import("./editor/party-forecast.ts")).forecastForParty(this.element, disease);
  }
}

async function addButtons(directory: HTMLElement): Promise<void> {
  if (!Item.implementation.canUserCreate(game.user)) return;
  const html = await handlebars.renderTemplate(`${TEMPLATES}/editor/directory.hbs`, {});
  const actions = directory.querySelector(".header-actions");
  if (!actions || actions.querySelector(".sickbed-directory")) return;
  actions.insertAdjacentHTML("beforeend", html);
  actions.lastElementChild?.addEventListener("click", open);
}

/** Foundry's own Duplicate, and a second import from a compendium, would repeat an identifier. */
function keepIdentifiersApart(item: Item): void {
  if (!isDisease(item) || item.pack || item.parent || !identifierOf(item)) return;
  const taken = worldIdentifiers();
  if (!taken.has(identifierOf(item))) return;
  item.updateSource({ "system.identifier": freeIdentifier(identifierOf(item), taken) } as object);
}

export function registerDiseaseSheet(): void {
  apps.DocumentSheetConfig.registerSheet(Item, MODULE, DiseaseSheet as never, {
    types: [DISEASE_TYPE as never],
    makeDefault: true,
    label: "SICKBED.Sheet.label",
  });
  Hooks.on("renderItemDirectory", (_, element) => void addButtons(element));
  Hooks.on("preCreateItem", keepIdentifiersApart);
}
