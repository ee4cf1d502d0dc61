// Two boards on one page, each with its own painter.

import type { Locator } from "@playwright/test";
import { golden } from "../support/golden.ts";
import { expect, PHONE, test } from "../support/test.ts";

/** The share of a board's lower half that is painted, in each third from left to right. */
function painted(board: Locator): Promise<number[]> {
  return board.evaluate((canvas: HTMLCanvasElement) => {
    const [width, height] = [Math.floor(canvas.width / 3), Math.floor(canvas.height / 2)];
    return [0, 1, 2].map((third) => {
      const pixels = canvas.getContext("2d")?.getImageData(third * width, height, width, height).data ?? [];
      return pixels.filter((value, index) => index % 4 === 3 && value === 255).length / (width * height);
    });
  });
}

test.use(PHONE);

test("a person's board and a replay's are painted side by side, and only the person's takes a drop", async ({
  page,
  player,
}) => {
  await player.open();
  await page.evaluate((beside) => __SUIKA__.reset({ mode: "tumble", seed: 1, beside }), golden.classic.replay);
  const [own, other] = [player.board.first(), player.board.last()];
  await expect(player.board).toHaveCount(2);
  const [left, right] = [await own.boundingBox(), await other.boundingBox()];
  if (!left || !right) throw new Error("a board is not shown");
  expect([left.x > 0, left.x + left.width < right.x, right.x + right.width < 390]).toEqual([true, true, true]);

  await page.touchscreen.tap(left.x + left.width / 8, left.y + left.height / 2);
  await player.step(1800);
  await player.frames(2);
  expect(await player.state()).toMatchObject({ mode: "tumble", score: 0, balls: [{}] });
  expect(Number(await page.locator(".beside > .badge").textContent())).toBeGreaterThan(0);
  const [person, replay] = [await painted(own), await painted(other)];
  const sum = (shares: number[]) => shares.reduce((total, share) => total + share);
  expect(sum(person)).toBeGreaterThan(0);
  expect(sum(replay)).toBeGreaterThan(4 * sum(person));

  await page.evaluate(() => __SUIKA__.reset({}));
  await expect(player.board).toHaveCount(1);
  await expect(page.evaluate(() => __SUIKA__.reset({ beside: "hello" }))).rejects.toThrow(/replay/);
});
