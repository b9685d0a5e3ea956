import { settle } from "./table.ts";

export async function transform(actor, beast, keep = []) {
  const before = new Set(game.actors);
  const settings = new dnd5e.dataModels.settings.TransformationSetting({
    effects: ["origin"],
    keep,
    transformTokens: true,
  });
  await actor.transformInto(beast, settings, { renderSheet: false });
  await settle();
  return game.actors.find((each) => !before.has(each));
}

export async function revert(form) {
  const result = await form.revertOriginalForm({ renderSheet: false });
  await settle();
  return result;
}
