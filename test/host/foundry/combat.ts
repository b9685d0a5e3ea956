import { Document } from "./document.ts";
import { Hooks } from "./hooks.ts";

export class Combat extends Document {
  static documentName = "Combat";

  get started() {
    return this.round > 0;
  }

  get turns() {
    return this.combatants.contents.sort(
      (a, b) => (b.initiative ?? -99) - (a.initiative ?? -99) || a.id.localeCompare(b.id),
    );
  }

  get combatant() {
    return this.turns[this.turn];
  }

  prepareData() {
    this.scene = game.scenes.get(this.scene) ?? null;
    this.current ??= positionOf(this);
  }

  async startCombat() {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextTurn() {
    if (this.turn + 1 >= this.combatants.size) return this.nextRound();
    await this.update({ turn: this.turn + 1 });
    return this;
  }

  async nextRound() {
    await this.update({ round: this.round + 1, turn: 0 });
    await game.time.advance(CONFIG.time.roundTime);
    return this;
  }

  _onUpdate(changes) {
    if (!("round" in changes || "turn" in changes)) return;
    this.previous = this.current;
    this.current = positionOf(this);
    Hooks.callAll("combatTurnChange", this, this.previous, this.current);
    const token = this.combatant?.token;
    for (const region of token?.regions ?? []) region.trigger("tokenTurnStart", token);
  }
}

function positionOf({ round, turn, combatant }) {
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}

export class Combatant extends Document {
  static documentName = "Combatant";

  get combat() {
    return this.parent;
  }

  get token() {
    return (game.scenes.get(this.sceneId) ?? this.parent.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get name() {
    return (this.token ?? this.actor)?.name;
  }
}
