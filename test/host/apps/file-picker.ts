// There are no files to browse, so it offers the pictures of the compendiums' documents.
import { html } from "../foundry/html.ts";
import { ApplicationV2 } from "./application.ts";

export class FilePicker extends ApplicationV2 {
  static implementation = FilePicker;
  static DEFAULT_OPTIONS = { classes: ["file-picker"], window: { title: "Image Browser" }, position: { width: 400 } };

  _renderHTML() {
    const paths = new Set(game.packs.contents.flatMap(({ index }) => index.contents.flatMap(({ img }) => img ?? [])));
    const button = (path) =>
      html`<button type="button" data-action="pick" value="${path}">
        <img src="${path}" alt="${path.split("/").at(-1)}" width="36" height="36" />
      </button>`;
    return html`<div>${[...paths].map(button)}</div>`;
  }

  _onClickAction(_, { value }) {
    this.options.callback(value);
    return this.close();
  }
}
