// The page's timers, which can be wound on. Playwright's own clock would take the frames over too.

import type { Page } from "@playwright/test";

declare global {
  var timers: {
    /** Whether they also ring by themselves, in real time. */
    areRunning: boolean;
    wind(ms: number): void;
  };
}

export async function takeOverTimers(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const waiting = new Map<number, { due: number; handler: () => void }>();
    const realTimeout = window.setTimeout;
    let now = 0;
    const ring = (id: number) => {
      const timer = waiting.get(id);
      waiting.delete(id);
      timer?.handler();
    };
    const setTimeout = (handler: () => void, ms = 0) => {
      const id: number = realTimeout(() => timers.areRunning && ring(id), ms);
      waiting.set(id, { due: now + ms, handler });
      return id;
    };
    const wind = (ms: number) => {
      now += ms;
      for (const [id, { due }] of [...waiting]) if (due <= now) ring(id);
    };
    globalThis.timers = { areRunning: true, wind };
    Object.assign(window, { setTimeout, clearTimeout: (id: number) => waiting.delete(id) });
  });
}
