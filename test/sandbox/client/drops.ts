import { TextEditor } from "../../host/foundry/text-editor.ts";

/** Accepts Foundry's drag data, which is JSON text. While a drag is over a `highlight` element, that has `.drop-target`. */
export function onDrop(element, highlight, handle) {
  const mark = (target) => {
    document.querySelector(".drop-target")?.classList.remove("drop-target");
    target?.closest(highlight)?.classList.add("drop-target");
  };
  element.addEventListener("dragover", (event) => {
    event.preventDefault();
    mark(event.target);
  });
  element.addEventListener("dragleave", () => mark(null));
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    mark(null);
    const data = TextEditor.getDragEventData(event);
    if (data?.type) handle(data, event);
  });
}

export function onDragStart(element, dataOf) {
  element.addEventListener("dragstart", (event) => {
    event.dataTransfer.setData("text/plain", JSON.stringify(dataOf(event.target.closest("[draggable=true]"))));
  });
}
