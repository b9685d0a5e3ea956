// A seat is one client in an iframe, under a bar that can reload it, disconnect it, or log in as someone else.
import { html, toElement } from "../../host/foundry/html.ts";

export class Seat {
  #server;
  #connection;

  /** `users` are those who may sit here. */
  constructor(name, users, server) {
    this.name = name;
    this.#server = server;
    this.element = toElement(html`
      <section class="seat" data-seat="${name}">
        <header>
          <span class="presence"></span>
          <select aria-label="User" ${users.length === 1 && "disabled"}>
            ${users.map((user) => html`<option value="${user._id}">${user.name}</option>`)}
          </select>
          <button type="button" data-action="reload"><i class="fa-solid fa-rotate-right"></i> Reload</button>
          <button type="button" data-action="leave"><i class="fa-solid fa-plug"></i> Disconnect</button>
          <button type="button" data-action="join"><i class="fa-solid fa-plug"></i> Connect</button>
        </header>
        <p class="away">Disconnected. The others play on, and what needs this user waits for them.</p>
      </section>
    `);
    this.select = this.element.querySelector("select");
    this.select.addEventListener("change", () => this.join());
    this.element.addEventListener("click", ({ target }) => {
      const action = target.closest("button")?.dataset.action;
      if (action === "leave") this.leave();
      else if (action) void this.join();
    });
  }

  get userId() {
    return this.select.value;
  }

  /** Loads a fresh client, and resolves when it is ready. */
  join() {
    this.leave();
    this.frame = toElement(html`<iframe name="${this.name}" title="${this.name}" src="client.html"></iframe>`);
    // The client finds its seat through `frameElement`.
    this.frame.seat = this;
    this.element.append(this.frame);
    this.ready = new Promise((resolve, reject) => Object.assign(this, { started: resolve, failed: reject }));
    return this.ready;
  }

  leave() {
    this.#connection?.close();
    this.frame?.remove();
    this.frame = null;
  }

  connect(receive) {
    return (this.#connection = this.#server.connect(this.userId, receive, this.name));
  }
}
