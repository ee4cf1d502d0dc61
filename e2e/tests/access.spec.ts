import type { Page } from "@playwright/test";
import { figures } from "../support/skins.ts";
import { Studio } from "../support/studio.ts";
import { expect, test } from "../support/test.ts";
import { Viewer } from "../support/viewer.ts";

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
  // Its button would come between two stops whenever the parts are prefetched. The next test has it.
  await page.route("**/daily.*.wasm", () => {});
  await player.open();
  await expect(player.button("GAME START")).toBeFocused();
  expect(await tabStops(page, 8)).toEqual([
    "Daily",
    "Play with friends",
    "Versus",
    "Forge",
    "Play with your own pictures",
    "Mute",
    "切换到中文",
    "Replays",
  ]);
  for (const key of [...Array(9).fill("Shift+Tab"), "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.getByRole("radio", { name: "Tumble" })).toBeChecked();
  await page.keyboard.press("Shift+Tab");
  await expect(player.button("Settings")).toBeFocused();
  expect((await tabStops(page, 2))[1]).toBe("GAME START");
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
  await expect(player.card).toContainText("in recent games");
  expect(await tabStops(page, 6)).toEqual([
    "Play again",
    "Replay",
    "Share",
    "Home",
    expect.stringContaining("No. "),
    expect.stringContaining("Forge"),
  ]);
  for (const key of ["Shift+Tab", "Shift+Tab", "Enter"]) await page.keyboard.press(key);
  await expect(player.button("GAME START")).toBeFocused();
});

test("the list of games, the viewer and sharing work by keyboard", async ({ page, player }) => {
  await player.openAndStart();
  const { score } = await player.playUntil();
  await player.reload();
  await expect(page.locator(".daily-today")).toBeVisible();
  expect((await tabStops(page, 9))[1]).toMatch(/^Not played Next in/);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Replays" })).toBeFocused();
  expect(await tabStops(page, 1)).toEqual([expect.stringMatching(`^${score} ?Classic`)]);
  await page.keyboard.press("Enter");
  await expect(player.board).toBeFocused();
  await new Viewer(player).checked();
  expect(await tabStops(page, 9)).toEqual([
    "Pause",
    "Position",
    "Speed 1x",
    "Try from here",
    "Review",
    "Beat this",
    "Mute",
    "切换到中文",
    "Share",
  ]);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Share" })).toBeFocused();
  expect(await tabStops(page, 6)).toEqual([
    ...["Save picture", "Link to the replay", "Copy link"],
    ...["Mute", "切换到中文", "Close"],
  ]);
  await page.keyboard.press("Enter");
  await expect(player.board).toBeFocused();
});

test("the studio works by keyboard too", async ({ page, player }) => {
  const studio = await Studio.open(player);
  await expect(page.getByRole("heading", { name: "Skin studio" })).toBeFocused();
  const picker = page.waitForEvent("filechooser");
  expect(await tabStops(page, 1)).toEqual(["Choose pictures"]);
  await page.keyboard.press("Enter");
  await (await picker).setFiles(figures(2));
  await studio.done(2);
  expect(await tabStops(page, 11)).toEqual([
    ...["All skins", "Skin name", "Undo", "Redo", "Picture name", "Outline", "Adjust"],
    ...["Smaller", "Larger", "Remove this picture", "1 three"],
  ]);
  await page.keyboard.press("ArrowRight");
  await expect(studio.pictureName).toHaveValue("four");
  expect(await tabStops(page, 4)).toEqual(["Add pictures", "Collision shapes", "Export skin", "Delete skin"]);
  await page.keyboard.press("Enter");
  await expect(player.button("Cancel")).toBeFocused();
  expect(await tabStops(page, 4)).toEqual(["Delete skin", "Play with friends", "Download my game", "Play"]);
  await page.keyboard.press("Enter");
  await expect(player.board).toBeFocused();
});
