// Windows: a frame, a title, a close button and Handlebars parts. There are no forms, tabs or menus.
import { html, toElement } from "./html.ts";
import { renderTemplate } from "./templates.ts";

export class ApplicationV2 {
  element = null;

  constructor(options = {}) {
    const layers = [options];
    for (let type = this.constructor; type; type = Object.getPrototypeOf(type)) {
      if (Object.hasOwn(type, "DEFAULT_OPTIONS")) layers.unshift(type.DEFAULT_OPTIONS);
    }
    this.options = layers.reduce((merged, layer) => foundry.utils.mergeObject(merged, layer), {});
    this.options.classes = layers.flatMap((layer) => layer.classes ?? []);
  }

  get title() {
    return game.i18n.localize(this.options.window?.title);
  }

  get rendered() {
    return Boolean(this.element);
  }

  async _prepareContext() {
    return {};
  }

  async render(options = {}) {
    if (!this.rendered && options !== true && !options.force) return this;
    const context = await this._prepareContext(options);
    const content = await this._renderHTML(context);
    this.element ??= document.body.appendChild(this.#createFrame());
    this.element.querySelector(".window-title").textContent = this.title;
    this.element.querySelector(".window-content").innerHTML = content;
    await this._onRender?.(context, options);
    return this;
  }

  async close() {
    this.element?.remove();
    this.element = null;
    return this;
  }

  #createFrame() {
    const { classes, position } = this.options;
    const frame = toElement(html`
      <div class="application ${classes.join(" ")}" role="dialog">
        <header class="window-header">
          <h1 class="window-title"></h1>
          <button
            type="button"
            class="header-control fa-solid fa-xmark"
            data-action="close"
            aria-label="Close"
          ></button>
        </header>
        <section class="window-content ${this.options.window?.contentClasses?.join(" ")}"></section>
      </div>
    `);
    if (position?.width) frame.style.width = `${position.width}px`;
    frame.querySelector('[data-action="close"]').addEventListener("click", () => this.close());
    return frame;
  }
}

export class ItemSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { classes: ["sheet"] };

  get document() {
    return this.options.document;
  }

  get item() {
    return this.document;
  }

  get title() {
    return this.document.name;
  }

  async _prepareContext() {
    return { document: this.document, source: this.document._source, editable: false };
  }
}

export const HandlebarsApplicationMixin = (Base) =>
  class extends Base {
    async _renderHTML(context) {
      const parts = Object.values(this.constructor.PARTS).map(({ template }) => renderTemplate(template, context));
      const markup = await Promise.all(parts);
      // Foundry refuses a part that is not exactly one element.
      if (markup.some((part) => toElement(`<div>${part}</div>`).childElementCount !== 1)) {
        throw new Error(`Each part of ${this.constructor.name} must render a single element.`);
      }
      return markup.join("");
    }
  };

const sheetClasses = new Map();

export const DocumentSheetConfig = {
  registerSheet(documentClass, scope, Sheet, { types }) {
    for (const type of types) sheetClasses.set(type, Sheet);
  },
};

export function sheetFor(document) {
  const Sheet = sheetClasses.get(document.type);
  return Sheet ? new Sheet({ document }) : null;
}
