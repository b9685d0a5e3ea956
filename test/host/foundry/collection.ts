import { mergeObject } from "../common/objects.ts";

/** A Map that iterates over its values and has an array's searches. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  find(test) {
    return this.contents.find(test);
  }

  filter(test) {
    return this.contents.filter(test);
  }

  map(transform) {
    return this.contents.map(transform);
  }

  some(test) {
    return this.contents.some(test);
  }

  getName(name) {
    return this.find((document) => document.name === name);
  }
}

/** All the world's documents of one type. */
export class WorldCollection extends Collection {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  fromCompendium(document) {
    return { ...document.toObject(), _id: null, folder: null, _stats: { compendiumSource: document.uuid } };
  }

  async importFromCompendium(pack, id, changes = {}) {
    return this.documentClass.create(mergeObject(this.fromCompendium(await pack.getDocument(id)), changes));
  }
}
