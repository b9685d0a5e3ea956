export function mountChat(element) {
  const log = element.appendChild(ui.chat.element);
  const toBottom = () => log.scrollTo(0, log.scrollHeight);
  // Follow a new message, or the last one as it grows. A change further up leaves the reader where they are.
  new MutationObserver((records) => {
    if (records.some(({ addedNodes }) => [...addedNodes].includes(log.lastElementChild))) toBottom();
  }).observe(log, { childList: true });
  toBottom();
}
