// What all documents share. `_source` is the stored data; the other fields are prepared from it after every write.
import { sheetFor } from "../apps/sheets.ts";
import { applyChanges, deepClone, expandObject, getProperty } from "../common/objects.ts";
import { LEVELS, ownershipLevel } from "../common/ownership.ts";
import { EMBEDDED, isField, toSource } from "../common/schemas.ts";
import { Collection } from "./collection.ts";
import { createDocuments, deleteDocuments, updateDocuments } from "./writes.ts";

export class Document {
  /** The open windows that show this document. */
  apps = {};

  /** With `stored`, the data is already complete and is adopted rather than copied. */
  constructor(data, { parent = null, pack = null, stored = false } = {}) {
    Object.assign(this, { parent, pack, _source: stored ? data : toSource(this.documentName, data) });
    this.reset();
  }

  static get implementation() {
    return CONFIG[this.documentName].documentClass;
  }

  static canUserCreate(user) {
    return user.isGM;
  }

  static async create(data, options) {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data, options) {
    return createDocuments(this.documentName, data, options);
  }

  static updateDocuments(updates, options) {
    return updateDocuments(this.documentName, updates, options);
  }

  static deleteDocuments(ids, options) {
    return deleteDocuments(this.documentName, ids, options);
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get id() {
    return this._source._id;
  }

  get uuid() {
    const holder = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [holder, this.documentName, this.id].filter(Boolean).join(".");
  }

  get sheet() {
    return (this._sheet ??= sheetFor(this));
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  getUserLevel(user) {
    return this.parent ? this.parent.getUserLevel(user) : ownershipLevel(user, this);
  }

  testUserPermission(user, level) {
    return this.getUserLevel(user) >= (LEVELS[level] ?? level);
  }

  reset() {
    const embedded = EMBEDDED[this.documentName] ?? {};
    const childFields = Object.values(embedded);
    for (const [key, value] of Object.entries(this._source)) {
      if (isField(this.documentName, key) && !childFields.includes(key)) this[key] = deepClone(value);
    }
    for (const [type, field] of Object.entries(embedded)) this.#syncChildren(type, field);
    this.prepareData?.();
  }

  #syncChildren(type, field) {
    const children = (this[field] ??= new Collection());
    const previous = new Map(children.entries());
    children.clear();
    for (const source of this._source[field]) {
      const child = previous.get(source._id) ?? new CONFIG[type].documentClass(source, { parent: this, stored: true });
      if (child._source !== source) Object.assign(child, { _source: source }).reset();
      children.set(source._id, child);
    }
  }

  toObject() {
    return deepClone(this._source);
  }

  toJSON() {
    return this._source;
  }

  clone(changes = {}) {
    const source = applyChanges(this.toObject(), expandObject(changes));
    return new this.constructor(source, { parent: this.parent, stored: true });
  }

  updateSource(changes) {
    applyChanges(this._source, expandObject(changes));
    this.reset();
  }

  async update(changes, options) {
    const updates = [{ ...changes, _id: this.id }];
    return (await updateDocuments(this.documentName, updates, { ...options, parent: this.parent }))[0];
  }

  async delete(options) {
    return (await deleteDocuments(this.documentName, [this.id], { ...options, parent: this.parent }))[0];
  }

  createEmbeddedDocuments(type, data, options) {
    return createDocuments(type, data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(type, updates, options) {
    return updateDocuments(type, updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(type, ids, options) {
    return deleteDocuments(type, ids, { ...options, parent: this });
  }

  getFlag(scope, key) {
    return getProperty(this.flags[scope], key);
  }

  setFlag(scope, key, value) {
    return this.update({ [`flags.${scope}.${key}`]: value });
  }
}
