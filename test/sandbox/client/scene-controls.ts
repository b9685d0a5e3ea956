// The buttons that modules add to the scene controls. Foundry's own tools are left out.
import { html, toElement } from "../../host/foundry/html.ts";

export function mountSceneControls(element) {
  const controls = { tokens: { name: "tokens", tools: {} } };
  Hooks.callAll("getSceneControlButtons", controls);
  const tools = Object.values(controls).flatMap((control) => Object.values(control.tools));
  for (const { name, title, icon, onChange } of tools.filter(({ visible }) => visible !== false)) {
    const label = game.i18n.localize(title);
    const button = html`<button
      type="button"
      class="control-icon"
      data-tool="${name}"
      title="${label}"
      aria-label="${label}"
    >
      <i class="${icon}"></i>
    </button>`;
    element.appendChild(toElement(button)).addEventListener("click", (event) => onChange(event, true));
  }
}
