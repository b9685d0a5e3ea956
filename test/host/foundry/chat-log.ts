import { toElement } from "./html.ts";

const FIRST_BATCH = 100;

/** `ui.chat`. Its element stays out of the page unless the sandbox puts it there. */
export class ChatLog {
  element = toElement('<ol class="chat-log"></ol>');
  #rendered = new Map();
  #queue = Promise.resolve();

  async render() {
    await Promise.all(game.messages.contents.slice(-FIRST_BATCH).map((message) => this.postOne(message)));
  }

  postOne(message) {
    return this.updateMessage(message);
  }

  updateMessage(message) {
    return this.#inTurn(async () => {
      if (!message.visible || !game.messages.has(message.id)) return this.#remove(message.id);
      const element = await message.renderHTML();
      if (this.#rendered.has(message.id)) this.#rendered.get(message.id).replaceWith(element);
      else this.element.insertBefore(element, this.#elementAfter(message));
      this.#rendered.set(message.id, element);
    });
  }

  deleteMessage(id) {
    return this.#inTurn(() => this.#remove(id));
  }

  /** A whisper that is opened to this user later takes its original place in the log. */
  #elementAfter(message) {
    const messages = game.messages.contents;
    const next = messages.slice(messages.lastIndexOf(message) + 1).find(({ id }) => this.#rendered.has(id));
    return next ? this.#rendered.get(next.id) : null;
  }

  #remove(id) {
    this.#rendered.get(id)?.remove();
    this.#rendered.delete(id);
  }

  #inTurn(task) {
    return (this.#queue = this.#queue.then(task).catch((error) => console.error(error)));
  }
}
