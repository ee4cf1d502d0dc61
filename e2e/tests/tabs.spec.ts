// Several tabs, one game.

import { insecure } from "../support/chromium.ts";
import { exportPage, Forge } from "../support/forge.ts";
import type { Player } from "../support/player.ts";
import { expect, test } from "../support/ranked.ts";
import { storedRows } from "../support/runs.ts";
import { buildPack, figures } from "../support/skins.ts";
import { Studio } from "../support/studio.ts";

const ELSEWHERE = "In another tab";

async function playHere(tab: Player): Promise<void> {
  await tab.button("Play here").click();
  await expect(tab.card).toHaveAccessibleName("Paused");
}

for (const place of ["plain http", "a file"]) {
  test(`from ${place}, one tab plays and another takes the newest state over`, async ({ player, site }) => {
    using file = exportPage();
    await player.open({ url: place === "a file" ? file.url : insecure(site.url) });
    expect(await player.page.evaluate(() => "locks" in navigator && location.protocol !== "file:")).toBe(false);
    await player.start();
    // Its fruit is random, and a game may be lost with 250 points.
    await player.playUntil(30);
    const second = await player.newTab();
    await expect(second.card).toHaveAccessibleName(ELSEWHERE);
    const { score } = await player.playUntil((await player.state()).score + 30);
    await expect(second.figure("score")).toHaveText(`${score}`);
    await expect(player.card).toHaveCount(0);

    await playHere(second);
    await expect(player.card).toHaveAccessibleName(ELSEWHERE);
    expect(await player.page.evaluate(() => __SUIKA__.drop(9))).toBe(false);
    await second.playUntil(score + 30);
    await second.click(200);
    const newest = await second.summary();
    await second.page.close();
    await playHere(player);
    expect(await player.summary()).toEqual(newest);
    await player.reload();
    await player.button("Resume").click();
    expect(await player.summary()).toEqual(newest);
  });
}

test("nothing that a stale tab does erases the game, or takes its rank and loot", async ({ player, board, site }) => {
  await player.open();
  const idle = await player.newTab();
  await player.start();
  await player.playUntil(30);
  await expect(idle.page.locator(".offer")).toContainText("You have a game in another tab.");
  const leave = (stale: Player) => stale.button("Leave").click();
  const acts: ((stale: Player) => Promise<unknown>)[] = [
    (stale) => stale.page.keyboard.press("r"),
    (stale) => stale.button("Restart").click(),
    (stale) => stale.button("Resume").click(),
    (stale) => stale.button("Home").click(),
    leave,
    (stale) => stale.page.evaluate(() => __SUIKA__.step(120)),
  ];
  const stale = await player.newTab();
  await expect(stale.card).toHaveAccessibleName(ELSEWHERE);
  await stale.deafen();
  for (const act of acts) {
    await playHere(stale);
    const isLeaving = act === leave;
    if (isLeaving) await stale.button("Home").click();
    await playHere(player);
    const { score } = await player.playUntil((await player.state()).score + 1);
    await expect(idle.figure("best")).toHaveText(`${score}`);
    await expect(stale.card).toHaveAccessibleName(isLeaving ? "Leave this game?" : "Paused");
    await act(stale);
    await expect(isLeaving ? stale.page.locator(".offer") : stale.card).toContainText("another tab");
  }
  for (const name of ["GAME START", "Daily"]) {
    await idle.button(name).click();
    await expect(idle.card).toHaveAccessibleName(ELSEWHERE);
    await idle.card.getByRole("button", { name: "Home" }).click();
  }
  await idle.page.evaluate(() => __SUIKA__.reset({ seed: 1 }));
  await idle.playUntil(10);
  await idle.page.close();

  const before = await player.summary();
  await player.reload();
  expect(await player.summary()).toEqual(before);
  const { score } = await player.playUntil();
  await expect(board.standing).toHaveText("No. 1 in recent games");
  expect(await storedRows(site.url)).toMatchObject([{ score }]);
});

