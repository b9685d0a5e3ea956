import { toElement } from "./html.ts";

export class TextEditor {
  static implementation = TextEditor;

  /** Runs the modules' enrichers on each text node. Foundry's own links and inline rolls stay text. */
  static async enrichHTML(content, options = {}) {
    const root = toElement(`<div>${content ?? ""}</div>`);
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret")) secret.remove();
    for (const { pattern, enricher } of CONFIG.TextEditor.enrichers) {
      for (const node of textNodesIn(root)) {
        // Last first, so that the earlier matches keep their places.
        for (const match of [...node.data.matchAll(pattern)].reverse()) {
          const replacement = await enricher(match, options);
          if (!replacement) continue;
          const matched = node.splitText(match.index);
          matched.splitText(match[0].length);
          matched.replaceWith(replacement);
        }
      }
    }
    return root.innerHTML;
  }

  static getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  }
}

const textNodesIn = (node) => (node.nodeType === Node.TEXT_NODE ? [node] : [...node.childNodes].flatMap(textNodesIn));
