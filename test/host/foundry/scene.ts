import { ownershipLevel } from "../common/ownership.ts";
import { canvas, Token } from "./canvas.ts";
import { store } from "./connection.ts";
import { Document } from "./document.ts";

export class Scene extends Document {
  static documentName = "Scene";

  prepareData() {
    const { size, distance } = this.grid;
    // A square grid on which a diagonal step costs one square, as in dnd5e by default.
    this.grid.measurePath = ([from, to]) => {
      const steps = (axis) => Math.abs(Math.floor(to[axis] / size) - Math.floor(from[axis] / size));
      return { distance: Math.max(steps("x"), steps("y")) * distance };
    };
  }

  async view() {
    canvas.draw(this);
    return this;
  }

  async activate() {
    await Scene.updateDocuments(game.scenes.map((scene) => ({ _id: scene.id, active: scene === this })));
    return this;
  }

  _onCreate() {
    if (this.active) canvas.draw(this);
  }

  _onUpdate({ active }) {
    if (active) canvas.draw(this);
  }

  _onDelete() {
    if (canvas.scene === this) canvas.draw(null);
    for (const token of this.tokens) token._onDelete();
  }
}

export class TokenDocument extends Document {
  static documentName = "Token";

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor() {
    return this.actorLink || !this.baseActor ? this.baseActor : this._syntheticActor;
  }

  /** The token on the canvas. It exists only while its scene is in view. */
  get object() {
    return this.parent === canvas.scene ? (this._object ??= new Token(this)) : null;
  }

  getUserLevel(user) {
    return ownershipLevel(user, this.actor ?? {});
  }

  prepareData() {
    if (this.actorLink || !this.baseActor) return;
    if (this.id) this.baseActor.dependentTokens.add(this);
    const source = store.tokenActor(this._source);
    if (this._syntheticActor) Object.assign(this._syntheticActor, { _source: source }).reset();
    else this._syntheticActor = new CONFIG.Actor.documentClass(source, { parent: this, stored: true });
  }

  get regions() {
    return new Set(this.parent.regions.filter((region) => region.holds(this)));
  }

  _preUpdate(changes, options) {
    if ("x" in changes || "y" in changes) options._priorRegions = [...this.regions].map(({ id }) => id);
  }

  _onCreate() {
    this._onUpdate({}, { _priorRegions: [] });
  }

  /** Only the end of a move counts, not its path. */
  _onUpdate(changes, { _priorRegions: prior }) {
    for (const region of prior ? this.regions : []) if (!prior.includes(region.id)) region.trigger("tokenEnter", this);
  }

  _onDelete() {
    this.baseActor?.dependentTokens.delete(this);
    game.user.targets.delete(this._object);
  }
}