test("three tabs and two days offline lose neither a game nor its loot", async ({
  context,
  page,
  player,
  board,
  site,
}) => {
  const forge = new Forge(player);
  await context.clock.install({ time: Date.now() - 2 * 86_400_000 });
  await player.open();
  const [second, third] = [await player.newTab(), await player.newTab()];
  const before = await forge.onServer(site.url);
  await context.route("**/api/**", (route) => route.abort());
  await second.button("Daily").click();
  await second.playUntil(50);
  await playHere(third);
  await third.playUntil();
  await expect(second.button("GAME START")).toBeVisible();
  await second.start();
  await second.playUntil(50);
  const inProgress = await second.summary();
  await Promise.all([second.page.close(), third.page.close()]);

  await context.clock.setSystemTime(Date.now());
  await expect.poll(() => board.queued()).toHaveLength(1);
  // The tab that is left has played nothing, and sends the others' game by its own timer.
  const reply = page.waitForResponse("**/api/runs", { timeout: 60_000 });
  await context.unrouteAll();
  await context.clock.fastForward(10_000);
  expect([(await reply).status(), await (await reply).json()]).toMatchObject([201, { rewarded: true, rank: null }]);
  expect((await forge.onServer(site.url)).materials.gold).toBeGreaterThan(before.materials.gold);
  await playHere(player);
  expect(await player.summary()).toEqual(inProgress);
});

test("a card gets its rank and loot although another tab sent its game", async ({ page, player, board, site }) => {
  await player.open();
  await page.route("**/api/runs", (route) => route.abort());
  await board.finishGame();
  await expect(board.standing).toContainText("cannot be reached");
  await page.unrouteAll();
  await player.newTab();
  await expect(board.standing).toHaveText("No. 1 in recent games");
  await expect(page.locator("#loot .capsules")).toBeVisible();
  expect(await storedRows(site.url)).toHaveLength(1);
});

test("two downloaded games each keep their own game, in their own fruit", async ({ page, player }, { outputDir }) => {
  buildPack(`${outputDir}/pack`, 2);
  using skinned = exportPage("--skin", `${outputDir}/pack`);
  using plain = exportPage();
  const games = [];
  for (const { url } of [skinned, plain]) {
    await player.open({ url });
    await player.start();
    await player.playUntil(5);
    games.push({ url, summary: await player.summary(), fruit: await page.evaluate(() => __SUIKA__.FRUITS[0].label) });
  }
  expect(games[0].fruit).not.toBe(games[1].fruit);
  for (const { url, summary, fruit } of games) {
    await player.open({ url: `${url}?from=chat` });
    expect([await player.summary(), await page.evaluate(() => __SUIKA__.FRUITS[0].label)]).toEqual([summary, fruit]);
  }
});

test("two studio tabs keep each other's changes, and every picture its original", async ({ player }) => {
  const [first, pictures] = [await Studio.open(player), figures(5)];
  await first.pick(pictures.slice(0, 3));
  await first.done(3);
  const second = await new Studio(await player.newTab()).enter();
  await second.row("My skin").getByRole("button", { name: "Edit" }).click();
  await first.pictureName.fill("Mimi");
  await expect(second.captions).toHaveText(["Mimi", "four", "five"]);

  await second.player.deafen();
  await first.tiles.nth(1).click();
  await player.button("Remove this picture").click();
  await first.pick([pictures[3]]);
  await first.done(3);
  await expect(second.captions).toHaveText(["Mimi", "four", "five"]);
  await second.pick([pictures[4]]);
  await second.player.page.getByRole("textbox", { name: "Skin name" }).fill("Ours");
  for (const studio of [first, second]) {
    await expect(studio.captions).toHaveText(["Mimi", "five", "six", "seven"]);
    await studio.done(4);
  }
  await expect(player.page.getByRole("textbox", { name: "Skin name" })).toHaveValue("Ours");
  const records = await player.records();
  const draft = Object.entries(records).find(([key]) => key.startsWith("draft/"))?.[1] ?? "";
  const named = JSON.parse(draft).data.pictures.map(({ key }: { key: string }) => `file/${key}`);
  expect(Object.keys(records).filter((key) => key.startsWith("file/"))).toEqual(named.sort());
  await expect(first.problems).toHaveCount(0);

  for (const _press of ["ask", "confirm"]) await second.player.button("Delete skin").click();
  await expect(first.row("Built-in fruit")).toBeVisible();
  expect(await first.records()).toEqual([]);
});
