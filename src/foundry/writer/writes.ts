// Writes many actors in as few calls as Foundry allows.
import { EXHAUSTION, exhaustionHasSynced } from "../../dnd5e/creature.ts";
import type { Changes } from "../../dnd5e/types.ts";
import { ownWrite } from "../own-writes.ts";
import { untilActor } from "../queue.ts";

/** Only the chart goes through a token's delta: dnd5e has to see an update of the actor for anything else. */
const isChartOnly = (changes: Changes): boolean => Object.keys(changes).join() === "flags.sickbed.chart";

export async function writeActors(all: Map<Actor, Changes>): Promise<void> {
  const updates = [...all].filter(([, changes]) => Object.keys(changes).length);
  const linked = updates.filter(([actor]) => !actor.isToken).map(([{ id }, changes]) => ({ _id: id, ...changes }));
  const writes: Promise<unknown>[] = linked.length ? [Actor.updateDocuments(linked, ownWrite())] : [];

  const unlinked = updates.filter(([actor]) => actor.isToken);
  const byScene = new Map<Scene, Changes[]>();
  for (const [actor, changes] of unlinked) {
    const scene = actor.token?.parent;
    if (scene && unlinked.length > 1 && isChartOnly(changes)) {
      if (!byScene.has(scene)) byScene.set(scene, []);
      byScene.get(scene)?.push({ _id: actor.token?.id, delta: foundry.utils.expandObject(changes) });
    } else writes.push(actor.update({ ...changes }, ownWrite()));
  }
  for (const [scene, tokens] of byScene) writes.push(scene.updateEmbeddedDocuments("Token", tokens, ownWrite()));
  await Promise.all(writes);

  // dnd5e brings the exhaustion effect along later, and rolls read the effect.
  const lagging = updates.filter(([, changes]) => EXHAUSTION in changes);
  for (const [actor] of lagging) await untilActor(() => exhaustionHasSynced(actor));
}
