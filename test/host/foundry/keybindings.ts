/** Runs each action's default keys. Nobody can rebind them. */
export class Keybindings {
  actions = new Map();

  constructor() {
    document.addEventListener("keydown", (event) => this.#onKeyDown(event));
  }

  register(namespace, name, action) {
    if (game.ready) throw new Error("Keybindings must be registered during init.");
    this.actions.set(`${namespace}.${name}`, action);
  }

  #onKeyDown(event) {
    if (event.target.closest?.("input, select, textarea")) return;
    const held = ["Alt", "Control", "Shift"].filter((name) => event.getModifierState(name));
    const isPressed = ({ key, modifiers = [] }) =>
      key === event.code && modifiers.length === held.length && held.every((name) => modifiers.includes(name));
    for (const { editable = [], restricted, onDown } of this.actions.values()) {
      if (editable.some(isPressed) && (!restricted || game.user.isGM) && onDown({ event })) event.preventDefault();
    }
  }
}
