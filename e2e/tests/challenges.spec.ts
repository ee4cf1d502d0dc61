// Beat this, and the sprint that is played alone.

import { golden, goldenFormats } from "../support/golden.ts";
import { expect, test } from "../support/ranked.ts";
import { enter, storedRows } from "../support/runs.ts";
import { COUNTDOWN, Versus } from "../support/versus.ts";
import { Viewer } from "../support/viewer.ts";

test("a board's replay says whose it is, and is beaten with the same fruit, unranked", async ({
  page,
  player,
  site,
  newDevice,
}) => {
  const [versus, name] = [new Versus(player), "<b>小明</b>"];
  const { score } = await enter(site.url, name);
  await player.open();
  await player.button("Leaderboard").click();
  await page.locator(".rows button").click();
  await new Viewer(player).checked();
  await expect(page.locator(".whose p")).toHaveText(`${name}'s gameFinal score ${score}`);
  await player.page.getByRole("slider").fill("0");
  await player.frames(1);
  const { held, next } = await player.state();

  await player.button("Beat this").click();
  await expect(versus.sides[1].locator(".who")).toHaveText(`${name}Ghost`);
  await expect(page.locator(".series")).toHaveText(`To beat ${score}`);
  expect(await player.state()).toMatchObject({ held, next, tick: 0 });
  await player.frames(COUNTDOWN);
  await versus.playUntil(".result", { friend: false });
  const own = (await player.state()).score;
  expect((await versus.match()).winner).toBe(own === score ? null : Number(own < score));
  await expect(player.card.locator(".final-score")).toContainText(`${own} : ${score}`);

  await player.card.getByRole("button", { name: "Share" }).click();
  const friend = await newDevice();
  await friend.open({ url: await page.getByLabel("Link to the replay").inputValue() });
  await new Viewer(friend).checked();
  await expect(friend.board).toHaveCount(2);
  await expect(friend.page.locator(".whose p")).toHaveText(`Player 1 vs ${name}Final score ${own} : ${score}`);
  expect(await storedRows(site.url)).toHaveLength(1);
});

test("a link carries its player's name, and ends on an offer", async ({ page, player }) => {
  const viewer = new Viewer(player);
  const { replay, score, ticks } = golden.classic;
  await player.open({ url: `/#replay=${replay}&by=${Buffer.from("Zoë 🍉").toString("base64url")}` });
  await viewer.checked();
  await expect(page.locator(".whose bdi")).toHaveText("Zoë 🍉's game");
  await viewer.seek(Math.ceil(ticks / 60));
  await expect(page.locator(".end-banner")).toHaveText(`Can you beat ${score}?`);
});

test("the ghost of a match is its winner, and the try gets the stones that it got", async ({ page, player }) => {
  const { replay, end } = goldenFormats["classic-attack"];
  await player.open({ url: `/#replay=${replay}` });
  await new Viewer(player).checked();
  await player.button("Beat this").click();
  await expect(page.locator(".series")).toHaveText(`To beat ${end.scores?.[end.winner]}`);
  await expect(page.locator(".second .who small")).toHaveText("Computer's ghost");
  await new Versus(player).playUntil(".first .tray:not([hidden])", { pace: 100, friend: false });
  await expect(page.locator(".first .tray")).toBeVisible();
  await player.button("Close").click();
  await expect(player.button("Beat this")).toBeVisible();
});

test("the replay of a forfeited match says so, and can be challenged", async ({ page, player }) => {
  const { replay, end } = goldenFormats["classic-attack-forfeit"];
  await player.open({ url: `/#replay=${replay}` });
  await new Viewer(player).checked();
  await player.step(20_000);
  await expect(page.locator(".end-banner")).toContainText("wins by forfeit");
  await player.button("Beat this").click();
  await expect(page.locator(".series")).toHaveText(`To beat ${end.scores?.[end.winner]}`);
});

test("a sprint alone ends at two minutes, with a board, a best and loot of its own", async ({ page, player, site }) => {
  await player.open();
  await new Versus(player).start("sprint", "alone");
  await player.frames(COUNTDOWN + 60);
  await expect(page.getByRole("timer")).toHaveText("1:59");
  await player.reload();
  await expect(page.getByRole("timer")).toHaveText("1:59");
  await player.button("Resume").click();
  await page.evaluate(() => {
    for (let drop = 0; !__SUIKA__.state.over; drop++) {
      __SUIKA__.drop((drop * 97) % 420);
      __SUIKA__.step(150);
    }
  });
  const { score, tick } = await player.state();
  expect(tick).toBe(7200);
  await expect(player.card).toHaveAccessibleName("Time's up!");
  await expect(page.locator("#loot .capsules")).toBeVisible();
  await player.shown(".standing .ranked").click();
  await expect(page.getByRole("radio", { name: "Sprint" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Daily" })).toHaveCount(0);
  await expect(page.locator(".rows .own strong")).toHaveText(`${score}`);
  await page.getByRole("radio", { name: "Endless" }).check();
  await expect(page.locator(".leaderboard .empty")).toContainText("No games here yet");
  expect(await storedRows(site.url)).toEqual([]);

  await player.button("Close").click();
  await player.button("Play again").click();
  await expect(page.getByRole("timer")).toHaveText("2:00");
  await expect(player.figure("best")).toHaveText(`${score}`);
  await page.evaluate(() => __SUIKA__.reset({}));
  await expect(page.getByRole("timer")).toHaveCount(0);
  await expect(player.figure("best")).toHaveText("0");
});
