// A window: its frame, the order of its rendering steps, its hooks, its actions and its form.
import { mergeObject } from "../common/objects.ts";
import { Hooks } from "../foundry/hooks.ts";
import { html, toElement } from "../foundry/html.ts";
import { FormDataExtended } from "./forms.ts";

/** The open windows by id. */
export const instances = new Map();
let lastId = 0;

/** The class and its ancestors, nearest first. */
const chainOf = (type) => (type === EventTarget ? [] : [type, ...chainOf(Object.getPrototypeOf(type))]);

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    tag: "div",
    window: { title: "" },
    actions: {},
    form: {},
    position: {},
  };

  #element = null;
  #queue = Promise.resolve();
  #controls = [];

  constructor(options = {}) {
    super();
    const owners = chainOf(this.constructor).filter((type) => Object.hasOwn(type, "DEFAULT_OPTIONS"));
    const layers = [...owners.reverse().map((type) => type.DEFAULT_OPTIONS), options];
    const joined = (pick) => [...new Set(layers.flatMap((layer) => pick(layer) ?? []))];
    this.options = layers.reduce((merged, layer) => mergeObject(merged, layer), {});
    this.options.classes = joined((layer) => layer.classes);
    this.options.window.contentClasses = joined((layer) => layer.window?.contentClasses);
    this.options.window.controls = joined((layer) => layer.window?.controls);
    this.id = this.options.id.replace("{id}", ++lastId);
  }

  get element() {
    return this.#element;
  }

  get form() {
    return this.options.tag === "form" ? this.#element : null;
  }

  get title() {
    return game.i18n.localize(this.options.window.title);
  }

  get rendered() {
    return Boolean(this.#element);
  }

  render(given = {}) {
    return this.#inTurn(async () => {
      const options = { ...(given === true ? { force: true } : given), isFirstRender: !this.rendered };
      if (options.isFirstRender && !options.force) return;
      this._configureRenderOptions?.(options);
      const context = await this._prepareContext(options);
      await this._preRender(context, options);
      const result = await this._renderHTML(context, options);
      if (options.isFirstRender) this.#open();
      // Foundry leaves the title alone on later renders, unless it is given one.
      const title = options.window?.title ?? (options.isFirstRender && this.title);
      if (title) this.#element.querySelector(".window-title").textContent = title;
      this._replaceHTML(result, this.#element.querySelector(".window-content"), options);
      if (options.isFirstRender) await this._onFirstRender(context, options);
      await this._onRender(context, options);
      this.#announce("render", this.#element, context, options);
    });
  }

  close(options = {}) {
    return this.#inTurn(() => {
      if (!this.rendered) return;
      this.#element.remove();
      this.#element = null;
      instances.delete(this.id);
      this._onClose(options);
      this.#announce("close");
    });
  }

  bringToFront() {
    this.#element?.dispatchEvent(new CustomEvent("raise", { bubbles: true }));
  }

  async _prepareContext() {
    return {};
  }

  async _preRender() {}

  _replaceHTML(result, content) {
    content.innerHTML = result;
  }

  async _onFirstRender() {}

  async _onRender() {}

  _onClose() {}

  #inTurn(task) {
    const result = this.#queue.then(task).then(() => this);
    this.#queue = result.catch(() => {});
    return result;
  }

  #callHooks(prefix, ...details) {
    for (const { name } of chainOf(this.constructor)) Hooks.callAll(prefix + name, this, ...details);
  }

  #announce(type, ...details) {
    this.#callHooks(type, ...details);
    this.dispatchEvent(new Event(type));
  }

  #open() {
    const { tag, classes, position, window } = this.options;
    const controls = [...window.controls];
    this.#callHooks("getHeaderControls", controls);
    this.#controls = controls.filter(({ visible = true }) => (visible.call ? visible.call(this) : visible));

    const frame = Object.assign(document.createElement(tag), { id: this.id, autocomplete: "off" });
    frame.className = ["application", ...classes].join(" ");
    for (const side of ["width", "height"])
      if (position[side] > 0) frame.style.setProperty(`--${side}`, `${position[side]}px`);
    const buttons = [...this.#controls, { action: "close", icon: "fa-solid fa-xmark", label: "Close" }];
    frame.append(
      toElement(
        html`<header class="window-header">
          <h1 class="window-title"></h1>
          ${buttons.map(headerButton)}
        </header>`,
      ),
      toElement(html`<section class="window-content ${window.contentClasses.join(" ")}"></section>`),
    );
    frame.addEventListener("click", (event) => this.#onClick(event));
    if (tag === "form") frame.addEventListener("submit", (event) => void this.#submit(event));
    instances.get(this.id)?.element.remove();
    instances.set(this.id, this);
    this.#element = document.body.appendChild(frame);
    this.bringToFront();
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    const { action } = target?.dataset ?? {};
    if (!action) return;
    if (action === "close") return void this.close();
    const control = target.matches(".header-control") && this.#controls.find((each) => each.action === action);
    const handler = control?.onClick ?? this.options.actions[action];
    if (handler) (handler.handler ?? handler).call(this, event, target);
    else this._onClickAction?.(event, target);
  }

  async #submit(event) {
    event.preventDefault();
    const { handler, closeOnSubmit } = this.options.form;
    try {
      await handler?.call(this, event, this.form, new FormDataExtended(this.form));
    } catch (error) {
      console.error(error);
      return ui.notifications.error(error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }
}

/** Foundry folds all but the last into a menu. */
function headerButton({ action, icon, label }) {
  const text = game.i18n.localize(label);
  return html`<button type="button" class="header-control" data-action="${action}" title="${text}" aria-label="${text}">
    <i class="${icon}"></i>
  </button>`;
}
