// What is thrown away at one press can be brought back.

import { figures } from "../support/skins.ts";
import { Studio } from "../support/studio.ts";
import { expect, test } from "../support/test.ts";

test("R and Restart act at once, and Undo brings the game back, also after a reload", async ({ page, player }) => {
  await player.openAndStart("tumble");
  await expect(player.button("Undo")).toBeHidden();
  await player.playUntil(60);
  const game = await player.summary();
  const comesBack = async () => {
    await expect(player.card).toHaveAccessibleName("Paused");
    await expect(player.button("Undo")).toBeHidden();
    expect(await player.summary()).toEqual(game);
  };
  for (const _press of ["once", "by a bounce"]) await page.keyboard.press("r");
  expect(await player.drops()).toBe(0);
  await page.keyboard.press("u");
  await comesBack();

  await player.button("Restart").click();
  await page.keyboard.press("Space");
  await player.reload();
  expect(await player.drops()).toBe(1);
  await player.button("Undo").dblclick();
  await comesBack();
  await player.reload();
  await comesBack();

  await player.button("Restart").click();
  await player.playUntil(60);
  await expect(player.button("Undo")).toBeHidden();
});

test("Undo puts removed pictures back in their places, with their originals", async ({ page, player }) => {
  const studio = await Studio.open(player);
  await studio.pick(figures(3));
  await studio.done(3);
  const files = async () => (await studio.records()).filter((key) => key.startsWith("file/"));
  const before = await files();
  // From now on the originals are in the database alone.
  await player.reload();
  await studio.tiles.nth(1).click();
  await page.setViewportSize({ width: 568, height: 320 });
  await player.button("Larger").evaluate((button) => button.scrollIntoView({ block: "center" }));
  await player.button("Remove this picture").click();
  await expect(player.button("Undo")).toBeInViewport({ ratio: 1 });
  await player.button("Remove this picture").dblclick();
  await expect.poll(files).toEqual([]);
  for (const _picture of before) await player.button("Undo").click();
  await expect(studio.captions).toHaveText(["three", "four", "five"]);
  await expect(player.button("Undo")).toBeDisabled();
  await expect.poll(files).toEqual(before);
  await page.getByRole("radio", { name: "Circle" }).check();
  await expect(studio.facts).toContainText("It rolls like a ball.");
  await expect(studio.problems).toHaveCount(0);
});
