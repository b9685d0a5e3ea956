// Windows that show a document, and are drawn again when it changes.
import { expandObject } from "../common/objects.ts";
import { ApplicationV2 } from "./application.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["sheet"],
    form: {
      handler(event, form, formData) {
        return this.isEditable && this.document.update(expandObject(formData.object));
      },
    },
  };

  get document() {
    return this.options.document;
  }

  get title() {
    return this.document.name;
  }

  /** Every pack of the stand-in is locked. */
  get isEditable() {
    return this.document.isOwner && !this.document.pack;
  }

  async _prepareContext() {
    const { document, isEditable: editable, id: rootId } = this;
    return { document, source: document._source, editable, user: game.user, rootId };
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }

  /** A trap: Foundry disables every control of a sheet that cannot be edited, buttons included. */
  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled) {
    for (const field of this.form.elements) if (field.closest(".window-content")) field.disabled = disabled;
  }

  _onClose() {
    delete this.document.apps[this.id];
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item() {
    return this.document;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor() {
    return this.document;
  }
}

const sheetClasses = new Map();

export const DocumentSheetConfig = {
  registerSheet({ documentName }, scope, Sheet, { types }) {
    for (const type of types) sheetClasses.set(`${documentName}.${type}`, Sheet);
  },
};

export function sheetFor(document) {
  const Sheet = sheetClasses.get(`${document.documentName}.${document.type}`);
  return Sheet ? new Sheet({ document }) : null;
}
