// Draws a card into its message, for this user.
import { showError } from "../text.ts";
import { ACTIONS } from "./actions.ts";
import { type Card, cardOf } from "./card.ts";
import { cardView } from "./view.ts";

const TEMPLATES = "modules/sickbed/templates/cards";
const PARTIALS = ["button", "controls", "group"];

let template: Handlebars.TemplateDelegate | undefined;

/** The nearest attribute of each name wins. */
function dataAround(control: HTMLElement, root: Element): Record<string, string | undefined> {
  const outer = control === root || !control.parentElement ? {} : dataAround(control.parentElement, root);
  return { ...outer, ...control.dataset };
}

async function act(event: Event, id: string, card: Card): Promise<void> {
  const control = (event.target as Element).closest<HTMLButtonElement>(
    event.type === "click" ? "button[data-action]" : "[data-action]",
  );
  const action = ACTIONS[control?.dataset.action ?? ""];
  if (!control || !action || control.disabled) return;
  event.stopPropagation();
  control.disabled = true;
  try {
    await action({ id, card, data: dataAround(control, event.currentTarget as Element), value: control.value });
  } finally {
    control.disabled = false;
  }
}

function draw(id: string, card: Card, html: HTMLElement): void {
  const content = html.querySelector(".message-content");
  if (!content || !template) return;
  content.innerHTML = template(cardView(id, card));
  for (const type of ["click", "change"])
    content.addEventListener(type, (event) => void act(event, id, card).catch(showError));
}

export function registerCards(): void {
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  const partials = loadTemplates(
    Object.fromEntries(PARTIALS.map((name) => [`sickbed.${name}`, `${TEMPLATES}/${name}.hbs`])),
  );
  const loaded = Promise.all([getTemplate(`${TEMPLATES}/card.hbs`), partials]).then(([card]) => (template = card));

  Hooks.on("renderChatMessageHTML", (message, html) => {
    const card = cardOf(message);
    if (!card) return;
    // The list of recipients would tell a player who else is ill.
    if (!game.user.isGM) html.querySelector(".whisper-to")?.remove();
    const drawCard = (): void => draw(message.id ?? "", card, html);
    if (template) drawCard();
    else loaded.then(drawCard).catch(showError);
  });
}
