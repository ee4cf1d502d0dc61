// When the control that has the focus is disabled, hidden or removed, browsers give the focus to the page
// as a whole. This gives it to what was around the control, so that the next Tab goes on from there.

/** The control that last took the focus, and then all that it was inside. */
let path: HTMLElement[] = [];

export function keepFocusNearby(): void {
  addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  const changes = { subtree: true, childList: true, attributeFilter: ["disabled", "hidden"] };
  new MutationObserver(rescue).observe(document.body, changes);
}

function rescue(): void {
  const [control, ...around] = path;
  const isLost = () => document.activeElement === control || document.activeElement === document.body;
  if (!control || isUsable(control) || !isLost()) return;
  path = [];
  // Around a notice that has gone there is only an empty bar, so the card or the screen under it is next.
  for (const holder of [...around, ...document.querySelectorAll<HTMLElement>("[role=dialog]")]) {
    if (isLost() && isUsable(holder) && holder.matches("main *") && holder.offsetHeight > 0) lendFocus(holder);
  }
}

function isUsable(element: Element): boolean {
  return element.isConnected && !element.closest(":disabled, [hidden]");
}

function lendFocus(holder: HTMLElement): void {
  const isFocusable = holder.hasAttribute("tabindex");
  const giveBack = () => isFocusable || holder.removeAttribute("tabindex");
  if (!isFocusable) holder.tabIndex = -1;
  holder.focus({ preventScroll: true });
  if (document.activeElement === holder) holder.addEventListener("blur", giveBack, { once: true });
  else giveBack();
}
