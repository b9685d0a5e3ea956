// Wild Shape, Polymorph and dnd5e's other transformations.
import { as5e } from "./types.ts";

/** Under the 2024 rules a form keeps the creature's own hit points, and so does a mere change of looks. */
export function hasBorrowedHitPoints(actor: Actor): boolean {
  const { isPolymorphed, transformOptions } = as5e(actor).flags.dnd5e ?? {};
  return !!isPolymorphed && !transformOptions?.keep?.some((kept) => kept === "hp" || kept === "self");
}

export async function endForm(actor: Actor | undefined): Promise<void> {
  if (actor) await as5e(actor).revertOriginalForm({ renderSheet: false });
}
