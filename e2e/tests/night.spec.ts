// The night look. `screens.spec.ts` judges the contrast of every view in it.

import { screenshot } from "../support/display.ts";
import { openEyes } from "../support/eyes.ts";
import { expect, test } from "../support/test.ts";

test("it follows the system at once, and the aim guide stays in sight", async ({ page, player }) => {
  await openEyes(page);
  await player.openAndStart();
  await player.frames(90);
  await page.keyboard.press("p");
  const guide = async () => {
    await player.frames(1);
    return page.evaluate(() => lastFrame.paints.filter(({ dashed }) => dashed).at(-1)?.colour);
  };
  for (const [colorScheme, paper, line] of [
    ["dark", "rgb(35, 35, 71)", "#fff3d0"],
    ["light", "rgb(255, 255, 255)", "#4a2c1a"],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveCSS("background-color", paper);
    await expect.poll(guide).toBe(line);
  }
});

test("forced dark mode gets the night look, and repaints nothing", async ({ page, player }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await player.open();
  await page.waitForFunction(() => [...document.images].every((image) => image.complete), null, { polling: 20 });
  const night = await screenshot(page);
  await (await page.context().newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await screenshot(page)).equals(night)).toBe(true);
  await page.evaluate(() => document.documentElement.style.setProperty("color-scheme", "light"));
  expect((await screenshot(page)).equals(night), "it would, with no opting out").toBe(false);
});
