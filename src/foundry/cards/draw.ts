// Draws a card into its message, for this user.
import { ACTIONS } from "./actions.ts";
import type { Card } from "./card.ts";
import { listenForPresses } from "./presses.ts";
import { cardView } from "./view.ts";

const TEMPLATES = "modules/sickbed/templates/cards";
const PARTIALS = ["button", "care", "controls", "group", "question"];

const { getTemplate, loadTemplates } = foundry.applications.handlebars;
const [template] = await Promise.all([
  getTemplate(`${TEMPLATES}/card.hbs`),
  loadTemplates(Object.fromEntries(PARTIALS.map((name) => [`sickbed.${name}`, `${TEMPLATES}/${name}.hbs`]))),
]);

export function drawCard(id: string, card: Card, content: Element): void {
  content.innerHTML = template({ id, ...cardView(id, card) });
  listenForPresses(content, ACTIONS);
}
