import { Collection } from "../foundry/collection.ts";
import { DataModel } from "../foundry/data-model.ts";
import { Item } from "../foundry/item.ts";
import { Activity } from "./activity.ts";

export class Item5e extends Item {
  get identifier() {
    return (
      this.system.identifier ||
      this.name
        .toLowerCase()
        .replace(/[^\w\s-]/g, "")
        .replace(/\s+/g, "-")
    );
  }

  use(usage, dialog, message) {
    return this.system.activities.contents[0].use(usage, dialog, message);
  }

  prepareData() {
    super.prepareData();
    const { uses } = this.system;
    if (uses) uses.value = Number(uses.max) - uses.spent;
    if (!this.system.activities) return;
    const activities = Object.entries(this.system.activities).map(([id, data]) => [id, new Activity(id, data, this)]);
    this.system.activities = new Collection(activities);
  }

  /** In dnd5e, the part of preparing an item that needs its actor. Here `prepareData` does it all. */
  prepareFinalAttributes() {}

  _preCreate() {
    if (this.type !== "weapon" || this.system.activities.size) return;
    this.updateSource({ "system.activities.dnd5eactivity000": { type: "attack" } });
  }
}

/** The base of a module's item sub-type. */
export class ItemDataModel extends DataModel {
  prepareDerivedData() {}

  prepareDescriptionData() {}

  static mixin() {
    return this;
  }

  static mergeSchema(a, b) {
    return { ...a, ...b };
  }
}
