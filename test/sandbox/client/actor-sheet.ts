import { ApplicationV2 } from "../../host/foundry/applications.ts";
import { html, raw } from "../../host/foundry/html.ts";
import { exhaust, exhaustionPips, hitPoints, portrait } from "./creature.ts";
import { onDrop } from "./drops.ts";
import { keepDrawn, onClick } from "./redraw.ts";

class ActorSheet extends ApplicationV2 {
  static DEFAULT_OPTIONS = { classes: ["actor-sheet"], position: { width: 300 } };

  get actor() {
    return this.options.document;
  }

  get title() {
    return this.actor.name;
  }

  _renderHTML() {
    return html`<div data-actor="${this.actor.uuid}"></div>`;
  }

  _onRender() {
    const body = this.element.querySelector("[data-actor]");
    keepDrawn(body, () => markup(this.actor));
    onClick(body, { exhaust, save: ({ dataset }) => this.actor.rollSavingThrow({ ability: dataset.ability }) });
    onDrop(body.parentElement, "[data-actor]", (data) => dropOnSheet(this.actor, data));
  }
}

const sheetOf = (actor) => (actor.sheet ??= new ActorSheet({ document: actor }));

export const openActorSheet = (actor) => sheetOf(actor).render({ force: true });

export const dropOnSheet = (actor, data) => Hooks.call("dropActorSheetData", actor, sheetOf(actor), data);

function markup(actor) {
  const { abilities, attributes, details } = actor.system;
  const ability = ([key, { value, save }]) => html`
    <button type="button" data-do="save" data-ability="${key}" title="Roll this save">
      <small>${key}</small><b>${value}</b><small>${save.value >= 0 && "+"}${save.value}</small>
    </button>
  `;
  const effect = ({ img, name, description }) => html`
    <li>
      <img src="${img}" alt="" />
      <div><b>${name}</b>${raw(description)}</div>
    </li>
  `;
  return html`
    <div class="vitals">
      ${portrait(actor)}
      <dl>
        <dt>Hit points</dt>
        <dd>${hitPoints(actor)}</dd>
        <dt>Exhaustion</dt>
        <dd>${exhaustionPips(actor)}</dd>
        <dt>Hit Dice</dt>
        <dd>${attributes.hd.value} / ${attributes.hd.max}</dd>
        <dt>Type</dt>
        <dd>${CONFIG.DND5E.creatureTypes[details.type.value]?.label}</dd>
      </dl>
    </div>
    <div class="abilities">${Object.entries(abilities).map(ability)}</div>
    <ul class="effect-list">
      ${actor.effects.size ? actor.effects.map(effect) : html`<li class="empty">No effects</li>`}
    </ul>
  `;
}
