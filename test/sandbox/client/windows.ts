/** Lets every window be dragged by its header, and raises the one that is pressed. */
export function makeWindowsMovable() {
  let topmost = 100;
  document.addEventListener("raise", ({ target }) => (target.style.zIndex = ++topmost));
  document.addEventListener("pointerdown", (down) => {
    const frame = down.target.closest(".application");
    if (frame) frame.style.zIndex = ++topmost;
    const header = down.target.closest(".window-header");
    if (!header || down.target.closest("button")) return;
    const { left, top } = frame.getBoundingClientRect();
    header.setPointerCapture(down.pointerId);
    header.onpointerup = () => (header.onpointermove = null);
    header.onpointermove = ({ clientX, clientY }) => {
      frame.style.bottom = "auto";
      frame.style.left = `${left + clientX - down.clientX}px`;
      frame.style.top = `${Math.max(top + clientY - down.clientY, 0)}px`;
    };
  });
}
