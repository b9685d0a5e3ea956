// A disease dropped on a token or a sheet exposes that creature. It is never embedded.
import { creaturesOf } from "../dnd5e/creature.ts";
import { exposeActors } from "./commands.ts";
import { type DiseaseReference, isDisease, loadDisease } from "./library.ts";
import { enqueue } from "./queue.ts";
import { Refused, showError } from "./text.ts";

async function expose(targets: Actor[], reference: DiseaseReference): Promise<void> {
  if (!game.user.isGM) throw new Refused("gmOnly");
  const actors = [...new Set(targets.flatMap(creaturesOf))];
  if (!actors.length) throw new Refused("dropOnCreature");
  await exposeActors(actors, { disease: await enqueue(() => loadDisease(reference)) });
}

/** Returns false to stop Foundry's own handling of a disease. */
function onDrop(data: { type?: string; uuid?: string }, targets: () => Actor[]): boolean {
  if (data.type !== "Item" || !data.uuid || !isDisease(fromUuidSync(data.uuid, { strict: false }))) return true;
  expose(targets(), data.uuid).catch(showError);
  return false;
}

function actorsAt({ x, y }: { x: number; y: number }): Actor[] {
  const under = canvas.tokens?.placeables.filter((token) => token.visible && token.bounds.contains(x, y)) ?? [];
  const top = under.sort(({ document: a }, { document: b }) => a.elevation - b.elevation || a.sort - b.sort).at(-1);
  const tokens = top?.controlled ? (canvas.tokens?.controlled ?? []) : [top];
  return tokens.flatMap((token) => token?.actor ?? []);
}

export function registerDrops(): void {
  Hooks.on("dropCanvasData", (_, data) => onDrop(data, () => actorsAt(data)));
  Hooks.on("dropActorSheetData", (actor, _, data) => onDrop(data as object, () => [actor]));
  // Sheets that skip the hook above, and macros, try to embed the item.
  Hooks.on("preCreateItem", (item) => {
    if (!isDisease(item) || !item.actor) return true;
    expose([item.actor], item).catch(showError);
    return false;
  });
}
