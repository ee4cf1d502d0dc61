// Which leaderboard a game lands on, and under what name.

import { findings } from "../support/axe.ts";
import { serve } from "../support/binary.ts";
import { GroupPage } from "../support/groups.ts";
import { expect, test } from "../support/ranked.ts";
import { storedRows } from "../support/runs.ts";
import { buildPack, onePack, type Pack, upload } from "../support/skins.ts";
import { Studio } from "../support/studio.ts";

/** Gives a pack the built-in shapes of `classic`. */
function asDiscs(name: string) {
  return (pack: Pack) => Object.assign(pack, { name, tiers: pack.tiers.map((tier) => ({ ...tier, parts: [] })) });
}

test("a player with no nickname is asked at their first game over, and the name follows the game", async ({
  page,
  player,
  site,
  board,
}) => {
  await player.open();
  const score = await board.finishGame();
  await expect(board.standing).toContainText("No. 1");
  await expect(player.card).toBeFocused();
  expect(await storedRows(site.url)).toMatchObject([{ name: "Player", score }]);
  await new GroupPage(player).giveName("Ann");
  await expect(page.locator(".name-offer")).toHaveCount(0);
  await expect(player.card).toBeFocused();
  await expect.poll(() => storedRows(site.url)).toMatchObject([{ name: "Ann", score }]);
});

test("one who does not answer is not asked again", async ({ page, player, board }) => {
  await player.open();
  await board.finishGame();
  await page.locator(".name-offer").getByTitle("Dismiss").click();
  await board.finishGame();
  await expect(board.standing).toContainText("No. ");
  await expect(page.locator(".name-offer")).toHaveCount(0);
});

test("a skin of the player's own is paid and not ranked, though it has the built-in shapes", async ({
  page,
  player,
  site,
  board,
}, info) => {
  const studio = await Studio.open(player);
  await studio.pick([upload("discs.json", JSON.stringify(asDiscs("Discs")(onePack(info.outputPath("discs"), 2))))]);
  await studio.done(2);
  await player.button("Play").click();
  await player.playUntil();
  await expect(board.standing).toHaveText("No rank with this skin Play with friends to rank");
  await expect(page.locator("#loot")).toContainText("×");
  expect(await storedRows(site.url)).toEqual([]);
  expect(await findings(page)).toEqual([]);
  await board.standing.getByRole("button").click();
  await expect(page.getByRole("radio", { name: "Discs" })).toBeChecked();
});

test("?skin= opens a hosted skin, which has a named board of its own", async ({ page, player, board }, info) => {
  const names = ["Cats", "狗 & co"];
  for (const name of names) buildPack(info.outputPath(name), 2, asDiscs(name));
  using server = await serve(...names.flatMap((name) => ["--skin", info.outputPath(name)]));
  await player.open({ url: `${server.url}?skin=${encodeURIComponent(names[1])}` });
  await expect(page.locator(".to-studio")).toContainText(names[1]);
  const score = await board.finishGame();
  await board.standing.getByRole("button", { name: "No. 1" }).click();
  await board.shows([{ name: "Player", score }]);
  await expect(board.dialog).toContainText(`Skin: \u2068${names[1]}`);

  await player.open({ url: `${server.url}?skin=Cats` });
  await board.open();
  await expect(board.dialog).toContainText(/Skin: .Cats.*No games here yet/);
  expect(await storedRows(server.url)).toEqual([]);
  await player.open({ url: `${server.url}?skin=Birds` });
  await expect(page.locator(".notice")).toContainText("does not have the skin");
});
