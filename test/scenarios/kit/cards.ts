// Reads and presses Sickbed's cards as the GM sees them.
import { settle } from "./table.ts";

export const cardMessages = () => game.messages.filter((message) => message.flags.sickbed?.card);

export async function card(message = cardMessages().at(-1)) {
  return (await message.renderHTML()).querySelector(".sickbed-card");
}

const rowOf = (element, actor) => (actor ? element.querySelector(`[data-actor="${actor.uuid}"]`) : element);

/** The latest card's text, or that of one patient's row on it. */
export async function cardText(actor) {
  return rowOf(await card(), actor).textContent.replace(/\s+/g, " ");
}

/** The newest control with this label, in that patient's row if one is given. */
export async function control(label, actor) {
  for (const message of cardMessages().toReversed()) {
    const scope = rowOf(await card(message), actor);
    const controls = [...(scope?.querySelectorAll("[data-action]") ?? [])];
    const found = controls.find((each) =>
      [each.getAttribute("aria-label"), each.textContent.trim(), each.dataset.action].includes(label),
    );
    if (found) return found;
  }
}

export async function press(label, actor) {
  const button = await control(label, actor);
  if (!button) throw new Error(`No card has a "${label}" button`);
  button.click();
  await settle();
}

export async function choose(action, value) {
  const field = await control(action);
  field.value = value;
  field.dispatchEvent(new Event("change", { bubbles: true }));
  await settle();
}

/** How many new cards this posts. */
export async function cardsFrom(act) {
  const before = cardMessages().length;
  await act();
  await settle();
  return cardMessages().length - before;
}
