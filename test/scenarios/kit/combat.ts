import { d, dice } from "./dice.ts";
import { settle } from "./table.ts";

const combatantFor = (token, initiative) => ({
  tokenId: token.id,
  sceneId: token.parent.id,
  actorId: token.actorId,
  initiative,
});

/** Starts a combat in which these tokens act in this order. */
export async function fight(...tokens) {
  const combat = await Combat.create({ scene: tokens[0].parent.id, active: true });
  await combat.createEmbeddedDocuments(
    "Combatant",
    tokens.map((token, index) => combatantFor(token, 20 - index)),
  );
  await combat.startCombat();
  await settle();
  return combat;
}

/** The token acts last. */
export async function joinFight(combat, token) {
  await combat.createEmbeddedDocuments("Combatant", [combatantFor(token, 0)]);
  await settle();
}

export async function nextTurn(combat, count = 1) {
  for (let turn = 0; turn < count; turn++) {
    await combat.nextTurn();
    await settle();
  }
}

export async function endFight(combat) {
  await combat.delete();
  await settle();
}

export async function hurt(actor, value, type = "slashing") {
  await actor.applyDamage([{ value, type }]);
  await settle();
}

/** As a spell or a potion heals. */
export const heal = (actor, value) => hurt(actor, value, "healing");

export async function setStatus(actor, status, active = true) {
  await actor.toggleStatusEffect(status, { active });
  await settle();
}

export async function deathSave(actor, face) {
  dice(d(20, face, face));
  await actor.rollDeathSave({}, { configure: false });
  await settle();
}
