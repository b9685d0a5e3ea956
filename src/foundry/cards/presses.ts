// Turns clicks and changes within an element into actions.
import { showError } from "../text.ts";
import type { Actions, Press } from "./actions.ts";

/** The nearest attribute of each name wins. */
function dataAround(control: HTMLElement, root: Element): Press["data"] {
  const outer = control === root || !control.parentElement ? {} : dataAround(control.parentElement, root);
  return { ...outer, ...control.dataset };
}

function fieldsAround(control: Element): Press["fields"] {
  const fields = [...(control.closest("[data-form]")?.querySelectorAll<HTMLInputElement>("[name]") ?? [])];
  const filled = fields.filter(({ type, checked }) => type !== "checkbox" || checked);
  return Object.fromEntries(filled.map(({ name, value }) => [name, value]));
}

async function act(event: Event, root: Element, actions: Actions): Promise<void> {
  const selector = event.type === "click" ? "button[data-action]" : ":is(input, select)[data-action]";
  const control = (event.target as Element).closest<HTMLButtonElement>(selector);
  const action = actions[control?.dataset.action ?? ""];
  if (!control || !action) return;
  event.stopPropagation();
  // Not `disabled`, which would cost the control the keyboard's focus.
  if (control.ariaBusy === "true") return;
  control.ariaBusy = "true";
  try {
    await action({ data: dataAround(control, root), value: control.value, fields: fieldsAround(control) });
  } finally {
    control.ariaBusy = null;
  }
}

export function listenForPresses(root: Element, actions: Actions): void {
  for (const type of ["click", "change"])
    root.addEventListener(type, (event) => void act(event, root, actions).catch(showError));
}
