// The editor and its sister windows as a user meets them.
import { readFile } from "node:fs/promises";
import { buttonIn } from "./cards.ts";

export const editorOf = (view) => view.frame.locator(".sickbed-editor");
export const sheetOf = (view) => view.frame.locator(".sickbed-sheet");

/** A row, a rule or a sentence of the form, by the names of the parts that lead to it. */
export const partOf = (scope, ...names) =>
  names.reduce((outer, name) => outer.getByRole("group", { name, exact: true }).first(), scope);

export const field = (scope, name) => scope.locator(`[name][aria-label=${JSON.stringify(name)}]`).first();

export const pick = (scope, name, label) => field(scope, name).selectOption({ label });

/** Presses each button in turn, as when opening a menu and choosing from it. */
export async function press(scope, ...names) {
  for (const name of names) await buttonIn(scope, name).click();
}

export async function startDisease(gm, name, from, variant) {
  await press(gm.frame.locator("#items"), "New disease");
  const dialog = gm.frame.locator(".sickbed-new");
  await dialog.getByLabel("Name").fill(name);
  if (from) await dialog.getByLabel("Start from").selectOption({ label: from });
  if (variant) await dialog.getByLabel("Variant").selectOption(variant);
  await press(dialog, "Create");
  await editorOf(gm).waitFor();
  return editorOf(gm);
}

export async function saveDisease(gm) {
  await press(editorOf(gm), "Save");
  await editorOf(gm).waitFor({ state: "detached" });
  await sheetOf(gm).waitFor();
}

export const worldEntry = (view, name) => view.frame.locator("#items li", { hasText: name });

export const worldDiseases = (view) =>
  view.evaluate(() =>
    game.items.map(({ name, system }) => ({ name, identifier: system.identifier, ...system.definition })),
  );

/** The text of the file that pressing the button saves. */
export async function downloadFrom(view, scope, name) {
  const [download] = await Promise.all([view.table.page.waitForEvent("download"), press(scope, name)]);
  return readFile(await download.path(), "utf8");
}

export async function openImport(gm) {
  await press(gm.frame.locator("#items"), "Import diseases");
  return gm.frame.locator(".sickbed-import");
}

export const openFile = (window, content, name = "diseases.json") =>
  window.getByLabel("Open a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
