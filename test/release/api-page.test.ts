import { readFileSync } from "node:fs";
import { marked } from "marked";
import { expect, it, onTestFinished } from "vitest";
import { api } from "../scenarios/kit/table.ts";
import { runScript, seatTable, windowTitles } from "./stand-in.ts";

const page = readFileSync("docs/api.md", "utf8");

let heading;
const [names, ...examples] = marked.lexer(page).flatMap(({ type, lang, text }) => {
  if (type === "heading") heading = text;
  return type === "code" && lang === "js" ? { heading, code: text } : [];
});

await seatTable();

/** An object may have more fields than the page shows. */
const check = (actual, shown) => expect({ result: actual }).toMatchObject({ result: shown });

function run({ code }) {
  const checked = code.replace(/^(.+); \/\/ => (.+)$/gm, "check($1, $2);");
  expect(checked, "a result that is not on its expression's line").not.toContain("// =>");
  const on = (name, listener) => {
    const id = Hooks.on(name, listener);
    onTestFinished(() => Hooks.off(name, id));
  };
  return runScript(`${names.code}\n${checked}`, { check, Hooks: { on } });
}

it.each(examples)("runs the example under $heading", { timeout: 30_000 }, async (example) => {
  await run(example);
  const opened = example.code.match(/api\.open/g) ?? [];
  await expect.poll(windowTitles).toHaveLength(opened.length);
  expect(ui.notifications.element.querySelector(".error")?.textContent).toBeUndefined();
});

it("fails an example whose result is wrong", async () => {
  await expect(run({ code: `api.cases(fighter); // => [{ phase: "active" }]` })).rejects.toThrow("to match");
});

it("has a heading and an example for every call", () => {
  const isShown = (call) =>
    examples.some(({ heading, code }) => heading.includes(`\`${call}(`) && code.includes(`api.${call}(`));
  expect(Object.keys(api()).filter((call) => !isShown(call))).toEqual([]);
});

it("has an example for every hook", () => {
  const hooksIn = (text) => new Set(text.match(/"sickbed\.\w+"/g));
  const declared = hooksIn(readFileSync("src/api/public.ts", "utf8"));
  expect(hooksIn(examples.map(({ code }) => code).join())).toEqual(declared);
});
