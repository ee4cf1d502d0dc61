// Walks through the daily, the profile, the panels beside the board, review and practice.

import { today } from "./daily.ts";
import { CARD, fixed, PLAY, SCROLLING, sheet } from "./layouts.ts";
import { autoplay } from "./runs.ts";
import { Viewer } from "./viewer.ts";
import type { Walk } from "./walk.ts";

const LONG_NAME = "WWWWWWWWWWWW";

/** The widest figures that years of play could give. */
function longCareer(day: number): object {
  const totals = { games: 99_999, points: 4e8, drops: 9_999_999, merges: 8_888_888, melons: 9999, seconds: 3e7 };
  const opponents = [{ person: LONG_NAME }, { ghost: LONG_NAME }, { computer: "dragonfruit" }, "others"].map(
    (opponent) => ({ opponent, matches: [1234, 567, 89] }),
  );
  const bests = { classic: 88_888, tumble: 88_888 };
  return {
    version: 1,
    devices: [{ device: "old", counted: 1, totals: { ...totals, chain: 10, bests }, opponents }],
    scores: Array.from({ length: 99 }, (_, minute) => ({ minute, number: 0, mode: "tumble", score: 900 * minute })),
    dailies: Array.from({ length: 400 }, (_, age) => [day - 400 + age, "classic", 88_888, age % 11, 0, 0]),
  };
}

export async function comingBack({ player, server, look }: Walk): Promise<void> {
  const { page } = player;
  const winner = { rank: 1, name: LONG_NAME, score: 88_888, runId: 1, at: 0, own: false };
  await page.route(/window=daily&day=/, async (route) => {
    const board = await (await route.fetch()).json();
    await route.fulfill({ json: { ...board, rows: [winner, ...board.rows], players: 1234 } });
  });
  await page.route("**/api/me/career", (route) => route.fulfill({ json: longCareer(today()) }));
  await player.open({ url: `${server}#daily=classic` });
  await look("a link to the daily", ".daily .rows", SCROLLING);
  await player.shown(".daily .go").click();
  await player.playUntil(20);
  await look("play, with the standings", ".stage .badge", PLAY);
  await page.route("**/api/runs", (route) => route.abort());
  await player.playUntil();
  await look("game over, in the daily and unsent", ".standing p + button", CARD);
  await page.unroute("**/api/runs");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.locator(".standing .ranked").waitFor();
  await page.locator("#loot .capsules").waitFor();
  await look("game over, in the daily", ".story .plot", CARD);
  await player.shown(".daily-line").click();
  await look("the daily's result", ".daily textarea", SCROLLING);
  await page.keyboard.press("Escape");
  await player.shown(".card .tile").last().click();
  await look("start, with a streak", ".daily-winner", fixed(".start :is(button, .mode, header p), .help"));
  await player.shown(".corner button").first().click();
  await look("profile", ".rivalries", SCROLLING);
}

export async function learning({ player, server, look }: Walk): Promise<void> {
  const { page } = player;
  await player.open({ url: server });
  const oneDrop = await page.evaluate(() => {
    __SUIKA__.reset({ mode: "classic", seed: 1 });
    __SUIKA__.drop(30);
    __SUIKA__.step(90);
    return __SUIKA__.replay() ?? "";
  });
  await new Viewer(player).follow(oneDrop);
  await player.shown(".study button").last().click();
  await look("a review that finds nothing better", ".notice p");
  await player.open({
    url: `${server}?#replay=${autoplay("--mode", "classic", "--seed", "1", "--policy", "blind").replay}`,
  });
  await player.shown(".study button").last().click();
  await player.shown(".study .ready").click({ timeout: 60_000 });
  await page.locator(".compared").waitFor();
  await player.frames(30);
  await look("review", ".compared[aria-busy=false]", sheet("h2, .segments, figure, button"));
  await player.shown(".review-actions .primary").click();
  await page.locator(".practice").waitFor();
  await player.frames(30);
  await player.shown(".practice-tools button").last().click();
  const parts = ".practice :is(.toolbar button, .scores > div, .practice-tools button";
  await look("practice, with a hint", ".hint-mark span", fixed(`${parts}, canvas)`));
  await player.playUntil();
  await look("practice, lost", ".practice .card", fixed(`${parts}, .card)`));
}
