import { LEVELS, ownershipLevel } from "../common/ownership.ts";
import { ActiveEffect, applyEffects } from "./active-effect.ts";
import { canvas } from "./canvas.ts";
import { Document } from "./document.ts";

export class Actor extends Document {
  static documentName = "Actor";

  /** The unlinked tokens that inherit from this actor. Each adds itself. */
  dependentTokens = new Set();

  get isToken() {
    return Boolean(this.parent);
  }

  get token() {
    return this.parent;
  }

  get appliedEffects() {
    return this.effects.filter((effect) => effect.active);
  }

  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  getUserLevel(user) {
    return ownershipLevel(user, this);
  }

  reset() {
    super.reset();
    // The first reset runs in the constructor, before the field exists.
    for (const token of this.dependentTokens ?? []) token.reset();
  }

  applyActiveEffects() {
    this.statuses = new Set(this.appliedEffects.flatMap((effect) => [...effect.statuses]));
    applyEffects(this, this.appliedEffects);
  }

  _preCreate() {
    this._source.ownership[game.userId] ??= LEVELS.OWNER;
  }

  /** Linked and unlinked, on every scene. */
  getDependentTokens() {
    return this.isToken
      ? [this.token]
      : game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === this.id));
  }

  getActiveTokens(linkedOnly = false, asDocuments = false) {
    const isMine = (token) =>
      this.isToken ? token === this.token : token.actorId === this.id && (token.actorLink || !linkedOnly);
    return (canvas.scene?.tokens.filter(isMine) ?? []).map((token) => (asDocuments ? token : token.object));
  }

  async getTokenDocument(data = {}) {
    const token = { name: this.name, texture: { src: this.img }, ...this.prototypeToken, actorId: this.id, ...data };
    return new CONFIG.Token.documentClass(token);
  }

  async toggleStatusEffect(status, { active, overlay } = {}) {
    const data = ActiveEffect.statusData(status);
    const existing = this.effects.get(data._id);
    if (existing && active) return true;
    if (existing) return existing.delete().then(() => false);
    if (active === false) return undefined;
    return ActiveEffect.create(
      { ...data, flags: overlay ? { core: { overlay } } : {} },
      { parent: this, keepId: true },
    );
  }
}
