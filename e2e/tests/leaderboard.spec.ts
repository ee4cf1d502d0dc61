import { pathToFileURL } from "node:url";
import { melonforge, serve } from "../support/binary.ts";
import { exportPage } from "../support/forge.ts";
import { byScore, Leaderboard } from "../support/leaderboard.ts";
import { expect, test } from "../support/ranked.ts";
import { enter, played, storedRows } from "../support/runs.ts";
import { buildPack } from "../support/skins.ts";
import { Viewer } from "../support/viewer.ts";

const FIRST_COIN = 2000;

test("a finished game submits itself, shows its rank, and every row opens its replay", async ({
  page,
  player,
  board,
  site,
}) => {
  const ann = { name: "Ann", ...(await enter(site.url, "Ann")) };
  const bo = { name: "Bo", ...(await enter(site.url, "Bo", played("tumble"))) };
  await player.openAndStart();
  const own = { name: "Player", score: (await player.playUntil()).score };
  const rows = byScore([ann, own]);
  await player.button(`No. ${rows.indexOf(own) + 1} in recent games`).click();
  await board.shows(rows);
  await expect(board.rows.filter({ has: page.getByText("You").filter({ visible: true }) })).toContainText(
    `${own.score}`,
  );
  await expect(board.dialog).toContainText("Recent games by score");
  expect(await board.queued()).toEqual([]);

  await board.choose("Daily");
  await expect(board.dialog).toContainText("No games here yet");
  await board.choose("Month");
  await board.shows(rows);
  await board.choose("Tumble");
  await board.choose("All time");
  await board.rows.getByRole("button", { name: "Bo" }).click();
  const viewer = new Viewer(player);
  await viewer.checked();
  await viewer.slider.press("End");
  await expect.poll(() => player.frames(20).then(() => player.state())).toMatchObject({ score: bo.score });

  await page.keyboard.press("Escape");
  await expect(board.dialog.getByRole("radio", { name: "All time" })).toBeChecked();
  await board.shows([bo]);
  await board.nickname.press("Escape");
  await expect(player.card).toContainText(`${own.score}`);
  await expect(board.standing).toContainText("in recent games");
});

