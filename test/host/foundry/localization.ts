import { getProperty } from "../common/objects.ts";

export class Localization {
  lang = "en";
  translations = {};
  #ownPrefix;

  /** Keys that start with `ownPrefix` are the module's, and must have a translation. */
  constructor(ownPrefix) {
    this.#ownPrefix = ownPrefix;
  }

  has(key) {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key = "") {
    if (this.has(key)) return getProperty(this.translations, key);
    if (key.startsWith(this.#ownPrefix)) console.error(`The translation of ${key} is missing.`);
    return key;
  }

  format(key, data = {}) {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name) => {
      // Foundry would print "undefined" to the user.
      if (data[name] === undefined) console.error(`${key} was given no value for {${name}}.`);
      return data[name];
    });
  }

  getListFormatter({ style = "long", type = "conjunction" } = {}) {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
