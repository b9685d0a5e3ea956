// A healer and a patient who can be targeted.
import { hero, sicken } from "./creatures.ts";
import { sceneWith } from "./map.ts";
import { srdSpell } from "./srd.ts";

/** The patient knows a spell, so that diseases of spellcasters take them too. */
export async function bedside(healerName, identifiers) {
  const [healer, patient] = [await hero(healerName), await hero("Patient")];
  await srdSpell(patient, "Cure Wounds");
  for (const identifier of identifiers) await sicken(patient, identifier);
  const [, token] = await sceneWith(healer, patient);
  return { healer, patient, token };
}
