// A screen that becomes another device's while the page stays as it is.

import type { CDPSession, Page } from "@playwright/test";

export type Insets = Record<"top" | "right" | "bottom" | "left", number>;

export interface Device {
  width: number;
  height: number;
  /** What a notch and a home bar cover. */
  insets: Insets;
  /** A phone's, which has no mouse. */
  touch: boolean;
}

export function device(width: number, height: number, rest: Partial<Device> = {}): Device {
  return { width, height, insets: { top: 0, right: 0, bottom: 0, left: 0 }, touch: false, ...rest };
}

/** It needs `viewport: null`, or Playwright would set the size too. */
export class Screen {
  private constructor(
    private readonly page: Page,
    private readonly browser: CDPSession,
  ) {}

  static async of(page: Page, first: Device): Promise<Screen> {
    const screen = new Screen(page, await page.context().newCDPSession(page));
    await screen.emulate(first);
    return screen;
  }

  async become(device: Device): Promise<void> {
    const { width, height, touch } = device;
    await this.emulate(device);
    const shown = await this.page.evaluate(async () => {
      // The page hears of a new size in a real frame. Tests own `requestAnimationFrame`, so an observer waits for it.
      await new Promise((seen) => new IntersectionObserver(seen).observe(document.body));
      return `${[innerWidth, innerHeight, matchMedia("(pointer: coarse)").matches]}`;
    });
    if (shown !== `${[width, height, touch]}`) throw new Error(`the screen is ${shown}, not ${[width, height, touch]}`);
  }

  /** Switches the page's language if it is the other, and leaves the focus and the mouse where they are. */
  speak(language: string): Promise<void> {
    return this.page.evaluate(async (language) => {
      const nextTask = () => new Promise((resolve) => setTimeout(resolve));
      if (document.documentElement.lang === language) return;
      const buttons = [...document.querySelectorAll<HTMLElement>(".language")];
      buttons.find((button) => button.checkVisibility({ visibilityProperty: true }))?.click();
      await nextTask();
      if (document.documentElement.lang !== language) throw new Error(`the page did not switch to ${language}`);
    }, language);
  }

  private async emulate({ width, height, insets, touch }: Device): Promise<void> {
    // The window keeps its size, so that less is painted.
    const metrics = { width, height, deviceScaleFactor: 1, mobile: touch, dontSetVisibleSize: true };
    await Promise.all([
      this.browser.send("Emulation.setDeviceMetricsOverride", metrics),
      this.browser.send("Emulation.setSafeAreaInsetsOverride", { insets }),
      this.browser.send("Emulation.setTouchEmulationEnabled", { enabled: touch }),
    ]);
  }
}
