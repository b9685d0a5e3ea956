// One row for each creature on the map that this user owns.
import { html } from "../../host/foundry/html.ts";
import { dropOnSheet, openActorSheet } from "./actor-sheet.ts";
import { actorAt, exhaust, exhaustionPips, hitPoints, portrait, select } from "./creature.ts";
import { onDrop } from "./drops.ts";
import { keepDrawn, onClick } from "./redraw.ts";

export function mountRoster(element) {
  keepDrawn(element, () => {
    const actors = new Set(canvas.tokens.placeables.map((token) => token.actor).filter((actor) => actor?.isOwner));
    const column = (title, members) =>
      members.length > 0 &&
      html`
        <ul>
          <li class="heading"><span>${title}</span><span>HP</span><span>Exhaustion</span></li>
          ${members.map(row)}
        </ul>
      `;
    const heroes = [...actors].filter(({ type }) => type === "character");
    const others = [...actors].filter(({ type }) => type !== "character");
    return html`${column(game.user.isGM ? "Party" : "Your characters", heroes)}${column("Others", others)}`;
  });
  onClick(element, {
    exhaust,
    select: (button, event) => select(actorAt(button).getActiveTokens()[0], event),
    sheet: (button) => openActorSheet(actorAt(button)),
  });
  onDrop(element, ".creature", (data, { target }) => target.closest(".creature") && dropOnSheet(actorAt(target), data));
}

function row(actor) {
  const controlled = actor.getActiveTokens().some((token) => token.controlled);
  return html`
    <li class="creature ${controlled && "controlled"}" data-actor="${actor.uuid}" data-name="${actor.name}">
      <span class="who">
        <button type="button" data-do="sheet" title="Open the sheet">${portrait(actor)}</button>
        <button type="button" data-do="select" title="Select">${actor.name}</button>
      </span>
      ${hitPoints(actor)}${exhaustionPips(actor)}
    </li>
  `;
}
