// One file with everything that the browser keeps.

import { Backup } from "../support/backup.ts";
import { exportPage, Forge, save, times } from "../support/forge.ts";
import { Leaderboard } from "../support/leaderboard.ts";
import { expect, test } from "../support/ranked.ts";
import { storedRows } from "../support/runs.ts";
import { figures, photograph } from "../support/skins.ts";
import { storage } from "../support/storage.ts";
import { Studio } from "../support/studio.ts";

test("a backup moves a name, bests, games, a skin and a forge to another device's copy of the file", async ({
  newDevice,
  page,
  player,
  board,
}) => {
  using here = exportPage();
  using there = exportPage();
  const studio = await Studio.open(player, here.url);
  await studio.pick([await photograph(page, figures(1)[0])]);
  await studio.done(1);
  await player.button("Play").click();
  const { score } = await player.playUntil();
  await page.locator("#loot .capsules").waitFor();
  await expect(page.locator(".offer")).toContainText("backup");
  await board.open();
  await board.rename("Ann 西瓜");
  await page.keyboard.press("Escape");
  await player.button("Back up").click();
  const [file, before] = [await new Backup(player).save(), await storage(page)];

  const other = await newDevice();
  const backup = new Backup(other);
  await other.open({ url: there.url, realTime: true });
  await backup.open();
  await backup.pick(file);
  await expect(backup.screen.locator("dd")).toHaveText(["Ann 西瓜", `${score}`, "1"]);
  await backup.agree();
  await expect(other.button("Skin: My skin")).toBeVisible();
  await expect(other.page.locator(".mode .record b").first()).toHaveText(`${score}`);
  await other.reload();
  const after = await storage(other.page);
  expect(after.database).toEqual(before.database);
  expect(after.local["melonforge.history"]).toBe(before.local["melonforge.history"]);
  await expect(other.button("Skin: My skin")).toBeVisible();
  await new Leaderboard(other).open();
  await expect(new Leaderboard(other).nickname).toHaveValue("Ann 西瓜");
});

test("with storage and cookies both gone, a backup brings a server's player and unsent game back", async ({
  context,
  page,
  player,
  board,
  site,
}) => {
  const backup = new Backup(player);
  await player.open();
  await board.open();
  await board.rename("Ann");
  const code = await board.code();
  await page.route("**/api/runs", (route) => route.abort());
  const score = await board.finishGame();
  await player.reload();
  await backup.open();
  const file = await backup.save();
  await context.clearCookies();
  await player.emptyStorage();
  await page.unrouteAll();

  await backup.open();
  await backup.pick(file);
  const replaced = page.waitForResponse((reply) => reply.request().method() === "PUT");
  await backup.agree();
  await expect.poll(() => storedRows(site.url)).toMatchObject([{ name: "Ann", score }]);
  await replaced;
  await player.emptyStorage();
  await board.open();
  expect(await board.code()).toBe(code);
});

test("of two forges the player chooses, and a file that is no good says why and changes nothing", async ({
  page,
  player,
}) => {
  using file = exportPage();
  const [backup, forge] = [new Backup(player), new Forge(player)];
  const [older, newer] = [save(times(2), { revision: 3 }), save(times(5), { revision: 9, cleared: 2 })];
  await player.open({ url: file.url });
  await player.records({ forge: older });
  await backup.open();
  const saved = await backup.save();
  await player.records({ forge: newer });
  const before = await storage(page);
  for (const [contents, cause] of [
    [older, "not a Melonforge backup"],
    [saved.subarray(0, -1), "cut short"],
    [saved.toString().replace("backup 1", "backup 2"), "needs a newer Melonforge"],
    [saved.toString().replace('"local"', '"lokal"'), "damaged"],
  ] as const) {
    await backup.pick(contents);
    await expect(backup.remark).toContainText(cause);
  }
  await backup.pick(saved);
  await player.button("Cancel").click();
  expect(await storage(page)).toEqual(before);

  await backup.pick(saved);
  await expect(page.getByRole("radio", { name: "Keep this forge 5 items, stage 2" })).toBeChecked();
  await backup.agree();
  await forge.open();
  await expect(forge.cells).toHaveCount(5);
  await forge.close();
  await backup.open();
  await backup.pick(saved);
  await page.getByRole("radio", { name: "Use the backup's 2 items" }).check();
  await backup.agree();
  await forge.open();
  await expect(forge.cells).toHaveCount(2);
  expect(Object.values(await player.records()).sort()).toEqual([older, newer].sort());
});

test("lasting storage is asked for after the first game, and a backup is offered once, after the third", async ({
  page,
  player,
  board,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.title += " asked";
      return false;
    };
  });
  await player.openAndStart();
  await player.playUntil(10);
  await expect(page).toHaveTitle("Melonforge");
  const offers = [];
  for (let game = 0; game < 4; game++) {
    await board.finishGame();
    await expect(player.card).toContainText("Game over");
    await expect(page).toHaveTitle("Melonforge asked");
    offers.push(await page.locator(".offer.safe").count());
  }
  await player.reload();
  await board.finishGame();
  await expect(player.card).toContainText("Game over");
  expect([...offers, await page.locator(".offer.safe").count()]).toEqual([0, 0, 1, 0, 0]);
});
