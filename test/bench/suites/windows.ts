import { diseaseItem } from "../../scenarios/kit/map.ts";
import { api } from "../../scenarios/kit/table.ts";
import { diseaseFile, prose } from "../page/inputs.ts";
import { closeWindows, create, drawn, find, patients, type } from "../page/table.ts";
import { LARGE, SMALL } from "../page/world.ts";

const INSTANT_MS = 100;
const INSTANT = { page: INSTANT_MS };

const row = (work, prepare, run, more) => ({ work, way: "window", prepare, run, tidy: closeWindows, ...more });
const openWard = () => api().openWard();
const inWard = (work, run, prepare = openWard) => row(work, prepare, run, { target: INSTANT });
const press = (selector) => () => find(`.application ${selector}`).click();

async function openEditor() {
  const item = await Item.create((await diseaseItem("illithid-tadpole")).toObject());
  await item.sheet.render({ force: true });
  await drawn(() => find('.sickbed-forecast[aria-busy="false"]'));
  return item;
}

async function edit() {
  press('[data-open="editor"]')();
  return drawn(() => find('.sickbed-editor [name="name"]'));
}

/** Each run has another disease, since a forecast is kept. */
const unforecast = [
  "malaria",
  "bluerot",
  "sewer-plague",
  "rabies",
  "sight-rot",
  "ebola-virus",
  "common-flu",
  "smallpox",
];

const importing = (work, textOf) =>
  row(work, textOf, (text) => api().openImport(text), {
    runs: 3,
    async tidy() {
      await api().openImport("");
      await closeWindows();
    },
  });

export const windows = {
  title: "Windows",
  about:
    "Small / large world: the ward has 5 / 1,000 cases. A first time includes loading the window's code and compiling its templates.",
  worlds: [SMALL, LARGE],
  rows: [
    row("Ward: open, first time", undefined, openWard, { runs: 1 }),
    row("Ward: open", undefined, openWard, { target: INSTANT }),
    inWard("Ward: search", () => type(find('.application [type="search"]'), "ra")),
    inWard("Ward: sort", press('[data-column="track"]'), async () => {
      await openWard();
      type(find('.application [type="search"]'), "");
      await drawn(() => find('[data-column="track"]'));
    }),
    inWard("Ward: select all", press('[data-action="selectAll"]')),
    inWard("Ward: outbreak", press('[data-view="outbreak"]')),
    inWard("Ward: recent operations", press('[data-view="recent"]')),
    row("Pass time: open", openWard, async () => {
      press('[data-action="passTime"]')();
      await drawn(() => find('[data-action="start"]'));
    }),
    row(
      "Chart: open",
      () => patients(1, "character", "bluerot"),
      ([actor]) => api().openChart(actor),
      { goesOn: true },
    ),
    row(
      "Chart: freeze a case, and refine its forecast",
      async () => {
        await api().openChart((await patients(1, "character", "bluerot"))[0]);
      },
      async () => {
        press('[data-action="freeze"]')();
        await drawn(() => find('[data-action="freeze"][aria-pressed="true"]'));
      },
    ),
    row(
      "Sheet, with the party's first forecast",
      () => diseaseItem(unforecast.shift()),
      async ({ sheet }) => {
        await sheet.render({ force: true });
        await drawn(() => find(".sickbed-forecast"));
      },
      { goesOn: true, target: { elapsed: INSTANT_MS } },
    ),
    {
      work: "One finished forecast",
      way: "API",
      runs: 3,
      prepare: async () => [(await create(1, "character"))[0], unforecast.shift()],
      run: (given) => api().forecast(...given),
    },
    row("Editor: open", openEditor, edit, { runs: 3, goesOn: true }),
    row(
      "Editor: a keystroke",
      async () => (await openEditor(), edit()),
      (field) => type(field, `${field.value}s`),
      { runs: 3 },
    ),
    importing("Import: preview one write-up", () => prose(1)),
    importing("Import: preview 100 write-ups", () => prose(100)),
    importing("Import: preview one disease as JSON", () => diseaseFile(1)),
    importing("Import: preview 100 diseases as JSON", () => diseaseFile(100)),
  ],
};
