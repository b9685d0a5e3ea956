// Regions made of rectangles. As in Foundry, their behaviours hear each event on every client.
import { Document } from "./document.ts";

export class RegionDocument extends Document {
  static documentName = "Region";

  get tokens() {
    return new Set(this.parent.tokens.filter((token) => this.holds(token)));
  }

  /** A token is where its centre is. */
  holds(token) {
    const { size } = this.parent.grid;
    const [left, top] = [token.x + (token.width * size) / 2, token.y + (token.height * size) / 2];
    return this.shapes.some(({ x, y, width, height }) => left >= x && left < x + width && top >= y && top < y + height);
  }

  trigger(name, token) {
    for (const behavior of this.behaviors) behavior.handle(name, token);
  }

  _onCreate() {
    for (const behavior of this.behaviors) behavior._onCreate();
  }
}

export class RegionBehavior extends Document {
  static documentName = "RegionBehavior";

  get region() {
    return this.parent;
  }

  prepareData() {
    const Model = CONFIG.RegionBehavior.dataModels[this.type];
    if (Model) this.system = new Model(this.system, { parent: this });
  }

  handle(name, token) {
    const event = { name, data: { token }, region: this.region };
    if (!this.disabled) this.system.constructor.events?.[name]?.call(this.system, event);
  }

  /** Tokens also enter a behaviour when it becomes active around them. */
  _onCreate() {
    for (const token of this.region.tokens) this.handle("tokenEnter", token);
  }

  _onUpdate({ disabled }) {
    if (disabled === false) this._onCreate();
  }
}
