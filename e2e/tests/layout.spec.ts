import type { Page } from "@playwright/test";
import { expect, test } from "../support/test.ts";

/** What is visible and not wholly on the screen, or is a control under 44 px. */
function misfits(page: Page): Promise<string[]> {
  return page.locator("button, input, canvas, h1, h2, p, dd").evaluateAll((elements) =>
    elements
      .filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .filter((element) => {
        const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
        const small = element.matches("button, input") && Math.min(width, height) < 44;
        return small || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      })
      .map((element) => element.outerHTML),
  );
}

function overlaps(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).evaluateAll((elements) =>
    elements.flatMap((one, index) =>
      elements
        .slice(0, index)
        .filter((other) => {
          const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
          return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        })
        .map((other) => `${one.className} and ${other.className}`),
    ),
  );
}

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
  [768, 768],
  [1280, 800],
  [1366, 600],
  [2560, 1300],
]) {
  test(`the floor and everything else is on screen at ${width}x${height}`, async ({ page, player }) => {
    await page.setViewportSize({ width, height });
    await player.open();
    expect(await misfits(page)).toEqual([]);
    await player.start();
    const board = await player.board.boundingBox();
    expect((board?.width ?? 0) / (board?.height ?? 1)).toBeCloseTo(420 / 700, 2);
    expect(board?.height).toBeGreaterThan(0.7 * height);
    await player.playUntil();
    await expect(player.card).toBeVisible();
    expect(await misfits(page)).toEqual([]);
    expect(await overlaps(page, ".card, .toolbar button, .scores > div")).toEqual([]);
  });
}

test.describe("on a dense screen", () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 });

  test("rotating redraws a paused game sharply and changes no state", async ({ page, player }) => {
    await player.openAndStart();
    const before = await player.playUntil(10);
    await page.keyboard.press("p");
    await player.frames(2);
    await page.setViewportSize({ width: 844, height: 390 });
    const density = async () => {
      await player.frames(1);
      return player.board.evaluate((canvas: HTMLCanvasElement) => canvas.height / canvas.clientHeight);
    };
    await expect.poll(density).toBeCloseTo(3, 1);
    expect(await player.state()).toEqual(before);
  });
});
