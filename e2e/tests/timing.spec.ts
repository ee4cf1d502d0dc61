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

test("the game runs at the same speed at 30, 60, 120 and 144 Hz", async ({ page, player }) => {
  const hashes = new Set();
  for (const hz of [30, 60, 120, 144]) {
    await page.evaluate(() => {
      __SUIKA__.reset({ seed: 3 });
      __SUIKA__.drop(100);
    });
    // The first frame only starts the clock.
    await player.frames(1 + 3 * hz, hz);
    const { tick } = await player.state();
    expect([179, 180], `${hz} Hz`).toContain(tick);
    await player.step(180 - tick);
    hashes.add((await player.state()).hash);
  }
  expect(hashes.size).toBe(1);
});

test("a held arrow glides as far at 30 Hz as at 144", async ({ page, player }) => {
  for (const hz of [30, 144]) {
    await page.keyboard.press("r");
    await page.keyboard.down("ArrowLeft");
    await player.frames(1 + hz / 3, hz);
    await page.keyboard.up("ArrowLeft");
    expect((await player.state()).aim).toBeCloseTo(121, 0);
  }
});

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

test("a stall does not fast-forward the game", async ({ player }) => {
  await player.frames(1);
  await player.frames(1, 0.1);
  expect((await player.state()).tick).toBe(15);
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

test("a game left alone waits at ten seconds and goes on at the next drop", async ({ page, player }) => {
  await page.keyboard.press("Space");
  await player.frames(60, 5);
  expect((await player.state()).tick).toBe(600);
  expect(await player.frames(100, 1)).toBe(0);
  await page.keyboard.press("Space");
  await player.frames(11);
  expect((await player.state()).tick).toBeCloseTo(610, -0.6);
});
