import { Actor5e } from "./actor.ts";
import { ChatMessage5e } from "./chat-message.ts";
import { DND5E, STATUS_EFFECTS } from "./config.ts";
import { Item5e, ItemDataModel } from "./item.ts";
import { installMessageButtons } from "./message-buttons.ts";
import { installRequests } from "./requests.ts";

/** What dnd5e does in its own "init", before any module's. */
export function installSystem() {
  Object.assign(CONFIG, {
    DND5E,
    statusEffects: STATUS_EFFECTS,
    Actor: { documentClass: Actor5e },
    ChatMessage: { documentClass: ChatMessage5e },
    Item: { documentClass: Item5e, dataModels: {} },
  });
  game.settings.register("dnd5e", "rulesVersion", { scope: "world", default: "modern", requiresReload: true });
  game.settings.register("dnd5e", "restVariant", { scope: "world", default: "normal" });
  Object.assign(globalThis, { Actor: Actor5e, ChatMessage: ChatMessage5e, Item: Item5e });
  globalThis.dnd5e = {
    // Read once, as in dnd5e: a change takes a reload.
    settings: { rulesVersion: game.settings.get("dnd5e", "rulesVersion") },
    dataModels: {
      abstract: { ItemDataModel },
      item: { ItemDescriptionTemplate: {} },
      settings: { TransformationSetting: Object },
    },
  };
  installRequests();
  installMessageButtons();
}
