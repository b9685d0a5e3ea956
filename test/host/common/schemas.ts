// The fields of each document type, with their defaults. Other top-level keys are dropped, as Foundry drops them.
import { systemDefaults } from "../dnd5e/defaults.ts";
import { applyChanges, deepClone, expandObject, randomID } from "./objects.ts";

export const WORLD_TYPES = ["User", "Setting", "Actor", "Item", "Scene", "ChatMessage", "Combat"];

/** For each parent type, the field that holds each type of child. */
export const EMBEDDED = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Scene: { Token: "tokens", Region: "regions" },
  Region: { RegionBehavior: "behaviors" },
  Combat: { Combatant: "combatants" },
};

const named = { name: "", img: null, type: "base", system: {} };
const listed = { folder: null, sort: 0, ownership: { default: 0 }, _stats: { compendiumSource: null } };

export const FIELDS = {
  User: { name: "", role: 1, color: "#888888", character: null },
  Setting: { value: null },
  Actor: { ...named, ...listed, prototypeToken: { actorLink: false }, items: [], effects: [] },
  Item: { ...named, ...listed },
  ActiveEffect: {
    ...named,
    description: "",
    origin: null,
    disabled: false,
    transfer: true,
    duration: {},
    changes: [],
    statuses: [],
  },
  Scene: {
    name: "",
    active: false,
    width: 4000,
    height: 3000,
    grid: { size: 100, distance: 5, units: "ft" },
    tokens: [],
    regions: [],
  },
  Region: { name: "", shapes: [], behaviors: [] },
  RegionBehavior: { name: "", type: "base", system: {}, disabled: false },
  Token: {
    name: "",
    actorId: null,
    actorLink: false,
    delta: {},
    x: 0,
    y: 0,
    width: 1,
    height: 1,
    elevation: 0,
    sort: 0,
    hidden: false,
    texture: { src: null },
  },
  ChatMessage: {
    type: "base",
    system: {},
    author: null,
    timestamp: 0,
    speaker: {},
    flavor: "",
    content: "",
    whisper: [],
    blind: false,
    rolls: [],
  },
  Combat: { scene: null, active: false, round: 0, turn: null, combatants: [] },
  Combatant: { actorId: null, tokenId: null, sceneId: null, initiative: null },
};

export const isField = (type, key) => key === "_id" || key === "flags" || key in FIELDS[type];

/** Complete stored data from the partial data that a caller gives. */
export function toSource(type, data) {
  const source = { _id: null, flags: {}, ...deepClone(FIELDS[type]) };
  if ("system" in source) source.system = systemDefaults(type, data.type);
  const given = Object.entries(expandObject(data)).filter(([key, value]) => isField(type, key) && value !== undefined);
  applyChanges(source, Object.fromEntries(given));
  for (const [childType, field] of Object.entries(EMBEDDED[type] ?? {})) {
    source[field] = source[field].map((child) => toSource(childType, { ...child, _id: child._id ?? randomID() }));
  }
  return source;
}
