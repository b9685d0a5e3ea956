import { WORLD_TYPES } from "../common/schemas.ts";
import { SYSTEM_PACKS } from "../dnd5e/packs.ts";
import { canvas } from "./canvas.ts";
import { Collection, WorldCollection } from "./collection.ts";
import { socket } from "./connection.ts";
import { Keybindings } from "./keybindings.ts";
import { Localization } from "./localization.ts";
import { Pack } from "./pack.ts";
import { Settings } from "./settings.ts";
import { createClock } from "./time.ts";
import { Users } from "./user.ts";

export function createGame({ userId, module: { manifest, packs }, otherModules }) {
  const collections = new Map(WORLD_TYPES.map((type) => [type, new (type === "User" ? Users : WorldCollection)(type)]));
  const modules = [manifest, ...otherModules.map((id) => ({ id }))].map((each) => ({ ...each, active: true }));
  const compendiums = [
    ...SYSTEM_PACKS.map(({ documents, ...pack }) => new Pack("dnd5e", pack, { documents })),
    ...manifest.packs.map((pack) => new Pack(manifest.id, pack, packs[pack.name])),
  ];
  const settings = new Settings();
  return {
    ready: false,
    release: { generation: 13 },
    system: { id: "dnd5e", version: "5.3.3" },
    modules: new Collection(modules.map((each) => [each.id, each])),
    packs: new Collection(compendiums.map((pack) => [pack.collection, pack])),
    i18n: new Localization(`${manifest.id.toUpperCase()}.`),
    time: createClock(settings),
    settings,
    keybindings: new Keybindings(),
    socket,
    collections,
    users: collections.get("User"),
    actors: collections.get("Actor"),
    items: collections.get("Item"),
    scenes: collections.get("Scene"),
    messages: collections.get("ChatMessage"),
    combats: collections.get("Combat"),
    userId,
    get user() {
      return this.users.get(userId) ?? null;
    },
    get combat() {
      return this.combats.find(({ scene }) => !scene || scene === canvas.scene) ?? null;
    },
  };
}
