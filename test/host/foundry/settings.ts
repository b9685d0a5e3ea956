// World settings are documents whose id is the setting's key and whose value is JSON text.
import { deepClone } from "../common/objects.ts";
import { store } from "./connection.ts";
import { Document } from "./document.ts";

export class Setting extends Document {
  static documentName = "Setting";

  get key() {
    return this.id;
  }

  _onCreate(options, userId) {
    game.settings.settings.get(this.key)?.onChange?.(JSON.parse(this.value), options, userId);
  }

  _onUpdate(changes, options, userId) {
    this._onCreate(options, userId);
  }
}

export class Settings {
  settings = new Map();
  menus = new Map();

  registerMenu(namespace, key, menu) {
    this.menus.set(`${namespace}.${key}`, menu);
  }

  register(namespace, key, config) {
    this.settings.set(`${namespace}.${key}`, { ...config, namespace, key });
  }

  get(namespace, key) {
    const config = this.#registered(namespace, key);
    const stored = store.get("Setting", `${namespace}.${key}`);
    return stored ? JSON.parse(stored.value) : deepClone(config.default);
  }

  async set(namespace, key, value, options) {
    this.#registered(namespace, key);
    const data = { _id: `${namespace}.${key}`, value: JSON.stringify(value) };
    if (store.get("Setting", data._id)) await Setting.updateDocuments([data], options);
    else await Setting.create(data, { ...options, keepId: true });
    return value;
  }

  #registered(namespace, key) {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`The setting ${namespace}.${key} is not registered.`);
    return config;
  }
}
