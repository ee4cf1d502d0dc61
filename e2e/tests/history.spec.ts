// Screens are entries of the browser's history.

import type { Locator } from "@playwright/test";
import { melonforge } from "../support/binary.ts";
import { exportPage, Forge } from "../support/forge.ts";
import { golden } from "../support/golden.ts";
import { host } from "../support/host.ts";
import type { Player } from "../support/player.ts";
import { expect, test } from "../support/ranked.ts";
import { storedRows } from "../support/runs.ts";
import { figures } from "../support/skins.ts";
import { Studio } from "../support/studio.ts";
import { Viewer } from "../support/viewer.ts";

/** Checks that `screen` is up, also after a reload, and that Back closes it onto `under`. */
async function reloadAndGoBack(player: Player, screen: Locator, under: Locator): Promise<void> {
  await expect(screen).toBeVisible();
  await player.reload();
  // The console has appeared, so the screen is there already.
  expect(await screen.count()).toBe(1);
  await player.page.goBack();
  await expect(under).toBeVisible();
  await expect(screen).toBeHidden();
}

for (const place of ["a server", "a sub-path", "a file"]) {
  test(`from ${place}, a reload keeps each screen and Back closes it`, async ({ page, player, site }, info) => {
    melonforge(["export", info.outputPath("site")]);
    using pages = await host(info.outputPath("site"));
    using file = exportPage();
    await player.open({ url: { "a server": site.url, "a sub-path": pages.url, "a file": file.url }[place] });
    const [start, address] = [player.button("GAME START"), page.url()];
    const screens = { Leaderboard: ".leaderboard", Forge: ".forge-contents", "Play with your own pictures": ".shelf" };
    for (const [name, screen] of Object.entries(screens)) {
      await player.button(name).click();
      await reloadAndGoBack(player, page.locator(screen), start);
    }
    await player.button("Replays").click();
    await page.getByRole("textbox").fill(golden.classic.replay);
    await reloadAndGoBack(player, new Viewer(player).slider, page.locator(".replays"));
    await player.button("Close").click();
    await expect(start).toBeFocused();
    expect(page.url()).toBe(address);
    // Closing has left no entry behind.
    await expect.poll(() => page.evaluate(() => JSON.parse(history.state).data.position)).toBe(0);
    await page.goBack();
    await expect(page).toHaveURL("about:blank");
  });
}

test("the game-over card is there on coming back, and its game is ranked and paid once", async ({
  page,
  player,
  board,
  site,
}) => {
  await player.open();
  const score = await board.finishGame();
  await expect(board.standing).toContainText("No. 1");
  const { materials } = await new Forge(player).onServer(site.url);
  const card = page.locator(".card .final-score").filter({ hasText: `${score}` });
  await board.standing.getByRole("button").click();
  await page.goBack();
  await expect(board.standing).toContainText("No. 1");
  await expect(page.locator("#loot .capsules")).toBeVisible();

  let posts = 0;
  page.on("request", (request) => request.url().endsWith("/api/runs") && posts++);
  await player.button("Share").click();
  await reloadAndGoBack(player, player.button("Save picture"), card);
  await page.goForward();
  await expect(page.locator(".portrait img")).toHaveAttribute("src", /^data:image\/png/);
  await player.button("Close").click();
  await expect(card).toBeVisible();
  await page.goto("/healthz");
  await page.goBack();
  await expect(card).toBeVisible();
  expect([posts, (await storedRows(site.url)).length]).toEqual([0, 1]);
  expect(await new Forge(player).onServer(site.url)).toMatchObject({ materials });
});

test("a reload keeps the forge's tab, the leaderboard's choice and the skin that is being edited", async ({
  page,
  player,
  board,
}) => {
  await player.open({ realTime: true });
  const [forge, start] = [new Forge(player), player.button("GAME START")];
  await forge.open();
  await forge.go("adventure");
  await reloadAndGoBack(player, page.locator(".duel"), start);
  await board.open();
  await board.choose("Month");
  await reloadAndGoBack(player, page.getByRole("radio", { name: "Month", checked: true }), start);

  const studio = await new Studio(player).enter();
  await studio.pick(figures(1));
  await studio.done(1);
  await expect.poll(async () => Object.keys(await player.records()).join()).toContain("pack/");
  await player.reload();
  await studio.done(1);
  await player.button("Delete skin").click();
  await player.button("Delete skin").click();
  await expect(studio.row("Built-in fruit")).toBeVisible();
  // Forward leads to a skin that is gone.
  await expect.poll(() => page.evaluate(() => JSON.parse(history.state).data.position)).toBe(1);
  await page.evaluate(async () => {
    history.forward();
    for (const _ of ["there", "and back"]) await new Promise((done) => addEventListener("popstate", done));
  });
  await expect(studio.row("Built-in fruit")).toBeVisible();
});

test("Back closes a link's viewer onto the game, and Forward pauses a game under a screen", async ({
  page,
  player,
}) => {
  await player.open({ url: `/#replay=${golden.classic.replay}` });
  await reloadAndGoBack(player, new Viewer(player).slider, player.button("GAME START"));
  await expect(page).not.toHaveURL(/#/);
  await player.start();
  const { hash } = await player.playUntil(5);
  await page.goForward();
  await expect(page).toHaveURL(/#replay=/);
  await page.keyboard.press("Escape");
  await expect(player.card).toHaveAccessibleName("Paused");
  expect((await player.state()).hash).toBe(hash);
});
