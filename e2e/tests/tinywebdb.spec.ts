import { pathToFileURL } from "node:url";
import { melonforge } from "../support/binary.ts";
import { byScore } from "../support/leaderboard.ts";
import { test as base, expect } from "../support/ranked.ts";
import { played } from "../support/runs.ts";
import { TinyWebDb } from "../support/tinywebdb.ts";
import { Viewer } from "../support/viewer.ts";

const test = base.extend<{ service: TinyWebDb }>({
  service: async ({ player }, use, info) => {
    using service = await TinyWebDb.start();
    melonforge(["export", info.outputPath("game.html"), ...service.options]);
    await player.open({ url: pathToFileURL(info.outputPath("game.html")).href });
    await use(service);
    expect(service.requests.filter(({ method }) => method !== "POST")).toEqual([]);
  },
});

test("games are written under new tags, three seconds apart, through 502s and sign-in pages", async ({
  player,
  board,
  service,
}) => {
  await board.open();
  await board.rename("Ann & 西瓜");
  await expect(board.dialog).toContainText("No games here yet");
  service.faults.push("sign-in page");
  const first = await board.finishGame();
  await expect(board.standing).toContainText("answer could not be read");
  service.faults.push("stored, then 502", "none", "502");
  const second = await board.finishGame();
  await player.button(`No. ${second > first ? 1 : 2} in recent games`).click({ timeout: 45_000 });
  await board.shows(byScore([first, second].map((score) => ({ name: "Ann & 西瓜", score }))));
  await expect(board.dialog.getByRole("radio")).toHaveCount(2);

  expect(new Set(service.requests.map(({ action }) => action))).toEqual(new Set(["search", "update"]));
  const times = service.requests.filter(({ action }) => action === "update").map(({ at }) => Number(at));
  expect(times).toHaveLength(5);
  for (let write = 1; write < times.length; write++)
    expect(times[write] - times[write - 1]).toBeGreaterThanOrEqual(3000);
  expect(service.tags.size).toBe(2);
  for (const [tag, value] of service.tags) {
    const { n, s, t, r, ...rest } = JSON.parse(value);
    expect(tag).toMatch(new RegExp(`^dnw_${t.toString(36)}_[0-9a-z]{4}$`));
    expect([n, s, rest]).toEqual(["Ann & 西瓜", JSON.parse(melonforge(["verify", "-", "--json"], r)).score, {}]);
  }
});

test("rows from both pages are checked in a worker, and junk is left out", async ({ page, player, board, service }) => {
  const [honest, liar, classic] = [played("tumble"), played("tumble"), played()];
  let count = 0;
  const add = (value: object | string, prefix = "dnw_") => {
    const row = typeof value === "string" ? value : JSON.stringify({ t: Date.now() - 9999 + count, ...value });
    service.tags.set(`${prefix}${count++}_abcd`, row);
  };
  add({ n: "<i>Honest</i>", s: honest.score, r: honest.replay });
  add({ n: "Old\u202e", s: 1 });
  for (let junk = 0; junk < 100; junk++) add("{not json");
  add({ n: "Liar", s: 99_999_999, r: liar.replay });
  add({ n: "Copier", s: honest.score, r: honest.replay });
  add({ n: "Classic", s: classic.score, r: classic.replay });
  add({ n: "Future", s: 50, t: Date.now() + 86_400_000 });
  for (const s of [0, -5, 1e8, 1.5, "70"]) add({ n: "Odd", s });
  add({ n: "Neighbour", s: 60 }, "old_dnw_");

  service.faults.push("502", "502");
  await page.getByRole("radio", { name: "Tumble" }).check();
  await board.open();
  await expect(board.dialog).toContainText("answered with error 502");
  service.faults.push("502", "none", "502");
  await Promise.all([page.waitForEvent("worker"), player.button("Retry").click()]);
  await expect(board.rows.locator("i")).toHaveText(["Verified", "Unverified", "False"]);
  await expect(board.rows.locator(".rank")).toHaveText(["1", "2", "–"]);
  await board.shows([
    { name: "<i>Honest</i", score: honest.score },
    { name: "Old", score: 1 },
    { name: "Liar", score: 99_999_999 },
  ]);
  expect(service.requests.at(-1)).toMatchObject({
    action: "search",
    tag: "dnw_",
    type: "both",
    count: "100",
    no: "101",
  });
  await expect(board.rows.nth(1).getByRole("button")).toBeDisabled();

  await board.choose("Classic");
  await board.shows([{ name: "Classic", score: classic.score }]);
  await board.rows.click();
  await expect(new Viewer(player).slider).toBeVisible();
});

test("a daily game is not written, and its card says why", async ({ player, board, service }) => {
  await player.button("Daily").click();
  await player.playUntil();
  await expect(board.standing).toHaveText("No daily board here");
  expect(service.requests).toEqual([]);
});
