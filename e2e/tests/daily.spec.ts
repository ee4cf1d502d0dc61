// The daily challenge on the player's own clock: midnight, journeys, summer time, standings and the winner.

import { execFileSync } from "node:child_process";
import { serve } from "../support/binary.ts";
import { DAY, Daily, dayOf, HOUR, playAndNote, written } from "../support/daily.ts";
import { exportPage } from "../support/forge.ts";
import { Leaderboard } from "../support/leaderboard.ts";
import { postgres } from "../support/postgres.ts";
import { Profile } from "../support/profile.ts";
import { expect, test } from "../support/ranked.ts";
import { PHONE } from "../support/test.ts";
import { Viewer } from "../support/viewer.ts";

const EMOJI = "🍒 🍓 🍇 🍊 🍅 🍎 🍐 🍑 🍍 🍈 🍉".split(" ");

async function scoresOn(server: string, day: number): Promise<number[]> {
  const { rows } = await (await fetch(`${server}api/boards/classic?window=daily&day=${day}`)).json();
  return rows.map(({ score }: { score: number }) => score);
}

test.use({ viewport: PHONE.viewport });

test.describe("in Shanghai", () => {
  test.use({ timezoneId: "Asia/Shanghai" });

  test("the bar turns over at midnight there and not at UTC's, and a game keeps the date that it began on", async ({
    page,
    player,
  }) => {
    using file = exportPage();
    const [daily, board] = [new Daily(player), new Leaderboard(player)];
    await page.clock.install({ time: "2027-03-08T23:00:00Z" });
    await player.open({ url: file.url });
    await daily.play("Mar 9");
    await daily.says("Done 1-day streak Next in 17 h");
    await page.clock.fastForward(2 * HOUR);
    await daily.says("Done 1-day streak Next in 15 h");
    await page.clock.pauseAt("2027-03-09T23:59:30+08:00");
    await page.clock.runFor(29_000);
    await daily.says("Done 1-day streak Next in 1 min");
    await page.clock.runFor(1000);
    await daily.says("Not played 1-day streak Next in 24 h");
    await page.clock.resume();

    await page.clock.setSystemTime("2027-03-10T23:58:00+08:00");
    await player.button("Daily").click();
    await player.playUntil(50);
    await page.clock.fastForward("05:00");
    const { score } = await player.playUntil();
    await expect(daily.badge).toHaveText("Daily Mar 10");
    await player.button("No. 1 in the daily").click();
    await expect(board.rows.locator("strong")).toHaveText([`${score}`]);
    await player.leave(player.button("Close"));
    await player.button("Result").click();
    // A link to a file on this disk would be of no use to anyone.
    await expect(daily.lines).toHaveValue(
      new RegExp(`^Melonforge daily · Mar 10 · Classic\n\\S+ ${score} points\n🔥 2-day streak$`),
    );
    await expect(player.button("Play today's")).toBeVisible();
    await player.leave(player.button("Close"));
    await board.open();
    await board.choose("Daily");
    await expect(board.rows).toHaveCount(0);
    await player.leave(player.button("Close"));
    await daily.says("Not played 2-day streak Next in 24 h");
    await page.clock.fastForward(DAY);
    await daily.says("Not played Next in 24 h");
  });

  test("a server ranks a game that ends after midnight on the date that it began on", async ({
    page,
    player,
    site,
    board,
  }) => {
    // The server's own date is open at any time of day.
    const [daily, day] = [new Daily(player), dayOf(Date.now())];
    await page.clock.install({ time: day * DAY + 15.9 * HOUR });
    await player.open();
    await player.button("Daily").click();
    await player.playUntil(50);
    await page.clock.fastForward("10:00");
    const { score } = await player.playUntil();
    await expect(board.standing).toHaveText("No. 1 of 1");
    expect([await scoresOn(site.url, day), await scoresOn(site.url, day + 1)]).toEqual([[score], []]);
    await player.button("Result").click();
    await expect(daily.facts).toHaveText(["No. 1 of 1", "1-day streak", "Next in 24 h"]);
    await player.button("Play today's").click();
    await expect(daily.badge).toHaveText(`Daily ${written(day + 1)}`);
  });

  test("a result that is opened at once is of the game just played, and notices midnight", async ({ page, player }) => {
    await page.clock.install({ time: dayOf(Date.now()) * DAY + 15 * HOUR });
    await player.open({ url: "/#daily=classic" });
    await player.button("Play").click();
    await expect(new Daily(player).screen).toHaveCount(0);
    await page.evaluate(() => {
      const pressResult = () => {
        const shown = document.querySelector(".daily-actions button");
        if (shown) document.body.dataset.firstOffer ??= `${shown.textContent}`;
        else document.querySelector<HTMLElement>(".daily-line")?.click();
      };
      new MutationObserver(pressResult).observe(document.body, { childList: true, subtree: true });
    });
    await player.playUntil();
    await expect(player.button("Try again")).toBeVisible();
    expect.soft(await page.locator("body").getAttribute("data-first-offer")).toBe("Copy");
    await page.clock.fastForward(HOUR);
    await expect(player.button("Play today's")).toBeVisible();
  });
});

