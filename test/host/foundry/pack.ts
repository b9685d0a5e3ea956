import { getProperty, setProperty } from "../common/objects.ts";
import { Collection } from "./collection.ts";
import { Hooks } from "./hooks.ts";

const ALWAYS_INDEXED = ["_id", "name", "img", "type", "folder", "sort"];

/** A read-only compendium. */
export class Pack {
  index = new Collection();
  #sources;
  #loaded = new Map();

  constructor(packageName, metadata, { documents, folders = [] }) {
    const packageType = packageName === "dnd5e" ? "system" : "module";
    this.collection = `${packageName}.${metadata.name}`;
    this.metadata = { ...metadata, id: this.collection, packageName, packageType };
    this.documentName = metadata.type;
    this.folders = new Collection(folders.map((folder) => [folder._id, { ...folder, id: folder._id }]));
    this.#sources = new Map(documents.map((source) => [source._id, source]));
    for (const { _id } of documents) {
      this.index.set(_id, { uuid: `Compendium.${this.collection}.${this.documentName}.${_id}` });
    }
    this.#addToIndex(ALWAYS_INDEXED);
  }

  get title() {
    return this.metadata.label;
  }

  get visible() {
    return game.user.isGM || this.metadata.ownership?.PLAYER !== "NONE";
  }

  /** There is no window for a pack. The sandbox points to its list instead. */
  render() {
    Hooks.callAll("renderCompendium", this);
  }

  async getIndex({ fields = [] } = {}) {
    this.#addToIndex(fields);
    return this.index;
  }

  async getDocument(id) {
    const source = this.#sources.get(id);
    if (source && !this.#loaded.has(id)) {
      this.#loaded.set(id, new CONFIG[this.documentName].documentClass(source, { pack: this.collection }));
    }
    return this.#loaded.get(id);
  }

  getDocuments() {
    return Promise.all([...this.#sources.keys()].map((id) => this.getDocument(id)));
  }

  peek(id) {
    return this.#loaded.get(id) ?? this.index.get(id);
  }

  #addToIndex(fields) {
    for (const [id, entry] of this.index.entries()) {
      for (const field of fields) setProperty(entry, field, getProperty(this.#sources.get(id), field));
    }
  }
}
