import { Roll } from "./dice.ts";
import { Document } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { html, raw, toElement } from "./html.ts";

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static getSpeaker({ actor, alias } = {}) {
    const token = actor?.token ?? actor?.getActiveTokens(true, true)[0];
    const name = alias ?? token?.name ?? actor?.name ?? game.user.name;
    return { scene: token?.parent.id ?? null, token: token?.id ?? null, actor: actor?.id ?? null, alias: name };
  }

  static getWhisperRecipients(name) {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  get alias() {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  /** Everyone learns that a private roll was made, though not its result. */
  get visible() {
    return this.isRoll || !this.whisper.length || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible() {
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  getUserLevel(user) {
    return user.isGM || user === this.author ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER : 0;
  }

  prepareData() {
    this.author = game.users.get(this.author) ?? null;
    this.rolls = this.rolls.map((roll) => Roll.fromData(roll));
  }

  _preCreate(data, { rollMode }) {
    const gms = ChatMessage.getWhisperRecipients("GM");
    const whisper = { publicroll: [], gmroll: gms, blindroll: gms, selfroll: [game.user] }[rollMode] ?? this.whisper;
    this.updateSource({
      author: data.author ?? game.userId,
      timestamp: Date.now(),
      whisper: whisper.map((user) => user.id ?? user),
      blind: this.blind || rollMode === "blindroll",
    });
  }

  _onCreate() {
    void ui.chat.postOne(this);
  }

  _onUpdate() {
    void ui.chat.updateMessage(this);
  }

  _onDelete() {
    void ui.chat.deleteMessage(this.id);
  }

  async renderHTML() {
    const shown = this.isContentVisible;
    const recipients = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
    const classes = ["chat-message message flexcol", recipients && "whisper", this.blind && "blind"].filter(Boolean);
    const element = toElement(html`
      <li class="${classes.join(" ")}" data-message-id="${this.id}">
        <header class="message-header flexrow">
          <h4 class="message-sender">${shown ? this.alias : this.author?.name}</h4>
          ${shown && recipients && html`<span class="whisper-to">To: ${recipients}</span>`}
          ${this.flavor && html`<span class="flavor-text">${shown ? raw(this.flavor) : "A private roll"}</span>`}
        </header>
        <div class="message-content">${shown ? [raw(this.content), this.rolls.map(rollMarkup)] : "???"}</div>
      </li>
    `);
    Hooks.callAll("renderChatMessageHTML", this, element, { message: this.toObject() });
    return element;
  }
}

const rollMarkup = ({ formula, total }) =>
  html`<div class="dice-roll"><span class="dice-formula">${formula}</span><b class="dice-total">${total}</b></div>`;
