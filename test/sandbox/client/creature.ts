// The pieces that show a creature, shared by the map, the roster and the actor sheet.
import { html } from "../../host/foundry/html.ts";

export const portrait = (actor) => html`<img class="portrait" src="${actor.img}" alt="" draggable="false" />`;

export function effectIcons(actor) {
  const icon = ({ img, name }) => html`<img src="${img}" alt="${name}" title="${name}" draggable="false" />`;
  return html`<span class="effects">${actor.temporaryEffects.map(icon)}</span>`;
}

export function hitPoints(actor) {
  const { value, effectiveMax } = actor.system.attributes.hp;
  const share = effectiveMax ? Math.round((100 * value) / effectiveMax) : 0;
  return html`<span class="hp" title="Hit points" style="--share: ${share}%">${value} / ${effectiveMax}</span>`;
}

export function exhaustionPips(actor) {
  const { exhaustion } = actor.system.attributes;
  const pip = (level) => html`
    <button
      type="button"
      data-do="exhaust"
      data-level="${level}"
      aria-pressed="${String(level <= exhaustion)}"
      title="Exhaustion ${level}"
    ></button>
  `;
  return html`<span class="pips" data-exhaustion="${exhaustion}">${[1, 2, 3, 4, 5, 6].map(pip)}</span>`;
}

export const actorAt = (element) => fromUuidSync(element.closest("[data-actor]").dataset.actor);

/** A click on the highest lit pip puts it out. */
export function exhaust(pip) {
  const actor = actorAt(pip);
  const level = Number(pip.dataset.level);
  return actor.update({
    "system.attributes.exhaustion": level === actor.system.attributes.exhaustion ? level - 1 : level,
  });
}

export function select(token, { shiftKey }) {
  if (shiftKey && token.controlled) token.release();
  else token.control({ releaseOthers: !shiftKey });
}
