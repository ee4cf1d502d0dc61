import type { Page } from "@playwright/test";
import { expect, test } from "../support/test.ts";

/** Presses Tab `count` times. Gives each stop's spoken name, or a complaint if its focus does not show. */
async function tabStops(page: Page, count: number): Promise<string[]> {
  const stops = [];
  for (let stop = 0; stop < count; stop++) {
    await page.keyboard.press("Tab");
    const focused = page.locator(":focus");
    const ring = await focused.evaluate((element) => getComputedStyle(element).outlineStyle);
    stops.push(ring === "solid" ? ((await focused.ariaSnapshot()).match(/"(.*?)"/)?.[1] ?? "no name") : "no ring");
  }
  return stops;
}

test("a whole visit works by keyboard, with a name and a visible focus at every stop", async ({ page, player }) => {
  await player.open();
  await expect(player.button("GAME START")).toBeFocused();
  expect(await tabStops(page, 2)).toEqual(["Mute", "切换到中文"]);
  for (const key of ["Shift+Tab", "Shift+Tab", "Shift+Tab", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.getByRole("radio", { name: "Tumble" })).toBeChecked();
  expect(await tabStops(page, 1)).toEqual(["GAME START"]);
  await page.keyboard.press("Enter");
  await expect(player.board).toBeFocused();
  await page.keyboard.press("Space");
  expect(await tabStops(page, 4)).toEqual(["Mute", "切换到中文", "Pause", "Home"]);

  await page.keyboard.press("Enter");
  await expect(player.card).toBeFocused();
  expect(await tabStops(page, 1)).toEqual(["Keep playing"]);
  await page.keyboard.press("Enter");
  await expect(player.board).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(player.card).toBeFocused();
  expect(await tabStops(page, 2)).toEqual(["Resume", "Restart"]);
  await page.keyboard.press("Enter");

  await player.playUntil();
  await expect(player.card).toBeFocused();
  const { coins } = await player.state();
  if (coins > 0) for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(player.card).toHaveAccessibleName("Game over");
  expect(await tabStops(page, 2)).toEqual(["Play again", "Home"]);
  await page.keyboard.press("Enter");
  await expect(player.button("GAME START")).toBeFocused();
});
