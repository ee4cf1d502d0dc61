import { statSync } from "node:fs";
import { melonforge } from "../support/binary.ts";
import { BUDGET, countDownload } from "../support/download.ts";
import { expect, test } from "../support/test.ts";

test("the first paint and the first drop keep to their budgets", async ({ page, player }) => {
  const download = await countDownload(page);
  let firstPaint = 0;
  await page.route("**/page.*.wasm", async (route) => {
    await player.button("GAME START").waitFor();
    firstPaint = download.kb;
    await route.continue();
  });
  // The timer that prefetches parts must not run out on a slow machine.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await player.open();
  await player.start();
  await player.click(200);
  expect(await player.drops()).toBe(1);
  await page.waitForLoadState("networkidle");
  expect(download.urls.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  expect([firstPaint > 10, download.kb > 100], "the bytes were counted").toEqual([true, true]);
  expect(firstPaint).toBeLessThanOrEqual(BUDGET.firstPaint);
  expect(download.kb).toBeLessThanOrEqual(BUDGET.firstDrop);
});

test("the single file keeps to its budget", () => {
  const file = test.info().outputPath("game.html");
  melonforge(["export", file]);
  expect(statSync(file).size / 1000).toBeLessThanOrEqual(BUDGET.singleFile);
});
