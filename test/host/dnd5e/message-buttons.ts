// The buttons that lead from an attack to its damage, and from a damage or healing roll to its targets.
import { Hooks } from "../foundry/hooks.ts";
import { html, toElement } from "../foundry/html.ts";

export function installMessageButtons() {
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const { roll, targets = [], originatingMessage } = message.flags.dnd5e ?? {};
    const add = (label, act) => {
      const button = toElement(html`<button type="button" class="roll-action">${label}</button>`);
      element.querySelector(".message-content").appendChild(button).addEventListener("click", act);
    };
    if (roll?.type === "attack" && message.isOwner) {
      const origin = { data: { flags: { dnd5e: { originatingMessage } } } };
      add("Roll damage", () => message.getAssociatedActivity().rollDamage({}, {}, origin));
    }
    if (roll?.type !== "damage" && roll?.type !== "healing") return;
    const damages = message.rolls.map(({ total, options }) => ({ value: total, type: options.type }));
    for (const { name, uuid } of targets.filter((target) => fromUuidSync(target.uuid)?.isOwner)) {
      add(`Apply to ${name}`, () => fromUuidSync(uuid).applyDamage(damages, { originatingMessage: message }));
    }
  });
}