test("a streak lasts through the date line both ways, a day of 25 hours and one of 23", async ({ page, player }) => {
  using file = exportPage();
  const [daily, profile] = [new Daily(player), new Profile(player)];
  await page.clock.install();
  await player.open({ url: file.url });

  // A night flight west, on which there is no 1 April.
  await daily.wakeIn("America/Los_Angeles", "2027-03-31T21:00:00-07:00");
  const scores = [await daily.play("Mar 31")];
  await daily.wakeIn("Pacific/Auckland", "2027-04-02T07:00:00+13:00");
  await daily.says("Not played 1-day streak Next in 17 h");
  scores.push(await daily.play("Apr 2"));
  await daily.says("Done 2-day streak Next in 17 h");

  // Back east, to the date that was left out, and then on to the one that has been played.
  await daily.wakeIn("Pacific/Honolulu", "2027-04-01T21:00:00-10:00");
  await daily.says("Not played 2-day streak Next in 3 h");
  await daily.wakeIn("Pacific/Honolulu", "2027-04-02T09:00:00-10:00");
  await daily.says("Done 2-day streak Next in 15 h");

  // Auckland's summer time ends on 4 April.
  await daily.wakeIn("Pacific/Auckland", "2027-04-03T23:50:00+13:00");
  scores.push(await daily.play("Apr 3"));
  await daily.wakeIn("Pacific/Auckland", "2027-04-04T00:00:00+13:00");
  await daily.says("Not played 3-day streak Next in 25 h");
  await daily.wakeIn("Pacific/Auckland", "2027-04-04T23:00:00+12:00");
  await daily.says("Not played 3-day streak Next in 60 min");
  scores.push(await daily.play("Apr 4"));
  await daily.says("Done 4-day streak Next in 60 min");

  await profile.open();
  await expect(profile.screen).toContainText("Days played 4 · streak 4 · longest 4");
  await expect(profile.dates).toHaveText([2, 3, 4].map((date) => `${date} ${scores[date - 1]}`));
  await player.button("Earlier month").click();
  await expect(profile.dates).toHaveText([`31 ${scores[0]}`]);
  await profile.close();

  // It begins again on 26 September, which forgives no date that is missed.
  await daily.wakeIn("Pacific/Auckland", "2027-09-25T23:50:00+12:00");
  await daily.play("Sep 25");
  await daily.wakeIn("Pacific/Auckland", "2027-09-26T00:00:00+12:00");
  await daily.says("Not played 1-day streak Next in 23 h");
  await daily.wakeIn("Pacific/Auckland", "2027-09-26T23:00:00+13:00");
  await daily.says("Not played 1-day streak Next in 60 min");
  await daily.wakeIn("Pacific/Auckland", "2027-09-27T00:00:00+13:00");
  await daily.says("Not played Next in 24 h");
});

