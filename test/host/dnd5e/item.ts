import { deepClone } from "../common/objects.ts";
import { ChatMessage } from "../foundry/chat-message.ts";
import { Collection } from "../foundry/collection.ts";
import { Hooks } from "../foundry/hooks.ts";
import { html } from "../foundry/html.ts";
import { Item } from "../foundry/item.ts";
import { exhaustionPenalty } from "./prepare.ts";
import { buildD20Roll } from "./rolls.ts";

export class Item5e extends Item {
  get identifier() {
    return this.system.identifier || this.name.toLowerCase().replace(/\W+/g, "-");
  }

  prepareData() {
    super.prepareData();
    if (!this.system.activities) return;
    const activities = Object.entries(this.system.activities).map(([id, data]) => [id, new Activity(id, data, this)]);
    this.system.activities = new Collection(activities);
  }

  _preCreate() {
    if (this.type !== "weapon" || this.system.activities.size) return;
    this.updateSource({ "system.activities.dnd5eactivity000": { type: "attack" } });
  }
}

/** Every attack is a Strength-based melee attack, and nothing is ever consumed. */
class Activity {
  constructor(id, { type }, item) {
    Object.assign(this, { id, type, item, actor: item.actor });
  }

  get #flags() {
    const { id, type, item } = this;
    return { activity: { id, type }, item: { id: item.id, type: item.type, uuid: item.uuid }, targets: [] };
  }

  async use(usage = {}, dialog = {}, message = {}) {
    if (!Hooks.call("dnd5e.preUseActivity", this, usage, dialog, message)) return undefined;
    const data = {
      type: "usage",
      content: String(html`<p>${this.item.name}</p>`),
      speaker: ChatMessage.getSpeaker({ actor: this.actor }),
      flags: { dnd5e: this.#flags },
    };
    const results = { message: message.create === false ? data : await ChatMessage.create(data) };
    Hooks.call("dnd5e.postUseActivity", this, usage, results);
    return results;
  }

  async rollAttack(config = {}, dialog = {}, message = {}) {
    const { abilities, attributes, bonuses } = this.actor.system;
    const rolls = await buildD20Roll({
      subject: this,
      hookNames: ["attack"],
      parts: [abilities.str.mod, attributes.prof, bonuses.mwak.attack, exhaustionPenalty(this.actor)],
      data: {
        flavor: String(html`${this.item.name}: Attack Roll`),
        flags: { dnd5e: { ...this.#flags, roll: { type: "attack" } } },
      },
      config,
      dialog,
      message,
    });
    if (rolls)
      for (const hook of ["dnd5e.rollAttack", "dnd5e.rollAttackV2"]) Hooks.callAll(hook, rolls, { subject: this });
    return rolls;
  }
}

/** The base of a module's item sub-type. It fills in each field's default, and validates nothing. */
export class ItemDataModel {
  constructor(data, { parent }) {
    for (const [key, field] of Object.entries(this.constructor.defineSchema())) this[key] = deepClone(field.initial);
    Object.assign(this, data);
    Object.defineProperty(this, "parent", { value: parent });
  }

  prepareDerivedData() {}

  prepareDescriptionData() {}

  static mixin() {
    return this;
  }

  static defineSchema() {
    return {};
  }

  static mergeSchema(a, b) {
    return { ...a, ...b };
  }
}
