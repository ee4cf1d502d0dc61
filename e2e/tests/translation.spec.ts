// Under a browser's translation, what changes goes on changing.

import type { Locator } from "@playwright/test";
import { serve } from "../support/binary.ts";
import { save, times } from "../support/forge.ts";
import { expect, test } from "../support/forge-test.ts";
import { golden } from "../support/golden.ts";
import { Leaderboard } from "../support/leaderboard.ts";
import { translate } from "../support/translator.ts";
import { Viewer } from "../support/viewer.ts";

/** Waits until an element with one text reads so, and has been translated again. */
async function reads(place: Locator, text: string | RegExp) {
  await expect(place).toHaveText(text);
  await expect(place).toHaveAttribute("data-translated", text);
}

for (const like of ["Chrome", "Safari"] as const) {
  test(`as ${like} translates, the score, the viewer and the language stay live`, async ({ page, player }) => {
    await player.openAndStart();
    await translate(page, like);
    for (const goal of [10, 40]) await reads(player.figure("score"), `${(await player.playUntil(goal)).score}`);

    const viewer = new Viewer(player);
    await viewer.follow(golden.classic.replay);
    await player.button("Pause").click();
    for (const second of [5, 12]) {
      await viewer.seek(second);
      await reads(viewer.clock, new RegExp(`^0:0?${second} / `));
    }
    const speed = page.locator("[data-repeats]");
    await speed.click();
    await expect(speed).toHaveText("Speed 2x");
    await page.evaluate(() => showOriginal());
    await speed.click();
    await page.locator(".language:visible").click();
    await expect(speed).toHaveText("倍速 4x");
  });

  test(`as ${like} translates, the forge and the leaderboard stay live`, async ({ page, player, forge, file }) => {
    await forge.openOn(file, save(times(1), { materials: { iron: 50, stone: 50, gold: 1000, paper: 0 } }));
    await translate(page, like);
    await forge.cell(1).click();
    for (const [level, gold] of [
      [1, "880"],
      [2, "640"],
    ] as const) {
      await forge.press("enhance");
      await reads(page.locator("[data-material=gold] b"), gold);
      await reads(page.locator(".wh-card .tp-row dd").nth(1), `+${level}/+10`);
    }

    // Here the program does not rewrite a text, but puts another in its place.
    using empty = await serve();
    await player.open({ url: empty.url });
    await translate(page, like);
    const [board, words] = [new Leaderboard(player), page.locator(".leaderboard .empty p")];
    await board.open();
    for (const period of ["Daily", "Month"]) {
      await reads(words, /^No games here yet/);
      const translated = async () => reads(words, "Loading...");
      await page.route("**/api/boards/**", (route) => translated().then(() => route.continue()), { times: 1 });
      await Promise.all([page.waitForResponse("**/api/boards/**"), board.choose(period)]);
    }
    await reads(words, /^No games here yet/);
  });
}
