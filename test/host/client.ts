// One client of the stand-in for Foundry 13 and dnd5e 5.3. It fills the globals, then starts the built module.
import { LEVELS, ROLES } from "./common/ownership.ts";
import { installSystem } from "./dnd5e/system.ts";
import { ActiveEffect, EFFECT_MODES } from "./foundry/active-effect.ts";
import { canvas } from "./foundry/canvas.ts";
import { ChatLog } from "./foundry/chat-log.ts";
import { Combat, Combatant } from "./foundry/combat.ts";
import { loadWorld, openConnection } from "./foundry/connection.ts";
import { createGame } from "./foundry/game.ts";
import { Hooks } from "./foundry/hooks.ts";
import { foundry } from "./foundry/namespace.ts";
import { Notifications } from "./foundry/notifications.ts";
import { RegionBehavior, RegionDocument } from "./foundry/region.ts";
import { Scene, TokenDocument } from "./foundry/scene.ts";
import { Setting } from "./foundry/settings.ts";
import { setTemplateReader } from "./foundry/templates.ts";
import { User } from "./foundry/user.ts";
import { fromUuid, fromUuidSync } from "./foundry/uuid.ts";

/**
 * `connect` joins a server, and `module` comes from `readModule`. `readText` and `importScript` take a path inside the
 * built module. `otherModules` names modules that should merely appear to be active; `randomUniform` feeds the dice.
 */
export async function startClient({ userId, connect, module, readText, importScript, ...options }) {
  const { otherModules = [], randomUniform = Math.random } = options;
  const { manifest } = module;
  const documents = { ActiveEffect, Combat, Combatant, Scene, Setting, Token: TokenDocument, User };
  Object.assign(globalThis, { ActiveEffect, Combat, Scene, TokenDocument, User });
  Object.assign(globalThis, { Hooks, foundry, canvas, fromUuid, fromUuidSync });
  globalThis.CONST = { ACTIVE_EFFECT_MODES: EFFECT_MODES, DOCUMENT_OWNERSHIP_LEVELS: LEVELS, USER_ROLES: ROLES };
  globalThis.CONFIG = {
    ...Object.fromEntries(Object.entries(documents).map(([type, documentClass]) => [type, { documentClass }])),
    Dice: { randomUniform },
    Region: { documentClass: RegionDocument },
    RegionBehavior: { documentClass: RegionBehavior, dataModels: {}, typeIcons: {} },
    TextEditor: { enrichers: [] },
    time: { roundTime: 6 },
  };
  globalThis.ui = { notifications: new Notifications(), chat: new ChatLog() };
  globalThis.game = createGame({ userId, module, otherModules });
  setTemplateReader((path) => readText(path.replace(`modules/${manifest.id}/`, "")));
  const english = await Promise.all(
    manifest.languages.filter(({ lang }) => lang === "en").map(({ path }) => readText(path)),
  );
  for (const path of manifest.esmodules) await importScript(path);

  // From here to "ready" nothing waits, so no message from the server can arrive halfway.
  openConnection(connect);
  installSystem();
  Hooks.callAll("init");
  for (const text of english) foundry.utils.mergeObject(game.i18n.translations, JSON.parse(text));
  Hooks.callAll("i18nInit");
  loadWorld();
  Hooks.callAll("setup");
  canvas.draw(game.scenes.find((scene) => scene.active));
  game.ready = true;
  Hooks.callAll("ready");
  await ui.chat.render();
}
