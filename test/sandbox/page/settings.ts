// The settings dialog. It lists what the module registered on the GM's client, and changes it there.
import { html, toElement } from "../../host/foundry/html.ts";

const SYSTEM_SETTINGS = [
  {
    namespace: "dnd5e",
    key: "rulesVersion",
    name: "Rules version",
    hint: "Decides what exhaustion does and how many Hit Dice a rest returns. Every view reloads.",
    choices: { modern: "2024", legacy: "2014" },
    requiresReload: true,
  },
  {
    namespace: "dnd5e",
    key: "restVariant",
    name: "Length of a long rest",
    choices: { normal: "8 hours", gritty: "7 days", epic: "1 hour" },
  },
];

export function openSettings(dialog, { gm, reloadAll }) {
  const game = gm.frame?.contentWindow.game;
  const form = dialog.querySelector(".fields");
  if (game?.ready) {
    const settings = [...[...game.settings.settings.values()].filter(({ config }) => config), ...SYSTEM_SETTINGS];
    form.innerHTML = html`${settings.map((setting, index) => field(game, setting, index))}`;
    form.append(...[...game.settings.menus.values()].map((menu) => menuRow(game, menu, dialog)));
    form.onchange = async ({ target }) => {
      const { namespace, key, requiresReload } = settings[target.dataset.index];
      await gm.frame.contentWindow.game.settings.set(
        namespace,
        key,
        target.type === "checkbox" ? target.checked : target.value,
      );
      if (requiresReload) await reloadAll();
    };
  } else form.innerHTML = "<p>Only the Gamemaster can change the world’s settings. Connect that view first.</p>";
  dialog.showModal();
}

function menuRow({ i18n }, { name, label, hint, type: Menu }, dialog) {
  const [title, caption, help] = [name, label, hint].map((key) => i18n.localize(key));
  const row = toElement(
    html`<div><b>${title}</b><button type="button">${caption}</button><small>${help}</small></div>`,
  );
  row.querySelector("button").addEventListener("click", () => {
    dialog.close();
    void new Menu().render(true);
  });
  return row;
}

function field({ settings, i18n }, { namespace, key, name, hint, choices }, index) {
  const value = settings.get(namespace, key);
  const attributes = html`name="${namespace}.${key}" data-index="${index}"`;
  const option = ([choice, label]) =>
    html`<option value="${choice}" ${choice === value && "selected"}>${i18n.localize(label)}</option>`;
  const input = choices
    ? html`<select ${attributes}>
        ${Object.entries(choices).map(option)}
      </select>`
    : html`<input type="checkbox" ${attributes} ${value && "checked"} />`;
  return html`<label
    ><b>${i18n.localize(name)}</b>${input}${hint && html`<small>${i18n.localize(hint)}</small>`}</label
  >`;
}
