import { html, raw, toElement } from "../foundry/html.ts";
import { ApplicationV2 } from "./application.ts";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", tag: "dialog", classes: ["dialog"], content: "" };

  /** Resolves to the pressed button's result, or to null if the dialog is dismissed. */
  static wait({ render, close, ...options }) {
    return new Promise((resolve, reject) => {
      const dialog = new this({ ...options, submit: resolve });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => resolve(close?.(event, dialog) ?? null));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }) {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", callback: () => false, default: true, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...answers, ...buttons] });
  }

  _renderHTML() {
    const { content, buttons } = this.options;
    const button = ({ action, label, icon, default: isDefault }) => html`
      <button type="submit" data-action="${action}" ${isDefault && "autofocus"}>
        ${icon && html`<i class="${icon}"></i>`} <span>${game.i18n.localize(label)}</span>
      </button>
    `;
    return toElement(html`
      <form class="dialog-form standard-form">
        <div class="dialog-content standard-form">${raw(content.innerHTML ?? content)}</div>
        <footer class="form-footer">${buttons.map(button)}</footer>
      </form>
    `);
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  _onFirstRender() {
    this.element[this.options.modal ? "showModal" : "show"]();
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && void this.close());
  }

  async _onClickAction(event, target) {
    const button = this.options.buttons.find(({ action }) => action === target.dataset.action);
    if (!button) return;
    event.preventDefault();
    await this.options.submit?.((await button.callback?.(event, target, this)) ?? button.action, this);
    await this.close();
  }
}
