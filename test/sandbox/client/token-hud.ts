// A right click opens the HUD of a token that the user owns, and targets any other.
import { html, toElement } from "../../host/foundry/html.ts";
import { onClick } from "./redraw.ts";

const STATUSES = ["frightened", "poisoned", "petrified"];

const toggleTarget = (token, { shiftKey }) => token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });

export function mountTokenHud(map) {
  const close = () => map.querySelector("#token-hud")?.remove();
  map.addEventListener("click", close);
  map.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    close();
    const element = event.target.closest(".token");
    const token = canvas.tokens.get(element?.dataset.tokenId);
    if (token?.actor.isOwner) openHud(map, token, element.getAttribute("style"));
    else if (token) toggleTarget(token, event);
  });
}

function openHud(map, token, place) {
  const status = ({ id, name, img }) =>
    html`<button type="button" class="control-icon" data-do="status" data-status="${id}" title="${name}">
      <img src="${img}" alt="${name}" />
    </button>`;
  const element = toElement(html`
    <div id="token-hud" style="${place}">
      <div class="col left">${CONFIG.statusEffects.filter(({ id }) => STATUSES.includes(id)).map(status)}</div>
      <div class="col right">
        <button type="button" class="control-icon" data-do="target" title="Target" aria-label="Target">
          <i class="fa-solid fa-bullseye"></i>
        </button>
      </div>
    </div>
  `);
  onClick(element, {
    target: (_, event) => toggleTarget(token, event),
    status: ({ dataset }) => token.actor.toggleStatusEffect(dataset.status),
  });
  const hud = { element, object: token, document: token.document, actor: token.actor };
  Hooks.callAll("renderTokenHUD", hud, map.appendChild(element), {}, {});
}