test.describe("in the first time zone", () => {
  test.use({ timezoneId: "Pacific/Kiritimati", permissions: ["clipboard-read", "clipboard-write"] });

  test("a pasted result spoils nothing, and its link ranks each friend on their own date", async ({
    page,
    player,
    newDevice,
    site,
    board,
  }) => {
    // The pages' clocks stand at the server's time, so that no midnight can pass.
    const [daily, now] = [new Daily(player), Date.now()];
    await page.clock.setFixedTime(now);
    await player.open();
    await player.button("Daily").click();
    const { scores, tier } = await playAndNote(player, 97);
    const score = scores[scores.length - 1];
    await expect(board.standing).toHaveText("No. 1 of 1");
    await player.button("Share").click();
    await expect(player.card.last()).toContainText("when its day has ended everywhere");
    await expect(page.getByLabel("Link to the replay")).toHaveCount(0);
    await expect(page.getByLabel("Link to today's challenge")).toHaveValue(`${site.url}#daily=classic`);
    await player.leave(player.button("Close"));
    await player.button("Result").click();
    await player.button("Copy").click();
    await expect(daily.screen.getByRole("status")).toHaveText("Copied! Paste it into a chat.");
    const pasted = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    expect(pasted).toEqual([
      `Melonforge daily · ${written(dayOf(now, 14))} · Classic`,
      `${EMOJI[tier]} ${score} points`,
      "🔥 1-day streak",
      `${site.url}#daily=classic`,
    ]);

    const follow = async (timezoneId: string, hoursAhead: number, stride: number) => {
      const friend = await newDevice({ timezoneId });
      await friend.page.clock.setFixedTime(now);
      await friend.open({ url: pasted[3] });
      await friend.button("Play").click();
      await expect(new Daily(friend).badge).toHaveText(`Daily ${written(dayOf(now, hoursAhead))}`);
      await playAndNote(friend, stride);
      return { standing: new Leaderboard(friend).standing, score: (await friend.state()).score };
    };
    const far = await follow("Pacific/Pago_Pago", -11, 151);
    await expect(far.standing).toHaveText("No. 1 of 1");
    const near = await follow("Pacific/Kiritimati", 14, 131);
    const [ours, theirs] = near.score > score ? [2, 1] : [1, 2];
    await expect(near.standing).toHaveText(`No. ${theirs} of 2`);
    expect(await scoresOn(site.url, dayOf(now, -11))).toEqual([far.score]);
    await player.reload();
    await expect(daily.facts.first()).toHaveText(`No. ${ours} of 2`);
  });
});

test.describe("in UTC", () => {
  test.use({ timezoneId: "UTC" });

  test("a date's winner is shown once it has closed, and only then can be watched", async ({
    page,
    player,
    board,
    newDevice,
  }) => {
    using database = await postgres();
    using server = await serve("--database", database.url);
    const [day, name] = [dayOf(Date.now()), "<b>Ann</b>"];
    await page.clock.setFixedTime(day * DAY);
    await player.open({ url: server.url });
    await board.open();
    await board.rename(name);
    await player.leave(player.button("Close"));
    await player.button("Daily").click();
    const { score, hash, tick } = await player.playUntil();
    await expect(board.standing).toHaveText("No. 1 of 1");

    const other = await newDevice({ timezoneId: "Asia/Shanghai" });
    const daily = new Daily(other);
    await other.page.clock.install({ time: day * DAY + 36.75 * HOUR });
    const earlier = other.page.waitForResponse(new RegExp(`day=${day - 1}&`));
    await other.open({ url: `${server.url}#daily=classic` });
    await earlier;
    await other.leave(other.button("Close"));
    await daily.says("Not played Next in 3 h");
    await expect(daily.winner).toHaveCount(0);
    await other.page.clock.fastForward("15:00");
    await expect(daily.winner).toHaveAccessibleName(`Watch the winner of ${written(day)}: ${name}, with ${score}`);
    await expect(daily.winner.locator("bdi")).toHaveText(name);

    // Only this page's clock has moved on, and the server goes by its own.
    const refusal = other.page.waitForResponse(/api\/runs\/\d/);
    await daily.winner.click();
    expect(await (await refusal).json()).toMatchObject({ code: "daily_withheld" });
    execFileSync("psql", [database.url, "-c", "UPDATE runs SET day = day - 2"]);
    await daily.winner.click();
    await expect(new Viewer(other).slider).toBeVisible();
    await other.step(tick);
    expect(await other.state()).toMatchObject({ score, hash });
  });
});
