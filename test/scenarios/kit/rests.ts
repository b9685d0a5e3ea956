import { press } from "./cards.ts";
import { d, dice } from "./dice.ts";
import { api, settle } from "./table.ts";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export async function longRest(actor, config = {}) {
  await actor.longRest({ dialog: false, ...config });
  await settle();
}

export async function nights(count, actor) {
  for (let night = 0; night < count; night++) await longRest(actor);
}

export async function advance(seconds) {
  await game.time.advance(seconds);
  await settle();
}

/** Rolls what is pending on these dice. */
export async function roll(actors, ...scripted) {
  dice(...scripted);
  await api().roll(actors);
  await settle();
}

/** A long rest, then its save with this face on the d20, even under disadvantage. */
export async function restAndRoll(actor, face, ...after) {
  await longRest(actor);
  const disadvantaged = actor.system.abilities.con.save.roll.mode < 0;
  await roll(actor, disadvantaged ? d(20, face, face) : d(20, face), ...after);
}

/** A long rest, after which the GM calls its save a "success" or a "failure". */
export async function restWith(actor, result) {
  await longRest(actor);
  // A card lists another form under its patient's UUID.
  await press(`Call it a ${result}`, actor.flags.dnd5e?.isPolymorphed ? undefined : actor);
}
