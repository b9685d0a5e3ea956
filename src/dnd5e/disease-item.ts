// How a definition lies in an Item: dnd5e's own fields where it has them, the rest under system.definition.
import type { Disease } from "../core/schema/disease.ts";

export const DISEASE_TYPE = "sickbed.disease";

export interface DiseaseItemData {
  name: string;
  img?: string | null;
  type: string;
  system: {
    identifier: string;
    description: { value: string | null };
    source: { custom?: string };
    definition: object;
  };
}

export function toItemData({
  name,
  img,
  identifier,
  description = "",
  source,
  ...definition
}: Disease): DiseaseItemData {
  const system = { identifier, description: { value: description }, source: { custom: source }, definition };
  return { name, img, type: DISEASE_TYPE, system };
}

/** The result still has to be validated. */
export function fromItemData({ name, img, system }: DiseaseItemData): object {
  return {
    ...system.definition,
    name,
    img: img || undefined,
    identifier: system.identifier || undefined,
    description: system.description.value || undefined,
    source: system.source.custom || undefined,
  };
}
