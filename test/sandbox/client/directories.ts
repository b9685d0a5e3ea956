// The GM's lists: the module's compendium, the world's items, and one journal page.
import { html, toElement } from "../../host/foundry/html.ts";
import { onDragStart, onDrop } from "./drops.ts";
import { openJournal } from "./journal.ts";
import { keepDrawn, onClick } from "./redraw.ts";

const inOrder = (a, b) => (a.sort ?? 0) - (b.sort ?? 0) || a.name.localeCompare(b.name, "en", { numeric: true });

const entry = ({ uuid, img, name }) => html`
  <li draggable="true" data-uuid="${uuid}">
    <img src="${img ?? "icons/neutral/swap-bag.svg"}" alt="" draggable="false" /><a
      href="#"
      draggable="false"
      data-do="open"
      >${name}</a
    >
  </li>
`;

function activateEntries(element) {
  onDragStart(element, ({ dataset }) => ({ type: "Item", uuid: dataset.uuid }));
  onClick(element, {
    async open(link, event) {
      event.preventDefault();
      const item = await fromUuid(link.closest("li").dataset.uuid);
      await item.sheet.render({ force: true });
    },
  });
}

export function mountCompendium(element) {
  const packs = game.packs.filter(({ metadata }) => metadata.packageType === "module" && metadata.type === "Item");
  const list = (pack, folderId) =>
    html`<ul>
      ${pack.index
        .filter(({ folder }) => (folder ?? null) === folderId)
        .sort(inOrder)
        .map(entry)}
    </ul>`;
  const folders = (pack) =>
    pack.folders.contents.sort(inOrder).map(
      ({ id, name }) =>
        html`<details open>
          <summary>${name}</summary>
          ${list(pack, id)}
        </details>`,
    );
  element.innerHTML = html`
    <h2><i class="fa-solid fa-book-medical"></i> Compendium</h2>
    <div class="scroll">
      ${packs.map((pack) =>
        pack.folders.size
          ? [folders(pack), list(pack, null)]
          : html`<details open>
              <summary>${pack.title}</summary>
              ${list(pack, null)}
            </details>`,
      )}
    </div>
  `;
  activateEntries(element);
  Hooks.on("renderCompendium", () => {
    element.querySelector("a").focus();
    element.animate({ background: ["#a9cf6b88", "transparent"] }, 1200);
  });
}

export function mountItems(element) {
  const markup = () => html`
    <header class="directory-header">
      <h2><i class="fa-solid fa-suitcase"></i> Items</h2>
      <div class="header-actions"></div>
    </header>
    <ul class="scroll">
      ${game.items.contents.sort(inOrder).map(entry)}
    </ul>
  `;
  keepDrawn(element, markup, () => Hooks.callAll("renderItemDirectory", { element }, element, {}, {}));
  activateEntries(element);
  onDrop(element, "#items", async ({ uuid }) => {
    const item = await fromUuid(uuid);
    if (item?.pack) await Item.create(game.items.fromCompendium(item));
  });
}

export function mountJournal(element) {
  element.append(
    toElement(html`<button type="button"><i class="fa-solid fa-book-open"></i> Journal: The Old Sewer</button>`),
  );
  element.addEventListener("click", openJournal);
}
