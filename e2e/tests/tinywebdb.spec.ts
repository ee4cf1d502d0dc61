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

test("games are written under new tags, three seconds apart, through 502s, sign-in pages and errors sent with 200", async ({
  player,
  board,
  service,
}) => {
  // The standings beside a wide board would take the faults that are meant for the writes.
  await player.page.setViewportSize({ width: 1000, height: 800 });
  const name = `it's "西\\&%`;
  service.faults.push("error with 200");
  await board.open();
  await expect(board.dialog.locator(".empty")).toContainText("answer could not be read");
  await player.button("Retry").click();
  await board.rename(name);
  await expect(board.dialog).toContainText("No games here yet");
  service.faults.push("sign-in page");
  const first = await board.finishGame();
  await expect(board.standing).toContainText("answer could not be read");
  service.faults.push("error with 200");
  await player.button("Retry").click();
  await expect.poll(() => service.faults).toEqual([]);
  await expect(board.standing).toContainText("answer could not be read");
  expect(await board.queued()).toEqual([first]);
  service.faults.push("stored, then 502", "none", "502");
  const second = await board.finishGame();
  await player.button(`No. ${second > first ? 1 : 2} in recent games`).click({ timeout: 45_000 });
  await board.shows(byScore([first, second].map((score) => ({ name, score }))));
  await expect(board.dialog.locator(".own")).toHaveCount(2);
  await expect(board.dialog.locator(".latest strong")).toHaveText(`${second}`);
  await expect(board.dialog.getByRole("radio"), "two modes, two formats and no window").toHaveCount(4);

  expect(new Set(service.requests.map(({ action }) => action))).toEqual(new Set(["search", "update"]));
  const times = service.requests.filter(({ action }) => action === "update").map(({ at }) => Number(at));
  expect(times).toHaveLength(6);
  for (let write = 1; write < times.length; write++)
    expect(times[write] - times[write - 1]).toBeGreaterThanOrEqual(3000);
  expect(service.tags.size).toBe(2);
  for (const [tag, value] of service.tags) {
    const { n, e, s, t, r, ...rest } = JSON.parse(value);
    expect(tag).toMatch(new RegExp(`^dnw_${t.toString(36)}_[0-9a-z]{4}$`));
    expect([n, decodeURIComponent(e)]).toEqual(["it’s ”西＼&%", name]);
    expect([s, rest]).toEqual([JSON.parse(melonforge(["verify", "-", "--json"], r)).score, {}]);
  }
});

test("rows are checked in a worker, and no false, bare or broken one harms a true one", async ({
  page,
  player,
  board,
  service,
}) => {
  const [honest, liar, classic] = [played("tumble"), played("tumble"), played()];
  const t = Date.now() - 600_000;
  service.add({ t, n: "<i>Honest</i>", s: honest.score, r: honest.replay });
  service.add({ t: t - 2, n: "Copier", s: honest.score, r: honest.replay });
  service.add({ t: t - 1, n: "Forger", s: honest.score + 1, r: honest.replay });
  service.add({ t, n: `it's "old"\u202e`, s: 50_000 });
  for (let lie = 1; lie <= 21; lie++) service.add({ t: t + lie, n: "Liar", s: 99_999 + lie, r: liar.replay });
  service.add({ t, n: "Classic", s: classic.score, r: classic.replay });
  service.add({ t: t + 86_400_000, n: "Future", s: 50 });
  for (const s of [0, -5, 1e8, 1.5, "70"]) service.add({ t, n: "Odd", s });
  service.add({ t, n: "Neighbour", s: 60 }, "old_dnw_");
  for (const junk of ["{not json", "a\nb\t'", '["list"]', '"}']) service.store(`dnw_${junk}`, junk);

  service.faults.push("502", "502");
  await page.getByRole("radio", { name: "Tumble" }).check();
  await board.open();
  await expect(board.dialog).toContainText("answered with error 502");
  service.faults.push("502");
  await Promise.all([page.waitForEvent("worker"), player.button("Retry").click()]);
  const verdicts = ["Verified", "Verified", "Unverified", ...Array(18).fill("False")];
  await expect(board.rows.locator("i")).toHaveText(verdicts, { timeout: 60_000 });
  await expect(board.rows.locator(".rank")).toHaveText(["1", "1", "2", ...Array(18).fill("–")]);
  await board.shows([
    { name: "Copier", score: honest.score },
    { name: "<i>Honest</i", score: honest.score },
    { name: `it's "old"`, score: 50_000 },
    ...Array.from({ length: 18 }, (_, row) => ({ name: "Liar", score: 100_020 - row })),
  ]);
  await expect(board.rows.nth(2).getByRole("button")).toBeDisabled();

  await board.choose("Classic");
  await board.shows([{ name: "Classic", score: classic.score }]);
  await board.rows.click();
  await expect(new Viewer(player).slider).toBeVisible();
});

test("the latest twenty are found among thousands, by a slow clock and through 503s", async ({
  page,
  board,
  service,
}) => {
  const now = Date.now();
  const latest = Array.from({ length: 20 }, (_, row) => ({ name: `No. ${row}`, ...played() }));
  for (const [row, { name, score, replay }] of latest.entries())
    service.add({ t: now - row * 60_000, n: name, s: score, r: replay });
  const older = played();
  for (let row = 20; row < 3000; row++)
    service.add({ t: now - row * 60_000, n: "Older", s: older.score, r: older.replay });
  service.faults.push("none", "503", "503", "503");
  await page.clock.setSystemTime(now - 10 * 60_000);
  await board.open();
  await expect(board.rows.locator("i")).toHaveText(Array(20).fill("Verified"), { timeout: 60_000 });
  await board.shows(byScore(latest.reverse()));
  expect(service.faults).toEqual([]);
  expect(service.requests.length).toBeLessThanOrEqual(3 + 8);
});

test("a daily game is not written, and its card says why", async ({ player, board, service }) => {
  await player.button("Daily").click();
  await player.playUntil();
  await expect(board.standing).toHaveText("No daily ranks here");
  expect(service.requests).toEqual([]);
});
