import { Document } from "./document.ts";

export class Item extends Document {
  static documentName = "Item";

  get actor() {
    return this.parent;
  }

  prepareData() {
    const Model = CONFIG.Item.dataModels[this.type];
    if (!Model) return;
    this.system = new Model(this.system, { parent: this });
    this.system.prepareDerivedData();
  }
}
