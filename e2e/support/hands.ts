// How quickly a test's presses follow each other, as the page sees it, whatever the machine's speed.

import type { BrowserContext, Locator, Page } from "@playwright/test";

declare global {
  /** The ms by which the next press follows the last. */
  var pauseBeforePress: number;
}

/** A player who looks before each press. */
const UNHURRIED_MS = 1000;

export async function takeOverPressTimes(target: BrowserContext | Page): Promise<void> {
  await target.addInitScript((unhurried) => {
    let now = 0;
    globalThis.pauseBeforePress = unhurried;
    // On each event, since Playwright's own clock takes the prototype's over.
    const stamp = (event: Event) => Object.defineProperty(event, "timeStamp", { value: now });
    const begin = (press: Event) => {
      now += pauseBeforePress;
      pauseBeforePress = unhurried;
      stamp(press);
    };
    addEventListener("pointerdown", begin, true);
    addEventListener("click", stamp, true);
  }, UNHURRIED_MS);
}

/** A finger, or a mouse on a page without touch, that stays where it last pressed. */
export class Finger {
  private at = { x: 0, y: 0 };

  constructor(private readonly page: Page) {}

  /** Presses the middle of something, `pause` ms after the last press. */
  async press(target: Locator, pause = UNHURRIED_MS): Promise<void> {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await target.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
    await this.pressAt(x + width / 2, y + height / 2, pause);
  }

  /** Presses whatever is there now, a little to one side as a hand does. */
  again(pause = 150): Promise<void> {
    return this.pressAt(this.at.x + 3, this.at.y - 2, pause);
  }

  async pressAt(x: number, y: number, pause = UNHURRIED_MS): Promise<void> {
    this.at = { x, y };
    const hasTouch = await this.page.evaluate((pause) => {
      pauseBeforePress = pause;
      return navigator.maxTouchPoints > 0;
    }, pause);
    await (hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** The words of the button that the next `again` would land on. */
  under(): Promise<string | undefined> {
    const words = ({ x, y }: typeof this.at) =>
      document
        .elementFromPoint(x + 3, y - 2)
        ?.closest("button")
        ?.textContent?.trim();
    return this.page.evaluate(words, this.at);
  }
}
