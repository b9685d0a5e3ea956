import { ApplicationV2 } from "../../host/apps/application.ts";
import { TextEditor } from "../../host/foundry/text-editor.ts";

const PAGE = `
  <p>The channel is knee-deep and slow. Whoever wades through it risks @Disease[sewer-plague]{sewer plague}.</p>
  <p>The cistern beyond the bridge looks clean, but a drink from it brings @Disease[sight-rot].</p>
  <p><small>Drag a link onto a token, or select tokens and click it.</small></p>
`;

class JournalPage extends ApplicationV2 {
  static DEFAULT_OPTIONS = { classes: ["journal-page"], window: { title: "The Old Sewer" }, position: { width: 300 } };

  _renderHTML() {
    return TextEditor.enrichHTML(PAGE, { secrets: true });
  }
}

const page = new JournalPage();

export const openJournal = () => page.render({ force: true });
