// A display whose frames a test shows one by one, so that no test depends on the machine's speed.

import type { BrowserContext, Page } from "@playwright/test";

declare global {
  /** Shows `count` frames at `hz`, and gives how many of them the page had asked for. */
  var showFrames: (count: number, hz?: number) => Promise<number>;
}

export async function takeOverDisplay(page: Page): Promise<void> {
  await page.addInitScript(() => {
    let now = 0;
    let waiting: FrameRequestCallback[] = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    const nextTask = () =>
      new Promise((resolve) => {
        const channel = new MessageChannel();
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(null);
      });
    globalThis.showFrames = async (count, hz = 60) => {
      let wanted = 0;
      for (let frame = 0; frame < count; frame++) {
        await nextTask();
        now += 1000 / hz;
        const due = waiting;
        waiting = [];
        if (due.length > 0) wanted++;
        for (const callback of due) callback(now);
      }
      return wanted;
    };
  });
}

/** Each animation ends where the layout has it, so this gives the view at rest, with nothing half faded. */
export function comeToRest(page: Page): Promise<void> {
  return page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.cancel();
  });
}

/**
 * Leaves out the style sheets' decorative animations, by the page's own rule for reduced motion. With no GPU
 * they take most of a core to paint, and a click waits for them. Those that time something still run, as do the
 * board's effects.
 */
export async function leaveOutAnimations(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      "*, ::before, ::after { animation-name: var(--still-animation) !important; transition: none !important }",
    );
    document.adoptedStyleSheets.push(sheet);
  });
}
