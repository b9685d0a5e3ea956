import Handlebars from "handlebars";

let readTemplate;

export function setTemplateReader(reader) {
  readTemplate = reader;
  globalThis.Handlebars = Handlebars;
}

Handlebars.registerHelper({
  eq: (a, b) => a === b,
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
  localize: (key, { hash }) =>
    Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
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
