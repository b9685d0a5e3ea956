// Sheets, charts and the ward as a user meets them. A window follows a change a moment later, so poll what it shows.
import { expect } from "vitest";
import { buttonIn } from "./cards.ts";

export const windowTitled = (view, title) =>
  view.frame.locator(".application").filter({ has: view.frame.locator(".window-title", { hasText: title }) });

export const close = (view, window) => view.click(window.locator(".window-header").getByLabel("Close"));

export const dialogOf = (view) => view.frame.locator("dialog.application");

export const shows = (locator, pattern) => expect.poll(() => locator.innerText()).toMatch(pattern);

async function opened(view, window) {
  await window.waitFor();
  await view.table.settle();
  return window;
}

export async function openSheet(view, name) {
  await view.click(view.rosterRow(name).getByTitle("Open the sheet"));
  return view.frame.locator(".actor-sheet", { hasText: name });
}

export const itemIn = (sheet, name) => sheet.locator(`.item[data-name=${JSON.stringify(name)}]`);

/** Presses a button beside one of a creature's items, and closes the sheet again. */
export async function useItem(view, name, item, verb) {
  const sheet = await openSheet(view, name);
  await view.click(buttonIn(itemIn(sheet, item), verb));
  await sheet.locator(".window-header").getByLabel("Close").dispatchEvent("click");
}

export async function openChart(view, name) {
  await view.click(view.token(name), { button: "right" });
  await view.click(view.frame.locator("#token-hud").getByLabel("Health chart"));
  return opened(view, windowTitled(view, `Chart: ${name}`));
}

export async function openWard(gm) {
  await gm.click(gm.frame.locator("#scene-controls").getByLabel("Sickbed ward"));
  return opened(gm, windowTitled(gm, "Sickbed ward"));
}

/** Leaves only the Pass time window open. */
export async function openPassTime(gm) {
  const ward = await openWard(gm);
  await gm.click(buttonIn(ward, "Pass time"));
  const window = await opened(gm, windowTitled(gm, "Pass time"));
  await close(gm, ward);
  return window;
}

/** Calls the API as this user, with the token of that name for each `{ token }`. Resolves to the error's text, if any. */
export async function callApi(view, method, ...given) {
  const refusal = await view.evaluate(
    async ([name, json]) => {
      const values = JSON.parse(json, (_, value) => (value?.token ? canvas.scene.tokens.getName(value.token) : value));
      return game.modules
        .get("sickbed")
        .api[name](...values)
        .then(
          () => undefined,
          ({ message }) => message,
        );
    },
    [method, JSON.stringify(given)],
  );
  await view.table.settle();
  return refusal;
}

/** A short cut for tests that are about what comes after the infection. */
export async function infect(gm, disease, names, options = { symptomatic: true }) {
  const tokens = [names].flat().map((token) => ({ token }));
  expect(await callApi(gm, "infect", tokens, disease, options)).toBeUndefined();
}
