// The page with a real server that is out of reach. The queue's own rules are tested in `crates/play`.

import type { Route } from "@playwright/test";
import { serve } from "../support/binary.ts";
import { today } from "../support/daily.ts";
import { byScore } from "../support/leaderboard.ts";
import { postgres } from "../support/postgres.ts";
import { expect, test } from "../support/ranked.ts";
import { enter, storedRows } from "../support/runs.ts";
import { Viewer } from "../support/viewer.ts";

const scores = (rows: { score: number }[]) => rows.map(({ score }) => score);

test("games played with no network wait through a reload, and go when it is back", async ({
  context,
  page,
  player,
  board,
  site,
}) => {
  await player.open();
  await board.prefetch();
  await context.setOffline(true);
  const games = [await board.finishGame(), await board.finishGame()];
  await expect(board.standing).toContainText("The leaderboard cannot be reached.");
  await board.open();
  await expect(board.backlog).toContainText("Games to send: 2");
  await expect(board.dialog.locator(".empty")).toContainText("cannot be reached");

  await page.route("**/api/**", (route) => route.abort());
  await context.setOffline(false);
  await player.reload();
  expect(await board.queued()).toEqual(games);
  await expect(board.dialog.locator(".empty")).toContainText("cannot be reached");
  await page.unrouteAll();
  const statuses: number[] = [];
  page.on("response", (reply) => reply.url().endsWith("/api/runs") && statuses.push(reply.status()));
  await context.setOffline(true);
  await context.setOffline(false);
  await expect(board.backlog).toBeHidden({ timeout: 45_000 });
  await board.shows(byScore(games.map((score) => ({ name: "Player", score }))));
  // The server would have answered 429 to any that came too soon.
  expect(statuses).toEqual([201, 201]);
  expect(await storedRows(site.url)).toHaveLength(2);
});

test("the game plays on while the server answers garbage, or nothing", async ({ page, player, board }) => {
  let answer = (route: Route): unknown => route.fulfill({ contentType: "text/html", body: "<h1>Sign in to our Wi-Fi" });
  await page.route("**/api/**", (route) => answer(route));
  await page.clock.install();
  await player.open();
  const score = await board.finishGame();
  await expect(board.standing).toContainText("answer could not be read");
  await board.open();
  const trouble = board.dialog.locator(".empty");
  const row = { rank: 1, name: "<b>", score: 5, runId: 1, at: 9e15 };
  for (const json of [null, [], { rows: [{ ...row, score: -1 }] }, { rows: [row], me: "x" }]) {
    answer = (route) => route.fulfill({ body: JSON.stringify(json) });
    await Promise.all([page.waitForResponse("**/api/boards/**"), player.button("Retry").click()]);
    await expect(trouble).toContainText("answer could not be read");
  }
  answer = (route) => route.fulfill({ json: { rows: Array(5000).fill(row), replay: "MFnonsense" } });
  await board.choose("Month");
  await expect(board.rows).toHaveCount(20);
  await board.rows.first().click();
  await expect(page.locator(".notice")).toContainText("replay");

  answer = () => {};
  await Promise.all([page.waitForRequest("**/api/boards/**"), board.choose("All time")]);
  await page.clock.fastForward(15_000);
  await expect(trouble).toContainText("took too long");
  await player.button("Close").click();
  await player.start();
  const next = await player.playUntil();
  await expect(board.standing).toHaveText("Sending...");
  await player.button("Play again").click();
  expect((await player.playUntil(20)).score).toBeGreaterThanOrEqual(20);
  expect(await board.queued()).toEqual([score, next.score]);
});

test("a slow board or replay does not overtake what the player has done since", async ({ page, player, board }) => {
  await player.open();
  const score = await board.finishGame();
  await expect(board.standing).toContainText("No. 1");
  const held: Route[] = [];
  // The start screen's own look at the last winner is for an earlier day.
  await page.route(new RegExp(`window=daily&day=${today()}&|api/runs/\\d`), (route) => void held.push(route));
  await board.open();
  await board.choose("Daily");
  await board.choose("Month");
  await board.rows.click();
  await expect.poll(() => held.length).toBe(2);
  await Promise.all([page.waitForEvent("requestfinished"), held[0].continue()]);
  await player.frames(5);
  await board.shows([{ name: "Player", score }]);
  await player.button("Close").click();
  await player.start();
  await Promise.all([page.waitForEvent("requestfinished"), held[1].continue()]);
  await player.frames(5);
  await expect(new Viewer(player).slider).toBeHidden();
});

test("a lost reply is asked for again by Retry, and then by the queue itself", async ({
  page,
  player,
  board,
  site,
}) => {
  let tries = 0;
  // The server takes the game each time.
  await page.route("**/api/runs", async (route) => {
    const response = await route.fetch();
    await (++tries < 3 ? route.abort() : route.fulfill({ response }));
  });
  await page.clock.install();
  await player.open();
  const score = await board.finishGame();
  await expect(board.standing).toContainText("cannot be reached");
  await page.clock.fastForward(3000);
  await player.button("Retry").click();
  await expect.poll(() => tries).toBe(2);
  await expect(board.standing).toContainText("cannot be reached");
  await page.clock.fastForward(20_000);
  await expect(board.standing).toHaveText("No. 1 in recent games");
  expect(scores(await storedRows(site.url))).toEqual([score]);
});

test("a daily game from a device whose clock is wrong is paid, and its card says why it has no rank", async ({
  page,
  player,
  board,
}) => {
  await page.clock.install({ time: Date.now() + 3 * 86_400_000 });
  await player.open();
  await player.button("Daily").click();
  await player.playUntil();
  await expect(board.standing).toHaveText("Not ranked: wrong day");
  await expect(page.locator("#loot .capsules")).toBeVisible();
});

test("a game that is refused for good is set aside with its reason until it is dismissed", async ({
  page,
  player,
  board,
}) => {
  const asStranger = (route: Route) => route.continue({ headers: { authorization: `Bearer ${crypto.randomUUID()}` } });
  await page.route("**/api/runs", asStranger);
  await player.open();
  const score = await board.finishGame();
  await expect(board.standing).toHaveText("This game belongs to another player.");
  await player.reload();
  await board.open();
  await expect(board.backlog).toContainText(`A game of ${score} points was set aside. This game belongs to another`);
  await player.button("Dismiss").click();
  await expect(board.backlog).toBeHidden();
  expect(await board.queued()).toEqual([]);
});

test("while PostgreSQL is stopped the game stays queued, and the same server takes it afterwards", async ({
  player,
  board,
}) => {
  using database = await postgres();
  using server = await serve("--database", database.url);
  await player.open({ url: server.url });
  database.stop();
  const score = await board.finishGame();
  await expect(board.standing).toContainText("cannot use its database", { timeout: 45_000 });
  expect(await board.queued()).toEqual([score]);
  database.start();
  await expect(board.standing).toHaveText("No. 1 in recent games", { timeout: 45_000 });
  expect(scores(await storedRows(server.url))).toEqual([score]);
});

test("an error about the leaderboard goes when its rows have come", async ({ page, player, board, site }) => {
  await enter(site.url, "Ann");
  await player.open();
  await page.route("**/api/**", (route) => route.abort());
  await board.open();
  await board.rename("Bo");
  await expect(board.remark).toContainText("cannot be reached");
  await page.unrouteAll();
  await player.button("Retry").click();
  await expect(board.rows).toHaveCount(1);
  await expect(board.remark).toBeEmpty();
});
