import { settle, until } from "./table.ts";

const SQUARE = 100;

/** Shows a new scene with these actors in a row, one square apart unless `at` says otherwise. Returns their tokens. */
export async function sceneWith(...placements) {
  const scene = await Scene.create({
    name: "Sickbed scenario",
    width: 2000,
    height: 1000,
    padding: 0,
    grid: { type: 1, size: SQUARE, distance: 5 },
  });
  await scene.view();
  await until(() => canvas.ready && canvas.scene === scene);
  const data = placements.map((placement, index) => {
    const { actor = placement, at = index, linked = actor.type === "character" } = placement.actor ? placement : {};
    return { name: actor.name, actorId: actor.id, actorLink: linked, x: at * SQUARE, y: 0 };
  });
  const tokens = await scene.createEmbeddedDocuments("Token", data);
  return tokens.sort((a, b) => a.x - b.x);
}

export async function diseaseItem(identifier) {
  const items = await game.packs.get("sickbed.diseases").getDocuments();
  return items.find((item) => item.system.identifier === identifier);
}

export async function dropOn(token, identifier) {
  const { uuid } = await diseaseItem(identifier);
  const cards = game.messages.size;
  Hooks.call("dropCanvasData", canvas, { type: "Item", uuid, x: token.x + SQUARE / 2, y: token.y + SQUARE / 2 });
  await until(() => game.messages.size > cards);
  await settle();
}
