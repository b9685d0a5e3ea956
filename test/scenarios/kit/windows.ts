import { api, settle, until } from "./table.ts";

export async function find(selector) {
  await until(() => document.querySelector(selector));
  return document.querySelector(selector);
}

export async function click(selector) {
  (await find(selector)).click();
  await settle();
}

export async function enter(selector, value) {
  const field = await find(selector);
  field.value = value;
  field.dispatchEvent(new Event("change", { bubbles: true }));
  await settle();
}

export const textOf = (selector) => document.querySelector(selector)?.textContent.replace(/\s+/g, " ") ?? "";

/** A window is drawn again a moment after the world changes. */
export const untilShown = (selector, text) => until(() => textOf(selector).includes(text));

export async function openChart(actor) {
  await api().openChart(actor);
  return `.sickbed-chart[data-actor="${actor.uuid}"]`;
}

/** For `afterEach`. */
export async function closeWindows() {
  const ours = [...foundry.applications.instances.values()].filter(({ element }) => element?.matches(".sickbed-cases"));
  for (const window of ours) await window.close({ animate: false });
}
