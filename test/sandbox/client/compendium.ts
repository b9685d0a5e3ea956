import { html } from "../../host/foundry/html.ts";
import { onDragStart } from "./drops.ts";
import { onClick } from "./redraw.ts";

const inOrder = (a, b) => (a.sort ?? 0) - (b.sort ?? 0) || a.name.localeCompare(b.name, "en", { numeric: true });

export function mountCompendium(element) {
  const [pack] = game.packs;
  const entry = ({ uuid, img, name }) => html`
    <li draggable="true" data-uuid="${uuid}">
      <img src="${img}" alt="" draggable="false" /><a href="#" draggable="false" data-do="open">${name}</a>
    </li>
  `;
  const entries = (folderId) => pack.index.filter(({ folder }) => (folder ?? null) === folderId).sort(inOrder);
  const folder = ({ id, name }) => html`
    <details open>
      <summary>${name}</summary>
      <ul>
        ${entries(id).map(entry)}
      </ul>
    </details>
  `;
  element.innerHTML = html`
    <h2><i class="fa-solid fa-book-medical"></i> ${pack.metadata.label}</h2>
    <div class="scroll">
      ${pack.folders.contents.sort(inOrder).map(folder)}
      <ul>
        ${entries(null).map(entry)}
      </ul>
    </div>
  `;
  onDragStart(element, ({ dataset }) => ({ type: pack.documentName, uuid: dataset.uuid }));
  onClick(element, {
    async open(link, event) {
      event.preventDefault();
      const item = await fromUuid(link.closest("li").dataset.uuid);
      await item.sheet.render({ force: true });
    },
  });
}
