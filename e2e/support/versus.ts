// What players do under Versus, and in a match.

import { expect, type Locator } from "@playwright/test";
import type { Format, Match } from "./console.ts";
import type { Player, Point } from "./player.ts";

export type Opponent = "sprout" | "chestnut" | "dragonfruit" | "friend" | "online" | "quick" | "alone";

/** The frames of a countdown, and a few more. */
export const COUNTDOWN = 132;

export class Versus {
  readonly sides: Locator[];

  constructor(private readonly player: Player) {
    this.sides = [".side.first", ".side.second"].map((side) => player.page.locator(side));
  }

  async choose(format: Format, opponent: Opponent): Promise<void> {
    const { page } = this.player;
    if (await page.locator(".to-versus").isVisible()) await page.locator(".to-versus").click();
    for (const value of [format, opponent]) await page.locator(`.versus input[value=${value}]`).check();
  }

  /** From the start screen or from Versus, up to the countdown. */
  async start(format: Format, opponent: Opponent): Promise<void> {
    await this.choose(format, opponent);
    await this.player.page.evaluate(() => {
      // A match's seed is eight random bytes, and a test wants the same fruit each time.
      const random = crypto.getRandomValues.bind(crypto);
      const fill = (bytes: Uint8Array<ArrayBuffer>) => (bytes.length === 8 ? bytes.fill(7) : random(bytes));
      Object.assign(crypto, { getRandomValues: fill });
    });
    await this.player.page.locator(".versus .begin").click();
    await expect(this.player.page.locator(".countdown")).toHaveText("3");
    await this.player.page.evaluate(() => Reflect.deleteProperty(crypto, "getRandomValues"));
  }

  /** The same, up to the first tick. */
  async play(format: Format, opponent: Opponent): Promise<void> {
    await this.start(format, opponent);
    await this.player.step(0);
  }

  async match(): Promise<Match> {
    const match = await this.player.page.evaluate(() => __SUIKA__.match);
    if (!match) throw new Error("no match is on show");
    return match;
  }

  /** Plays both sides from the keyboard and the console until the match is over or `selector` finds something. */
  playUntil(selector = ".result", { pace = 40, friend = true } = {}): Promise<void> {
    return this.player.page.evaluate(
      async ({ selector, pace, friend }) => {
        for (let drop = 0; __SUIKA__.match?.phase !== "over" && !document.querySelector(selector); drop++) {
          __SUIKA__.drop((drop * 97) % 420);
          if (friend) dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowDown" }));
          __SUIKA__.step(pace);
          await showFrames(1);
        }
      },
      { selector, pace, friend },
    );
  }

  /** Where a point of one side's board is on the screen. */
  async at(side: number, x: number): Promise<Point> {
    const box = await this.box(side);
    return { x: box.x + (x / 420) * box.width, y: box.y + box.height / 2 };
  }

  async box(side: number): Promise<Point & { width: number; height: number }> {
    const box = await this.sides[side].getByRole("application").boundingBox();
    if (!box) throw new Error("the board is not shown");
    return box;
  }

  /** The middle of what is painted in the lower half of a side's board, or null if nothing is. */
  async pileAt(side: number): Promise<number | null> {
    await this.player.frames(2);
    return this.sides[side].getByRole("application").evaluate((canvas: HTMLCanvasElement) => {
      const { width, height } = canvas;
      const pixels = canvas.getContext("2d")?.getImageData(0, height >> 1, width, height >> 1).data ?? [];
      let [sum, count] = [0, 0];
      for (let pixel = 0; pixel < pixels.length / 4; pixel++) {
        if (pixels[4 * pixel + 3] === 255) [sum, count] = [sum + (pixel % width), count + 1];
      }
      return count === 0 ? null : (sum / count / width) * 420;
    });
  }
}
