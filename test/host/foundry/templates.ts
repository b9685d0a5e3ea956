import Handlebars from "handlebars";
import { html } from "./html.ts";

let readTemplate;

export function setTemplateReader(reader) {
  readTemplate = reader;
  globalThis.Handlebars = Handlebars;
}

Handlebars.registerHelper({
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
  concat: (...values) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  disabled: (value) => (value ? "disabled" : ""),
  checked: (value) => (value ? "checked" : ""),
  localize: (key, { hash }) =>
    Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
  selectOptions(choices, { hash: { selected, blank, localize } }) {
    const entries = Array.isArray(choices)
      ? choices.map(({ value, label }) => [value, label])
      : Object.entries(choices);
    if (blank !== undefined) entries.unshift(["", blank]);
    const option = ([value, label]) => {
      const text = localize ? game.i18n.localize(label) : label;
      return html`<option value="${value}" ${String(value) === String(selected) && "selected"}>${text}</option>`;
    };
    return new Handlebars.SafeString(entries.map(option).join(""));
  },
});

/** As in Foundry, a loaded template is also a partial, under its path or the given id. */
export async function getTemplate(path, id = path) {
  if (!(id in Handlebars.partials)) Handlebars.registerPartial(id, Handlebars.compile(await readTemplate(path)));
  return Handlebars.partials[id];
}

export function loadTemplates(paths) {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data) {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
