// A game's story, and the profile: what it counts, and how it moves to another browser.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Backup } from "../support/backup.ts";
import { Daily, playAndNote } from "../support/daily.ts";
import { exportPage } from "../support/forge.ts";
import { Leaderboard } from "../support/leaderboard.ts";
import { Online } from "../support/online.ts";
import { Profile } from "../support/profile.ts";
import { expect, test } from "../support/ranked.ts";
import { RELEASED } from "../support/released.ts";
import { autoplay } from "../support/runs.ts";
import { storage } from "../support/storage.ts";
import { PHONE } from "../support/test.ts";
import { Versus } from "../support/versus.ts";

/** The floor and the line, in px from the top of the board. */
const [FLOOR, LINE] = [690, 142];

test.use({ viewport: PHONE.viewport, timezoneId: "UTC" });

test("the card tells the story of its game, also to one who comes back, and the profile counts that once", async ({
  page,
  player,
}) => {
  await player.open();
  await page.evaluate(() => __SUIKA__.reset({ seed: 1 }));
  const { scores, largest, top } = await playAndNote(player, 97);
  const [story, drops, score] = [player.card.locator(".story"), scores.length - 1, scores[scores.length - 1]];
  await expect(story.getByRole("img")).toHaveAccessibleName(`The score and the height of the pile over ${drops} drops`);
  const heights = async (layer: string) => {
    const path = (await story.locator(`path.${layer}`).getAttribute("d")) ?? "";
    return [...path.matchAll(/[ML]\d+ (\d+)/g)].map(([, y]) => 1000 - Number(y));
  };
  const [line, pile, [limit]] = [await heights("trend"), await heights("pile"), await heights("limit")];
  expect(line.map((height) => height / line[drops])).toEqual(scores.map((it) => expect.closeTo(it / score, 2)));
  expect([pile.length, pile[0]]).toEqual([drops + 1, 0]);
  expect(pile[drops] / limit).toBeCloseTo((FLOOR - top) / (FLOOR - LINE), 2);
  const highPoints = story.locator(".high-points > span");
  await expect(highPoints).toHaveText([/^Chain ×[2-9]$/, `Largest ${largest}`]);
  const [told, chain] = [await story.innerHTML(), await highPoints.locator("b").innerText()];

  await page.goto("about:blank");
  await page.goBack();
  await expect.poll(() => story.innerHTML()).toBe(told);
  const profile = new Profile(player);
  await profile.open();
  await profile.counts([score]);
  await expect(profile.figure("Drops")).toHaveText(`${drops}`);
  await expect(profile.figure("Longest chain")).toHaveText(chain);
});

test("the last ten games of 1.0.0 are in the record once, through a reload and a backup", async ({
  page,
  player,
  board,
  newDevice,
}) => {
  const { local } = JSON.parse(readFileSync(join(RELEASED, "1.0.0", "browser.json"), "utf8"));
  const history = JSON.parse(local["melonforge.history"]);
  const { secret } = JSON.parse(local["melonforge.player"]).data;
  // That browser had played three, so seven earlier ones are added in the same form.
  while (history.data.length < 10) {
    const { replay, score } = autoplay("--mode", "classic", "--policy", "blind", "--secret", secret);
    history.data.push({ replay, score, tier: 6, minute: history.data.at(-1).minute - 5 });
  }
  const scores: number[] = history.data.map(({ score }: { score: number }) => score).reverse();
  const kept = { ...local, "melonforge.history": JSON.stringify(history) };
  for (const key of ["melonforge.game", "melonforge.skin"]) delete kept[key];
  using file = exportPage();
  // A file with no game in it, which shares the storage of all files.
  await page.goto(`file://${join(RELEASED, "1.0.0", "skin.json")}`);
  await storage(page, { local: kept, database: {} });
  await page.clock.install({ time: "2026-12-27T12:00:00Z" });
  await player.open({ url: file.url });
  const profile = new Profile(player);
  await profile.open();
  await profile.counts(scores);
  await expect(profile.dates).toHaveText(["26 412"]);

  // Games are counted in order, so any that came again would be there before this one.
  await player.reload();
  await profile.close();
  scores.push(await board.finishGame());
  await profile.open();
  await profile.counts(scores);
  await profile.close();
  await new Backup(player).open();
  const saved = await new Backup(player).save();

  const other = await newDevice();
  const [backup, theirs] = [new Backup(other), new Profile(other)];
  await other.page.clock.install({ time: "2026-12-27T14:00:00Z" });
  await other.open({ url: file.url });
  for (let time = 0; time < 2; time++) {
    await backup.open();
    await backup.pick(saved);
    await backup.agree();
  }
  await expect(new Daily(other).today).toContainText("1-day streak");
  scores.push(await new Leaderboard(other).finishGame());
  await theirs.open();
  await theirs.counts(scores);
  await expect(theirs.dates).toHaveText(["26 412"]);
});