test("below the twentieth row the player's own is still in sight, with its rank", async ({
  page,
  player,
  board,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await player.open();
  const score = await board.finishGame();
  await expect(board.standing).toContainText("No. 1");
  for (let better = 0; better < 21; ) {
    if ((await enter(site.url, "Rival", played("classic", "greedy"))).score > score) better++;
  }
  await board.open();
  await expect(board.rows).toHaveCount(20);
  await expect(board.dialog.locator(".own")).toHaveCount(0);
  await board.choose("All time");
  await expect(board.rows).toHaveCount(21);
  await expect(board.rows.last().locator(".rank")).toHaveText("22");
  await expect(board.rows.last()).toBeInViewport({ ratio: 1 });

  const watched = board.rows.nth(14).getByRole("button");
  await watched.scrollIntoViewIfNeeded();
  const before = await watched.boundingBox();
  await watched.press("Enter");
  await new Viewer(player).checked();
  await page.keyboard.press("Escape");
  await expect(watched).toBeFocused();
  await expect.poll(() => watched.boundingBox()).toEqual(before);
});

for (const way of ["R", "Home"]) {
  test(`a game is not sent while a revive is on offer, but is when it is left there by ${way}`, async ({
    page,
    player,
    board,
    site,
  }) => {
    let game = played("tumble", "greedy");
    while (game.score < FIRST_COIN) game = played("tumble", "greedy");
    await player.open({ url: `/#replay=${game.replay}` });
    const score = await page.evaluate((secret) => {
      while (!__SUIKA__.state.over) __SUIKA__.step(1);
      localStorage.setItem("melonforge.game", JSON.stringify({ version: 1, data: { replay: __SUIKA__.replay() } }));
      localStorage.setItem("melonforge.player", JSON.stringify({ version: 1, data: { secret } }));
      return __SUIKA__.state.score;
    }, game.secret);
    await player.open({ url: "/" });
    await expect(player.button("Revive")).toBeVisible();
    expect([await board.queued(), await storedRows(site.url, "tumble")]).toEqual([[], []]);
    if (way === "R") await page.keyboard.press("r");
    else {
      await player.home();
      await player.button("Leave").click();
    }
    await expect.poll(() => storedRows(site.url, "tumble")).toMatchObject([{ score }]);
  });
}

test("a nickname is saved at Enter or on leaving the field, is tidied, and is only ever text", async ({
  page,
  player,
  board,
  site,
}) => {
  await player.open();
  const score = await board.finishGame();
  await board.open();
  await board.shows([{ name: "Player", score }]);
  const plainRow = await board.rows.boundingBox();
  const family = "👨‍👩‍👧‍👦";
  for (const [typed, name] of [
    ["<img src=x>", "<img src=x>"],
    ["</bdi>&amp;", "</bdi>&amp;"],
    ["';DROP runs;--", "';DROP runs;"],
    [family.repeat(13), family.repeat(12)],
    ["\u202eevil\u2066 \u200fاب", "evil اب"],
    [`a${"\u0489".repeat(99)}`, `a${"\u0489".repeat(11)}`],
  ]) {
    await board.rename(typed);
    await expect(board.nickname).toHaveValue(name);
    await board.shows([{ name, score }]);
    expect(await storedRows(site.url)).toMatchObject([{ name }]);
    await expect(board.rows.locator(".name *")).toHaveCount(0);
    expect(await board.rows.boundingBox()).toEqual(plainRow);
  }
  await board.nickname.fill("Ann");
  await board.nickname.blur();
  await board.shows([{ name: "Ann", score }]);
  await player.reload();
  await expect(board.nickname).toHaveValue("Ann");
  await board.rename("  ");
  await page.locator(".language:visible").click();
  await board.shows([{ name: "默认用户", score }]);
});

test("a recovery code moves a player to a device, after a warning and after its queue", async ({
  newDevice,
  player,
  board,
  site,
}) => {
  await player.open();
  await board.open();
  await board.rename("Ann");
  const code = await board.code();
  expect(code).toMatch(/^[\w-]{32,}$/);

  const other = await newDevice();
  const there = new Leaderboard(other);
  await other.open();
  await other.page.route("**/api/runs", (route) => route.abort());
  const earlier = await there.finishGame();
  await there.open();
  await other.button("Recovery code").click();
  const use = async (text: string) => {
    await other.page.getByPlaceholder("Enter its code").fill(text);
    await other.button("Use").click();
  };
  await use(code.slice(1));
  await expect(there.remark).toContainText("not a whole code");
  await use(`${code}x`);
  await expect(there.remark).toContainText("No player here has that code");
  await use(` ${code.slice(0, 16)} ${code.slice(16)}\n`);
  await expect(other.page.getByRole("alert")).toContainText(/Play as .Ann.\?.*replaces the player on this device/);
  await expect(other.button("Copy")).toBeVisible();
  await other.button("Replace").click();
  await expect(there.remark).toContainText("the player was not replaced");
  await other.page.unrouteAll();
  await other.button("Replace").click();
  await expect(there.recovery).toContainText(/You play as .Ann.*Back to .Player.*Welcome back!/);
  await expect(other.page.getByPlaceholder("Enter its code")).toHaveValue("");
  await there.closeRecovery();
  await expect(there.nickname).toHaveValue("Ann");
  expect(await storedRows(site.url)).toMatchObject([{ name: "Player", score: earlier }]);

  const later = await there.finishGame();
  await expect(there.standing).toContainText("No. ");
  await board.choose("All time");
  await expect(board.dialog.locator(".own")).toContainText(new RegExp(`Ann.*${later}`));
});

test("all of a player's rows are marked, and a player who is hidden is told so", async ({ player, board }) => {
  using site = await serve("--run-interval", "0");
  await enter(site.url, "Ann");
  await player.open({ url: site.url });
  const scores = [];
  for (const _ of [1, 2]) {
    scores.push(await board.finishGame());
    await expect(board.standing).toContainText("No. ");
  }
  await board.standing.getByRole("button").click();
  await expect(board.rows.getByText("You").filter({ visible: true })).toHaveCount(2);
  await expect(board.dialog.locator(".own.latest strong")).toHaveText(`${scores[1]}`);
  await player.button("Close").click();

  melonforge(["hide", "player", "2", "--database", site.database]);
  await board.finishGame();
  await expect(board.standing).toHaveText("Hidden by the host");
  const label = board.standing.locator("span");
  expect(await label.evaluate((words) => words.scrollWidth - words.clientWidth)).toBe(0);
});

test("a daily game ranks on the daily board, and only its player can watch it today", async ({
  newDevice,
  player,
  board,
}) => {
  await player.open();
  await player.button("Daily").click();
  const { score } = await player.playUntil();
  await player.button("No. 1 of 1").click();
  await expect(board.dialog.getByRole("radio", { name: "Daily" })).toBeChecked();
  await board.shows([{ name: "Player", score }]);
  await board.rows.click();
  await expect(new Viewer(player).slider).toBeVisible();

  const other = await newDevice();
  const there = new Leaderboard(other);
  await other.open();
  await there.open();
  await there.choose("Daily");
  await there.rows.click();
  await expect(there.remark).toContainText("once that day has ended all over the world");
});

test("seeded, tampered and abandoned games are not sent", async ({ page, player, board }) => {
  const sent: string[] = [];
  page.on("request", (request) => request.url().endsWith("/api/runs") && sent.push(request.url()));
  await player.openAndStart();
  await player.playUntil(30);
  await page.evaluate(() => __SUIKA__.reset({ seed: 1 }));
  await player.playUntil();
  await page.evaluate(() => __SUIKA__.reset({}));
  await player.place([0, 100, 600]);
  await player.playUntil();
  await expect(player.card).toContainText("Game over");
  await expect(board.standing).toHaveText("");
  await board.finishGame();
  await expect(board.standing).toContainText("No. 1");
  expect(sent).toHaveLength(1);
});

test("an exported file uses a server that allows it, and its skin ranks only where it is known", async ({
  player,
  board,
}, info) => {
  const [pack, file] = [info.outputPath("pack"), info.outputPath("game.html")];
  buildPack(pack, 2);
  const play = async (...options: string[]) => {
    const server = await serve(...options);
    melonforge(["export", file, "--server", server.url, "--skin", pack]);
    await player.open({ url: pathToFileURL(file).href });
    return Object.assign(server, { score: await board.finishGame() });
  };
  using closed = await play();
  await expect(board.standing).toContainText("cannot be reached");

  using _plain = await play("--allow-origin", "null");
  await expect(board.standing).toContainText("No rank with this skin");
  await board.open();
  await expect(board.dialog).toContainText("Your skin has no leaderboard");

  using skinned = await play("--allow-origin", "null", "--skin", pack);
  await player.button("No. 1 in recent games").click();
  await board.shows([{ name: "Player", score: skinned.score }]);
  expect(await storedRows(skinned.url)).toEqual([]);
  // The first server's game was sent to neither of the others.
  expect(await board.queued()).toEqual([closed.score]);
});

test("with no backend the boards are the device's own", async ({ page, player, board }, info) => {
  const file = info.outputPath("game.html");
  melonforge(["export", file]);
  page.on("request", (request) => expect(request.url()).not.toMatch(/^http/));
  await page.clock.setFixedTime("2027-01-31T12:00:00Z");
  await player.open({ url: pathToFileURL(file).href });
  const games = [];
  for (let count = 0; count < 22; count++) {
    if (count === 20) await page.clock.setFixedTime("2027-02-01T12:00:00Z");
    games.push({ name: "Ann", score: await board.finishGame() });
  }
  const recent = byScore(games.slice(2));
  await expect(board.standing).toHaveText(`No. ${recent.indexOf(games[21]) + 1} in recent games`);
  await player.reload();
  await board.open();
  await board.rename("Ann");
  await board.shows(recent);
  await expect(board.dialog).toContainText("on this device");
  await expect(player.button("Recovery code")).toBeHidden();
  await board.choose("Month");
  await board.shows(byScore(games.slice(20)));
  await board.choose("All time");
  await board.shows(byScore(games).slice(0, 20));
  await board.rows.first().click();
  await expect(new Viewer(player).slider).toBeVisible();
});

test("files that are opened from disk give each server a secret of its own", async ({ page, player, board }) => {
  using ours = await serve("--allow-origin", "null");
  using theirs = await serve("--allow-origin", "null");
  const secrets = [];
  for (const server of [ours, theirs, ours]) {
    using file = exportPage("--server", server.url);
    await player.open({ url: file.url });
    const [request] = await Promise.all([page.waitForRequest("**/api/boards/**"), board.open()]);
    secrets.push(request.headers().authorization);
  }
  expect(secrets[0]).toMatch(/^Bearer ./);
  expect([secrets[1] === secrets[0], secrets[2] === secrets[0]]).toEqual([false, true]);
});

test("a game that is finished twice is on the device's board once", async ({ player, board }) => {
  using file = exportPage();
  await player.open({ url: file.url });
  await player.start();
  await player.playUntil(10);
  const key = `melonforge.game ${file.url}`;
  const game = (await player.stored())[key];
  for (const visit of [1, 2]) {
    await player.page.evaluate(([key, game]) => localStorage.setItem(key, game), [key, game]);
    await player.open({ url: `${file.url}?${visit}` });
    await expect(player.card).toHaveAccessibleName("Paused");
    await player.playUntil();
  }
  await board.open();
  await expect(board.rows).toHaveCount(1);
});
