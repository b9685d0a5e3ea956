// Saves parts of the sandbox side by side as one picture, with a label that says where it was taken.

const FOLDER = "docs/images";

const STYLE = `
  body { margin: 0; width: max-content; background: #15171c; color: #d5d8de; font: 12px/1 sans-serif; }
  main { display: flex; align-items: start; gap: 10px; padding: 10px; }
  figure { margin: 0; }
  figcaption { margin-bottom: 6px; font-weight: bold; }
  img { display: block; }
  footer { padding: 0 10px 8px; color: #9aa0ab; text-align: right; }
`;

/** Each part is a caption and a locator. */
export async function savePicture(table, name, ...parts) {
  await table.page.mouse.move(0, 0);
  await table.settle();
  const figures = [];
  for (const [caption, locator] of parts) {
    const png = (await locator.screenshot({ animations: "disabled" })).toString("base64");
    figures.push(`<figure><figcaption>${caption}</figcaption><img src="data:image/png;base64,${png}"></figure>`);
  }
  const page = await table.page
    .context()
    .browser()
    .newPage({ viewport: { width: 1600, height: 1200 } });
  await page.setContent(`<!doctype html><style>${STYLE}</style><main>${figures.join("")}</main>
    <footer>Sickbed's sandbox, not Foundry VTT</footer>`);
  await page.locator("body").screenshot({ path: `${FOLDER}/${name}.webp`, type: "webp", quality: 85 });
  await page.close();
  console.log(`Wrote ${FOLDER}/${name}.webp`);
}
