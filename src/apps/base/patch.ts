// Redraws a window in place, so that the focus, the caret, the scroll position and a half-made click all survive.

const keyOf = (node: Node): string => `${node.nodeName} ${(node as HTMLElement).dataset?.key ?? ""}`;

function patchAttributes(live: Element, fresh: Element): void {
  // Whether a <details> is open is the user's business.
  const drawn = (name: string): boolean => name !== "open";
  for (const name of live.getAttributeNames().filter(drawn)) if (!fresh.hasAttribute(name)) live.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (drawn(name) && live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
}

function patchElement(live: Element, fresh: Element): void {
  const control = live as HTMLInputElement;
  const { value, checked } = fresh as HTMLInputElement;
  patchAttributes(live, fresh);
  if (!live.hasAttribute("data-keep")) patchChildren(live, fresh);

  const typed = live.matches("textarea, input[type=text]") && live.ownerDocument.activeElement === live;
  if (live.matches("[type=checkbox], [type=radio]")) control.checked = checked;
  else if (live.matches("input, textarea, select") && !typed && control.value !== value) control.value = value;
}

/** Makes `live` hold what `fresh` holds. Elements are matched by `data-key`; those with `data-keep` keep their content. */
export function patchChildren(live: Element, fresh: Element): void {
  const wanted = [...fresh.childNodes];
  const keys = new Set(wanted.map(keyOf));
  for (const node of Array.from(live.childNodes)) if (!keys.has(keyOf(node))) node.remove();

  let next = live.firstChild;
  for (const node of wanted) {
    if (!next || keyOf(next) !== keyOf(node)) {
      live.insertBefore(node, next);
      continue;
    }
    if (next.nodeType === Node.ELEMENT_NODE) patchElement(next as Element, node as Element);
    else if (next.nodeValue !== node.nodeValue) next.nodeValue = node.nodeValue;
    next = next.nextSibling;
  }
  while (next?.nextSibling) next.nextSibling.remove();
  next?.remove();
}
