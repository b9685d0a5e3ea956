import { getProperty, setProperty } from "../common/objects.ts";
import { Collection } from "./collection.ts";

const ALWAYS_INDEXED = ["_id", "name", "img", "type", "folder", "sort"];

/** A read-only compendium. */
export class Pack {
  index = new Collection();
  #sources;
  #loaded = new Map();

  constructor(moduleId, metadata, { documents, folders }) {
    this.collection = `${moduleId}.${metadata.name}`;
    this.metadata = { ...metadata, id: this.collection, packageName: moduleId, packageType: "module" };
    this.documentName = metadata.type;
    this.folders = new Collection(folders.map((folder) => [folder._id, { ...folder, id: folder._id }]));
    this.#sources = new Map(documents.map((source) => [source._id, source]));
    for (const id of this.#sources.keys()) {
      this.index.set(id, { uuid: `Compendium.${this.collection}.${this.documentName}.${id}` });
    }
    this.#addToIndex(ALWAYS_INDEXED);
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
