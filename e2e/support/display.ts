// A display whose frames a test shows one by one, so that no test depends on the machine's speed.

import type { BrowserContext, Locator, Page } from "@playwright/test";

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
 * With no GPU, painting is a fifth of a test's work, so the page is laid out and pressed but kept transparent.
 * The style sheets' decorative animations, for which a click would wait, are left out by the page's own rule for
 * reduced motion. Those that time something still run, as do the board's effects.
 */
export async function leaveOutPainting(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      `html { opacity: 0 }
       *, ::before, ::after { animation-name: var(--still-animation) !important; transition: none !important }`,
    );
    document.adoptedStyleSheets.push(sheet);
  });
}

/** For `work` that looks at the page's colours. */
export async function whilePainted<T>(page: Page, work: () => Promise<T>): Promise<T> {
  const setOpacity = (value: string) =>
    page.evaluate((value) => document.documentElement.style.setProperty("opacity", value), value);
  await setOpacity("1");
  const result = await work();
  await setOpacity("");
  return result;
}

export function screenshot(page: Page, subject: Page | Locator = page): Promise<Buffer> {
  return whilePainted(page, () => subject.screenshot());
}
