import { expect } from "vitest";
import { test } from "./fixture.ts";

async function openForecast(view, disease) {
  await view.click(view.compendiumEntry(disease));
  const forecast = view.frame.locator('.sickbed-forecast[aria-busy="false"]');
  await forecast.waitFor({ timeout: 50_000 });
  return forecast;
}

const cellsOf = (forecast, name) => forecast.getByRole("row", { name }).getByRole("cell").allInnerTexts();

test("a disease's sheet forecasts it for the party, and writes nothing", async ({ gm, table }) => {
  await table.takeWrites();
  const forecast = await openForecast(gm, "Sewer Plague");
  // The Wizard's save is +0, and the Fighter's +4, against DC 11.
  expect((await cellsOf(forecast, "Fighter"))[0]).toBe("30%");
  const [infection, death, , nursedDeath] = await cellsOf(forecast, "Wizard");
  expect(infection).toBe("50%");
  expect(Number.parseInt(nursedDeath)).toBeLessThan(Number.parseInt(death));
  await forecast.getByRole("img", { name: /^Untreated, by day \d+: \d+% recovered/ }).waitFor();
  expect(await table.takeWrites()).toEqual([]);
});

test("a forecast passes axe, and fits the chat log's width", async ({ gm }) => {
  const forecast = await openForecast(gm, "Smallpox");
  await forecast.evaluate((element) => void (element.style.width = "270px"));
  expect(await forecast.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  expect(await gm.accessibilityFaults(".sickbed-forecast")).toEqual([]);
});
