// Creatures made from a patient. A copy is ill in its own right. An unlinked token does not share its base actor's illness.
import { symptomsOn } from "../../dnd5e/effects.ts";
import { isOwnWrite } from "../own-writes.ts";
import { CHART, chartTextOf } from "../records/charts.ts";
import { witness } from "../writer/resolver.ts";

/** The writer gives a copy's questions their card, and takes inherited symptoms off a token. */
function review(actor: Actor | null): void {
  if (actor && !actor.pack && chartTextOf(actor)) witness(actor, { type: "observe" });
}

function reviewToken(token: TokenDocument): void {
  const mayBeIll =
    foundry.utils.getProperty(token._source, `delta.${CHART}`) ?? chartTextOf(game.actors.get(token.actorId ?? ""));
  if (!token.actorLink && mayBeIll) review(token.actor);
}

export function watchLikenesses(): void {
  Hooks.on("createActor", review);
  Hooks.on("createToken", reviewToken);
  Hooks.on("createScene", ({ tokens }) => tokens.forEach(reviewToken));
  Hooks.on("createActiveEffect", (effect, options) => {
    const { parent } = effect;
    if (parent instanceof Actor && !parent.isToken && isOwnWrite(options) && symptomsOn(effect))
      for (const token of parent.getDependentTokens()) reviewToken(token as TokenDocument);
  });
}
