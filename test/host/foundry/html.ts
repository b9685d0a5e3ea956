const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);

/** Marks a string as markup, which `html` leaves as it is. */
export const raw = (markup) => ({ markup, toString: () => markup });

/** A template tag that escapes what it interpolates, joins arrays, and drops false, null and undefined. */
export function html(strings, ...values) {
  return raw(strings.reduce((markup, string, index) => markup + toMarkup(values[index - 1]) + string));
}

function toMarkup(value) {
  if (Array.isArray(value)) return value.map(toMarkup).join("");
  if (value === false || value === null || value === undefined) return "";
  return value.markup ?? escapeHTML(value);
}

export function toElement(markup) {
  const template = document.createElement("template");
  template.innerHTML = String(markup).trim();
  return document.importNode(template.content.firstElementChild, true);
}
