import type { Disease } from "../../core/schema/disease.ts";
import { DISEASE_SHAPE, isRecord, reshape, type Shape } from "../../core/shape.ts";
import type { Ability, DamageType, Variant } from "../../core/terms.ts";
import { abilityFor, damageTypeFor } from "../../core/variants.ts";

/** Writes a variant into the definition, so that it plays as the original does when exposed with that variant. */
export function withVariant(disease: Disease, variant: Variant | undefined): Disease {
  return reshape(DISEASE_SHAPE, disease, (value: unknown, shape: Shape) => {
    if (!isRecord(value)) return value;
    if (shape.key === "save") return { ...value, ability: abilityFor({ variant }, value.ability as Ability) };
    if (value.type !== "damage") return value;
    return { ...value, damageType: damageTypeFor({ variant }, value.damageType as DamageType) };
  }) as Disease;
}
