import { html } from "../../host/foundry/html.ts";
import { openActorSheet } from "./actor-sheet.ts";
import { effectIcons, portrait, select } from "./creature.ts";
import { onDragStart, onDrop } from "./drops.ts";
import { keepDrawn } from "./redraw.ts";

export function mountMap(element) {
  const tokenAt = (target) => canvas.tokens.get(target.closest(".token")?.dataset.tokenId);
  keepDrawn(
    element,
    () =>
      html`${game.user.isGM && canvas.scene.regions.map(regionMarkup)}${canvas.tokens.placeables.filter((token) => token.visible && token.actor).map(tokenMarkup)}`,
  );

  element.addEventListener("click", (event) => {
    const token = tokenAt(event.target);
    if (!token) canvas.tokens.releaseAll();
    else if (event.detail === 2 && !event.shiftKey && token.actor.isOwner) void openActorSheet(token.actor);
    else select(token, event);
  });

  onDragStart(element, (target) => ({ type: "Move", id: tokenAt(target).id }));
  onDrop(element, ".token", (data, event) => {
    const box = element.getBoundingClientRect();
    const { width, height, grid } = canvas.scene;
    const x = ((event.clientX - box.left) / box.width) * width;
    const y = ((event.clientY - box.top) / box.height) * height;
    if (data.type !== "Move") return void Hooks.call("dropCanvasData", canvas, { ...data, x, y }, event);
    const token = canvas.tokens.get(data.id).document;
    if (token.isOwner) void token.update({ x: x - (x % grid.size), y: y - (y % grid.size) });
  });
}

function placeOf({ x, y, width, height }) {
  const across = (length) => `${(100 * length) / canvas.scene.width}%`;
  const down = (length) => `${(100 * length) / canvas.scene.height}%`;
  return `left: ${across(x)}; top: ${down(y)}; width: ${across(width)}; height: ${down(height)}`;
}

const regionMarkup = ({ name, shapes: [shape] }) =>
  html`<div class="region" style="${placeOf(shape)}" title="A Region: move a token into it">${name}</div>`;

function tokenMarkup({ id, name, actor, bounds, controlled, isTargeted }) {
  const states = [
    controlled && "controlled",
    isTargeted && "targeted",
    game.combat?.combatant?.tokenId === id && "acting",
    actor.statuses.has("dead") && "dead",
  ];
  return html`
    <div
      class="token ${states.filter(Boolean).join(" ")}"
      style="${placeOf(bounds)}"
      draggable="${String(actor.isOwner)}"
      data-token-id="${id}"
      data-name="${name}"
    >
      ${portrait(actor)}${effectIcons(actor)}<span class="nameplate">${name}</span>
    </div>
  `;
}
