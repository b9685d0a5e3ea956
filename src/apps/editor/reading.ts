// What a disease's sheet shows, and where its buttons lead.
import { defuse } from "../../core/description.ts";
import { summarize } from "../../core/summary/summary.ts";
import { loadDisease } from "../../foundry/library.ts";
import { messageOf, t, words } from "../../foundry/text.ts";
import { hasDraft } from "./draft.ts";

export async function readingOf(item: Item, editable: boolean): Promise<object> {
  const { TextEditor } = foundry.applications.ux;
  const details = await loadDisease(item).then(
    async (disease) => ({
      disease,
      kind: t(`Kind.${disease.kind}`),
      description: await TextEditor.implementation.enrichHTML(defuse(disease.description ?? ""), {
        secrets: item.isOwner,
      }),
      sections: summarize(disease, words),
    }),
    (error: unknown) => ({ fault: messageOf(error) }),
  );
  const { name, img } = item;
  const mayCreate = Item.implementation.canUserCreate(game.user);
  return { name, img, editable, mayCreate, isGM: game.user.isGM, unsaved: editable && hasDraft(item), ...details };
}

/** From a sheet there is an item; from the directory there is none. */
export async function openWindow(name: string, item?: Item): Promise<void> {
  if (name === "editor" && item) await (await import("./editor.ts")).openEditor(item);
  if (name === "new") await (await import("../new-disease.ts")).openNewDisease(item);
  if (name === "import") await (await import("../import-window.ts")).openImport();
  if (name === "export") {
    const { download, openExport } = await import("../export-window.ts");
    await (item ? download([item]) : openExport());
  }
}
