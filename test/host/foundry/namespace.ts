// The `foundry` global: everything of it that the stand-in has.
import * as objects from "../common/objects.ts";
import { ApplicationV2, DocumentSheetConfig, HandlebarsApplicationMixin, ItemSheetV2 } from "./applications.ts";
import { Die } from "./dice.ts";
import { escapeHTML } from "./html.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./templates.ts";

const { deepClone, expandObject, flattenObject, getProperty, isEmpty, mergeObject, randomID, setProperty } = objects;

function debounce(callback, delay) {
  let timer;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

class ObjectField {
  initial = {};
}

export const foundry = {
  applications: {
    api: { ApplicationV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    sheets: { ItemSheetV2 },
    ux: { TextEditor: { implementation: { enrichHTML: async (content) => content ?? "" } } },
  },
  data: { fields: { ObjectField } },
  dice: { terms: { Die } },
  utils: {
    debounce,
    deepClone,
    escapeHTML,
    expandObject,
    flattenObject,
    getProperty,
    isEmpty,
    mergeObject,
    randomID,
    setProperty,
  },
};
