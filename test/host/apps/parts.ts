// Windows made of Handlebars parts, each of which can be drawn again by itself.
import { toElement } from "../foundry/html.ts";
import { loadTemplates, renderTemplate } from "../foundry/templates.ts";

export const HandlebarsApplicationMixin = (Base) =>
  class HandlebarsApplication extends Base {
    _configureRenderOptions(options) {
      options.parts ??= Object.keys(this.constructor.PARTS);
    }

    async _preparePartContext(partId, context) {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        const { template, templates = [], classes = [] } = this.constructor.PARTS[id];
        await loadTemplates(templates);
        const markup = await renderTemplate(template, await this._preparePartContext(id, context, options));
        const { children } = toElement(`<div>${markup}</div>`);
        if (children.length !== 1) throw new Error(`The template part "${id}" must render a single element.`);
        rendered[id] = children[0];
        rendered[id].dataset.applicationPart = id;
        rendered[id].classList.add(...classes);
      }
      return rendered;
    }

    _replaceHTML(rendered, content, options) {
      for (const [id, part] of Object.entries(rendered)) {
        const prior = content.querySelector(`[data-application-part="${id}"]`);
        if (prior) replacePart(prior, part, this.constructor.PARTS[id].scrollable);
        else content.append(part);
        this._attachPartListeners(id, part, options);
      }
    }

    _attachPartListeners() {}
  };

/** Keeps the scroll positions, and the focus if its element has an id or a name. The caret is lost, as in Foundry. */
function replacePart(prior, part, scrollable = []) {
  const find = (root, selector) => (selector ? root.querySelector(selector) : root);
  const positions = scrollable.map((selector) => [find(part, selector), find(prior, selector)?.scrollTop]);
  const { id, name, tagName } = prior.querySelector(":focus") ?? {};
  prior.replaceWith(part);
  if (id || name) part.querySelector(id ? `[id="${id}"]` : `${tagName}[name="${name}"]`)?.focus();
  for (const [element, top] of positions) if (element && top) element.scrollTop = top;
}
