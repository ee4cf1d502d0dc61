import { statSync } from "node:fs";
import { melonforge } from "../support/binary.ts";
import { BUDGET, countDownload, toFirstPaint } from "../support/download.ts";
import { expect, test } from "../support/test.ts";

test("the first paint keeps to its budget", async ({ page }) => {
  const kb = await toFirstPaint(page);
  expect(kb, "the bytes were counted").toBeGreaterThan(10);
  expect(kb).toBeLessThanOrEqual(BUDGET.firstPaint);
});

test("the first drop keeps to its budget, and needs no part", async ({ page, player }) => {
  const download = await countDownload(page);
  // The timer that prefetches parts must not run out on a slow machine.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.openAndStart();
  await player.click(200);
  expect(await player.drops()).toBe(1);
  await page.waitForLoadState("networkidle");
  expect(download.urls.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  expect(download.kb, "the bytes were counted").toBeGreaterThan(100);
  expect(download.kb).toBeLessThanOrEqual(BUDGET.firstDrop);
});

test("the single file keeps to its budget", () => {
  const file = test.info().outputPath("game.html");
  melonforge(["export", file]);
  expect(statSync(file).size / 1000).toBeLessThanOrEqual(BUDGET.singleFile);
});
