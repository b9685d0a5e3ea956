import { DISEASE_TYPE } from "./disease-item.ts";

interface SystemModel {
  new (...args: never[]): { prepareDescriptionData(): void; prepareDerivedData(): void };
  defineSchema(): object;
  mergeSchema(a: object, b: object): object;
}

declare const dnd5e: {
  dataModels: {
    abstract: { ItemDataModel: { mixin(template: unknown): SystemModel } };
    item: { ItemDescriptionTemplate: unknown };
  };
};

/** Builds on dnd5e's model, which its tooltips, chat cards and compendium browser expect. Call it during init. */
export function registerDiseaseModel(): void {
  const { abstract, item } = dnd5e.dataModels;

  class DiseaseData extends abstract.ItemDataModel.mixin(item.ItemDescriptionTemplate) {
    static override defineSchema(): object {
      return this.mergeSchema(super.defineSchema(), { definition: new foundry.data.fields.ObjectField() });
    }

    override prepareDerivedData(): void {
      super.prepareDerivedData();
      this.prepareDescriptionData();
    }
  }

  Object.assign(CONFIG.Item.dataModels, { [DISEASE_TYPE]: DiseaseData });
}
