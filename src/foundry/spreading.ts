// Carries out the exposures that a patient's disease causes. They wait on the card for the GM, like any other.
import { refusalOf } from "../core/course/infection.ts";
import type { Spread } from "../core/course/step.ts";
import { isCreature } from "../dnd5e/creature.ts";
import { actorAt, nameOf, uuidOf } from "./charts.ts";
import type { Operation } from "./operation.ts";
import { feetBetween, tokensOf } from "./tokens.ts";

function reachedBy(source: Actor, { outcome: { feet }, target }: Spread): Actor[] {
  if (target) return [actorAt(target) ?? []].flat();
  if (!feet) return [...game.user.targets].flatMap(({ actor }) => actor ?? []);
  return tokensOf(source).flatMap((token) =>
    (token.parent?.tokens.filter((other) => feetBetween(token, other) <= feet) ?? []).flatMap(
      ({ actor }) => actor ?? [],
    ),
  );
}

export function playSpreads(operation: Operation): void {
  for (const { actor: source, spread, setting } of operation.spreads.splice(0)) {
    const { from, outcome, grace, target } = spread;
    const { card = operation.id } = setting;
    const contact = {
      disease: from.disease,
      variant: from.variant,
      dc: outcome.dc,
      grace,
      source: { uuid: uuidOf(source), name: nameOf(source) },
    };
    // Those whom it can't touch are left off the card, or every turn of a fight would post one.
    const exposed = [...new Set(reachedBy(source, spread))].filter((actor) => {
      if (actor === source || !isCreature(actor)) return false;
      const { chart, creature } = operation.bed(actor);
      return (
        (outcome.types?.includes(creature.type) ?? true) && !refusalOf(chart.patient, creature, contact, operation.now)
      );
    });
    for (const actor of exposed) operation.play(actor, { type: "expose", contact }, { ...setting, card });
    if (exposed.length || target || (outcome.feet && tokensOf(source).length)) continue;

    // With no map or no targets to go by, the GM has to say who was near.
    const line = {
      key: "spreadByHand",
      data: {},
      case: from.id,
      title: from.disease.name,
      audience: "gm",
      revealed: from.revealed,
    } as const;
    operation.deck.add(card, "event", source, { id: from.id, operation: operation.id, lines: [line] });
  }
}
