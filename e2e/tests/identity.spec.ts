// The player outlives the browser's storage, and is the same on every device.

import { serve } from "../support/binary.ts";
import { insecure } from "../support/chromium.ts";
import { Forge } from "../support/forge.ts";
import { Leaderboard } from "../support/leaderboard.ts";
import type { Player } from "../support/player.ts";
import { proxy } from "../support/proxy.ts";
import { expect, test } from "../support/ranked.ts";
import { enter, storedRows } from "../support/runs.ts";

const best = ({ page }: Player) => page.locator(".mode .record b").first();

/** Gives the page's player a name and a ranked game, and gives its score. */
async function become(name: string, board: Leaderboard): Promise<number> {
  await board.open();
  await board.rename(name);
  await expect(board.remark).toHaveText("Nickname saved.");
  const score = await board.finishGame();
  await expect(board.standing).toContainText("No. ");
  return score;
}

test("with storage emptied, the player comes back with their name, bests, ranks and forge", async ({
  context,
  page,
  player,
  board,
  site,
}) => {
  const forge = new Forge(player);
  await player.open({ url: insecure(site.url) });
  const score = await become("Ann", board);
  const { materials } = await forge.onServer(site.url);
  const [cookie, ...others] = await context.cookies();
  expect([cookie, others]).toMatchObject([{ httpOnly: true, sameSite: "Strict", path: "/api" }, []]);
  expect(cookie.expires).toBeGreaterThan(Date.now() / 1000 + 399 * 86_400);

  await player.emptyStorage();
  await expect(best(player)).toHaveText(`${score}`);
  expect((await player.stored())["melonforge.history"]).toBeUndefined();
  expect((await context.cookies())[0].expires).toBeGreaterThan(cookie.expires);
  await board.open();
  await expect(board.nickname).toHaveValue("Ann");
  await expect(board.dialog.locator(".own")).toContainText(`${score}`);
  await page.keyboard.press("Escape");
  await forge.open();
  await forge.holds(materials);
});

test("a restore that fails is tried again, and a game played meanwhile is not lost", async ({
  page,
  player,
  board,
  site,
}) => {
  await player.open();
  const score = await become("Ann", board);
  await page.route("**/api/cookie", (route) => route.abort());
  await player.emptyStorage();
  await player.reload();
  await expect(best(player)).toHaveText("0");
  await player.start();
  await player.playUntil(10);
  await page.unrouteAll();
  await expect(player.figure("best")).toHaveText(`${score}`);
  await player.playUntil();
  await player.page.locator(".standing .ranked").click();
  await expect(board.nickname).toHaveValue("Ann");
  expect((await storedRows(site.url)).map(({ name }) => name).sort()).toEqual(["Ann", "Player"]);
  await board.openRecovery();
  await expect(board.recovery.getByRole("button", { name: "Back to" })).toContainText("Player");
});

test("servers that share a host, or an origin, each keep their own player", async ({
  context,
  page,
  player,
  board,
  site,
}) => {
  using other = await serve("--allow-origin", "*");
  using front = await proxy({ melon: site.url, lemon: other.url });
  const places = [site.url, other.url, `${front.url}melon/`, `${front.url}lemon/`];
  const codeAt = async (url: string, forget = false) => {
    await player.open({ url });
    if (forget) await player.emptyStorage();
    await board.open();
    return board.code();
  };
  const codes = [];
  for (const url of places) codes.push(await codeAt(url));
  expect(new Set(codes).size).toBe(4);
  const cookies = await context.cookies();
  expect(cookies.map(({ path }) => path).sort()).toEqual(["/api", "/api", "/lemon/api", "/melon/api"]);
  for (const [place, url] of places.entries()) expect(await codeAt(url, true)).toBe(codes[place]);

  // Another port is the same site, so the browser would send the cookie.
  await page.route(`${front.url}blank`, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${front.url}blank`);
  const ask = ([url, secret]: string[]) =>
    fetch(url, { credentials: "include", headers: { authorization: `Bearer ${secret}` } }).then(
      (reply) => reply.text(),
      () => "blocked",
    );
  expect(await page.evaluate(ask, [`${other.url}api/cookie`, codes[0]])).toBe("blocked");
  expect(await page.evaluate(ask, [`${front.url}lemon/api/cookie`, codes[0]])).toContain(codes[3]);
});

test("a recovery brings the bests, replaces the cookie, and spares a game that was paused", async ({
  player,
  board,
  site,
}) => {
  const ann = await enter(site.url, "Ann");
  await player.open();
  await board.open();
  await board.rename("Bo");
  const paused = await player.newTab();
  await paused.start();
  await paused.playUntil(10);
  const context = player.page.context();
  await context.route("**/api/cookie", (route) =>
    route.request().method() === "PUT" ? route.abort() : route.continue(),
  );
  await board.recover(ann.secret);
  await player.page.keyboard.press("Escape");
  await expect(best(player)).toHaveText(`${ann.score}`);
  const replaced = context.waitForEvent("response", (reply) => reply.request().method() === "PUT");
  await context.unrouteAll();
  await replaced;

  await paused.reload();
  const { score } = await paused.playUntil();
  await expect(new Leaderboard(paused).standing).toContainText("No. ");
  expect(await storedRows(site.url)).toContainEqual(expect.objectContaining({ name: "Bo", score }));
  await paused.page.close();
  await board.open();
  await board.openRecovery();
  await expect(board.recovery.getByRole("button", { name: "Back to" })).toContainText("Bo");
  await player.emptyStorage();
  await board.open();
  expect(await board.code()).toBe(ann.secret);
});

test("only an edit changes a name, and one made offline is sent later", async ({
  newDevice,
  page,
  player,
  board,
  site,
}) => {
  const names = async () => [...new Set((await storedRows(site.url)).map(({ name }) => name))];
  await player.open();
  await become("Old", board);
  await board.open();
  const code = await board.code();
  await board.nickname.focus();
  const other = await newDevice();
  const phone = new Leaderboard(other);
  await other.open();
  await phone.open();
  await phone.recover(code);
  await phone.rename("New");
  await expect.poll(names).toEqual(["New"]);

  // The older device still shows the old name, with the keyboard in its field.
  await board.code();
  await expect(board.nickname).toHaveValue("New");
  await phone.rename("Newer");
  await expect.poll(names).toEqual(["Newer"]);
  await board.finishGame();
  await expect(board.standing).toContainText("No. ");
  expect(await names()).toEqual(["Newer"]);

  await page.route("**/api/**", (route) => route.abort());
  await board.open();
  await board.nickname.fill("Offline");
  await board.nickname.press("Escape");
  await player.reload();
  await board.open();
  await expect(board.nickname).toHaveValue("Offline");
  await page.unrouteAll();
  await expect.poll(names).toEqual(["Offline"]);
});
