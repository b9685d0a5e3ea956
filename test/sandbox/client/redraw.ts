const DOCUMENT_HOOKS = ["create", "update", "delete"].flatMap((action) =>
  ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant"].map((type) => action + type),
);

/** Draws now, and again in the frame after anything on the table changes. */
export function keepDrawn(element, markup, afterDrawing) {
  let drawn;
  let scheduled = false;
  const draw = () => {
    scheduled = false;
    // Replacing unchanged elements would cut short a drag, a hover or a double click.
    const next = String(markup());
    if (next === drawn) return;
    element.innerHTML = drawn = next;
    afterDrawing?.();
  };
  for (const hook of [...DOCUMENT_HOOKS, "controlToken", "targetToken", "canvasReady", "updateWorldTime"]) {
    Hooks.on(hook, () => {
      if (!scheduled) requestAnimationFrame(draw);
      scheduled = true;
    });
  }
  draw();
}

/** Calls `actions[name](button, event)` for a click on a descendant with `data-do="name"`. */
export function onClick(element, actions) {
  element.addEventListener("click", (event) => {
    const button = event.target.closest("[data-do]");
    if (button) actions[button.dataset.do]?.(button, event);
  });
}
