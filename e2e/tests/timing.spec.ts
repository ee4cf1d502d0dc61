// That the browser's frames and visibility reach the game. How it keeps time is tested in `crates/play`.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/test.ts";

/** The y of the lowest opaque pixel in the middle of the board, as drawn. */
function lowestDrawn(page: Page): Promise<number> {
  return page.getByRole("application").evaluate((canvas: HTMLCanvasElement) => {
    const column = canvas.getContext("2d")?.getImageData(canvas.width / 2, 0, 1, canvas.height).data ?? [];
    return column.findLastIndex((value, index) => index % 4 === 3 && value === 255) >> 2;
  });
}

test.beforeEach(({ player }) => player.openAndStart("tumble"));

test("at 144 Hz a falling fruit is drawn lower in every frame", async ({ page, player }) => {
  await page.keyboard.press("Space");
  await player.frames(45, 144);
  let last = await lowestDrawn(page);
  for (let frame = 0; frame < 12; frame++) {
    await player.frames(1, 144);
    const now = await lowestDrawn(page);
    expect(now).toBeGreaterThan(last);
    last = now;
  }
});

test("a hidden tab pauses, and stays paused when it is shown again", async ({ page, player }) => {
  await player.frames(10);
  const { tick } = await player.state();
  for (const hidden of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await player.frames(10);
  }
  await expect(player.card).toHaveAccessibleName("Paused");
  expect((await player.state()).tick).toBe(tick);
  expect(await player.frames(10)).toBe(0);
});

test("a game left alone asks for no frames, until the next drop", async ({ page, player }) => {
  await page.keyboard.press("Space");
  await player.frames(60, 5);
  expect((await player.state()).tick).toBe(600);
  expect(await player.frames(100, 1)).toBe(0);
  await page.keyboard.press("Space");
  await player.frames(11);
  expect((await player.state()).tick).toBeCloseTo(610, -0.6);
});
