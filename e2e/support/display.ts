// A display whose frames a test shows one by one, so that no test depends on the machine's speed.

import type { Page } from "@playwright/test";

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