test("the profile follows a recovery code both ways, and a lost reply counts nothing twice", async ({
  page,
  player,
  board,
  newDevice,
}) => {
  const [profile, now] = [new Profile(player), Date.now()];
  await page.clock.setFixedTime(now);
  await page.route("**/api/me/career", async (route) => {
    await route.fetch();
    await route.abort();
  });
  const lost = page.waitForEvent("requestfailed", (request) => /"games":1/.test(request.postData() ?? ""));
  const wake = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await player.open();
  await player.button("Daily").click();
  const scores = [(await player.playUntil()).score];
  await lost;
  await profile.open();
  await profile.counts(scores);
  await expect(profile.kept).toContainText("The server gets it when it can be reached.");
  await page.unrouteAll({ behavior: "wait" });
  await wake();
  await expect(profile.kept).toContainText("Your recovery code brings it back");
  await profile.counts(scores);
  await profile.close();
  await board.open();
  const code = await board.code();
  await player.leave(player.button("Close"));

  const other = await newDevice();
  const [there, theirs] = [new Leaderboard(other), new Profile(other)];
  await other.page.clock.setFixedTime(now);
  await other.open();
  await there.open();
  await there.recover(code);
  await other.leave(other.button("Close"));
  await expect(new Daily(other).today).toHaveAccessibleName(/^Done 1-day streak/);
  await other.page.clock.setFixedTime(now + 60_000);
  const sent = other.page.waitForResponse((reply) => reply.request().postData()?.split('"minute"').length === 3);
  scores.push(await there.finishGame());
  await theirs.open();
  await theirs.counts(scores);
  await sent;

  await profile.open();
  await wake();
  await profile.counts(scores);
});

test("matches are counted once by opponent, against the computer and on both sides of an online one", async ({
  page,
  player,
  newDevice,
  site,
}) => {
  const host = await new Online(player).open(site.url);
  const link = await host.invite("duel");
  const friend = await new Online(await newDevice()).open(link);
  await page.getByLabel("Nickname").fill("Ann");
  await page.keyboard.press("Enter");
  await friend.player.page.getByLabel("Nickname").fill("<b>Bo</b>");
  await friend.ready();
  await host.playFor(1);
  await friend.giveUp();
  await Promise.all([host.until("over"), friend.until("over")]);
  const result = page.url();
  await player.reload();
  await expect(host.card).toContainText("You win!");

  await friend.player.page.goto(site.url);
  const theirs = new Profile(friend.player);
  await theirs.open();
  await theirs.faced(["Ann", 0, 1, 0]);
  await friend.player.page.close();

  const tab = await player.newTab(site.url);
  await page.close();
  const [versus, profile] = [new Versus(tab), new Profile(tab)];
  await versus.play("attack", "sprout");
  const sent = tab.page.waitForResponse((reply) => /"sprout"/.test(reply.request().postData() ?? ""));
  await tab.playUntil();
  expect((await versus.match()).winner).toBe(1);
  await sent;
  await tab.page.goto("about:blank");
  await tab.page.goto(site.url);
  await profile.open();
  await profile.faced(["<b>Bo</b>", 1, 0, 0], ["Sprout", 0, 1, 0]);
  await expect(profile.screen.locator("tbody small")).toHaveText(["", "Computer"]);
  await expect(profile.screen.locator("h3"), "no game is counted").toHaveText(["Wins by opponent", "Last 100 scores"]);

  // A browser that has never seen the match shows its result to the same player.
  await profile.close();
  await tab.emptyStorage();
  await profile.open();
  await profile.faced(["<b>Bo</b>", 1, 0, 0], ["Sprout", 0, 1, 0]);
  await tab.page.goto(result);
  await expect(new Online(tab).card).toContainText("You win!");
  await tab.open({ url: site.url, realTime: true });
  // Games are counted in order, so the match would be there before this one.
  const score = await new Leaderboard(tab).finishGame();
  await profile.open();
  await profile.counts([score]);
  await profile.faced(["<b>Bo</b>", 1, 0, 0], ["Sprout", 0, 1, 0]);
});
