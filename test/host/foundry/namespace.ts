// The `foundry` global: everything of it that the stand-in has.
import { ApplicationV2, instances } from "../apps/application.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { FilePicker } from "../apps/file-picker.ts";
import { createCheckboxInput, createFormGroup, FormDataExtended } from "../apps/forms.ts";
import { HandlebarsApplicationMixin } from "../apps/parts.ts";
import { ActorSheetV2, DocumentSheetConfig, DocumentSheetV2, ItemSheetV2 } from "../apps/sheets.ts";
import * as objects from "../common/objects.ts";
import { DataModel, fields } from "./data-model.ts";
import { Die } from "./dice.ts";
import { escapeHTML } from "./html.ts";
import { TextEditor } from "./text-editor.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./templates.ts";

const { deepClone, expandObject, flattenObject, getProperty, isEmpty, mergeObject, randomID, setProperty } = objects;

function debounce(callback, delay) {
  let timer;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

function saveDataToFile(data, type, download) {
  Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([data], { type })),
    download,
  }).click();
}

export const foundry = {
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig, FilePicker },
    fields: { createCheckboxInput, createFormGroup },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: { FormDataExtended, TextEditor },
  },
  data: { fields, regionBehaviors: { RegionBehaviorType: DataModel } },
  dice: { terms: { Die } },
  utils: {
    debounce,
    deepClone,
    escapeHTML,
    expandObject,
    flattenObject,
    getProperty,
    hasProperty: (object, path) => getProperty(object, path) !== undefined,
    isEmpty,
    mergeObject,
    randomID,
    saveDataToFile,
    setProperty,
  },
};
