// What each release stored in a browser opens whole. `released/browsers.rs` reads each record of
// `localStorage` with no browser, so these tests are for the database, and for what the player then sees.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Backup } from "../support/backup.ts";
import { serve } from "../support/binary.ts";
import { exportPage, Forge, type Item } from "../support/forge.ts";
import { GroupPage } from "../support/groups.ts";
import { expect, test } from "../support/ranked.ts";
import { parseSample, putInBrowser, RELEASED, readSample } from "../support/released.ts";
import { storedRows } from "../support/runs.ts";
import type { Pack } from "../support/skins.ts";
import { type Storage, storage } from "../support/storage.ts";
import { Studio } from "../support/studio.ts";
import { Versus } from "../support/versus.ts";

/** The first record of the database whose key begins so. */
function stored({ database }: Storage, start: string) {
  return JSON.parse(`${Object.entries(database).find(([key]) => key.startsWith(start))?.[1]}`);
}

for (const version of readdirSync(RELEASED)) {
  const folder = join(RELEASED, version);

  test(`a browser from ${version} has its game, scores, name, skin and forge`, async ({ page, player, board }) => {
    using file = exportPage();
    const saved = parseSample(folder, "browser.json", { file: file.url });
    const data = (key: string) => JSON.parse(saved.local[`melonforge.${key}`]).data;
    await putInBrowser(page, saved);
    await player.open({ url: file.url, realTime: true });
    await expect(player.button("Resume")).toBeVisible();
    expect(await player.summary()).toMatchObject(saved.game);
    await expect(player.figure("best")).toHaveText(`${data("best").classic}`);
    await expect(page.locator(".toolbar [aria-pressed=true]")).toHaveCount(1);
    await player.home();
    await player.button("Leave").click();
    await expect(page.locator(".to-studio")).toContainText("My skin");
    await player.button("Replays").click();
    await expect(player.card.locator("li")).toHaveCount(data("history").length);
    await page.keyboard.press("Escape");
    await board.open();
    const games: { board: string; day: number | null; score: number }[] = data("boards");
    const ranked = games.filter(({ board, day }) => board === "classic/1/built-in" && day === null);
    await board.shows(ranked.map(({ score }) => ({ name: "Ann 西瓜", score })));
    await page.keyboard.press("Escape");

    const [forge, { warehouse }] = [new Forge(player), parseSample(folder, "forge-save.json")];
    await forge.open();
    await forge.holds(warehouse.materials);
    await forge.shows(warehouse.items.find(({ star }: Item) => star === 2));
    await forge.close();
    const studio = await new Studio(player).enter();
    await studio.row("My skin").getByRole("button", { name: "Edit" }).click();
    await studio.done(stored(saved, "draft/").data.pictures.length);
    const { local, database } = await storage(page);
    expect(Object.keys({ ...local, ...database }).filter((key) => key.includes("unreadable"))).toEqual([]);
    await expect(page.locator(".notice, .problems li")).toHaveCount(0);
  });

  test(`a browser from ${version} shows a server's warehouse offline, and sends its game`, async ({ page, player }) => {
    using server = await serve("--allow-origin", "null");
    using file = exportPage("--server", server.url);
    const [saved, forge] = [parseSample(folder, "browser.json", { server: server.url }), new Forge(player)];
    await putInBrowser(page, saved);
    await page.route("**/api/**", (route) => route.abort());
    await player.open({ url: file.url });
    await forge.open();
    await expect(forge.cell(1)).toBeVisible();
    await page.unrouteAll();
    await player.reload();
    await expect.poll(() => storedRows(server.url)).toMatchObject([{ score: saved.unsent }]);
  });
}

for (const version of readdirSync(RELEASED).filter((version) => version !== "1.0.0")) {
  const folder = join(RELEASED, version);

  test(`a backup from ${version} brings its game, its match, a photo's hints and a replay's pictures`, async ({
    page,
    player,
  }) => {
    using file = exportPage();
    const [saved, backup] = [parseSample(folder, "browser.json"), new Backup(player)];
    await player.open({ url: file.url, realTime: true });
    await backup.open();
    await backup.pick(readSample(folder, "browser.backup"));
    await backup.agree();
    expect((await storage(page)).database).toEqual(saved.database);
    await expect(player.button("Resume")).toBeVisible();
    expect(await player.summary()).toMatchObject(saved.game);
    await player.home();
    await player.button("Leave").click();

    await player.button("Versus").click();
    await player.button("Resume Attack for two").click();
    await expect(player.card).toHaveAccessibleName("Paused");
    expect((await new Versus(player).match()).sides).toEqual(saved.match);
    await page.goBack();
    await page.goBack();

    // A change has the whole draft written again, from what was read of it.
    const studio = await new Studio(player).enter();
    await studio.row("My skin").getByRole("button", { name: "Edit" }).click();
    const draft = stored(saved, "draft/").data;
    await studio.done(draft.pictures.length);
    await studio.tiles.first().click();
    await studio.pictureName.fill("Renamed");
    await studio.pictureName.blur();
    draft.pictures[0].name = "Renamed";
    await expect.poll(async () => stored(await storage(page), "draft/").data).toMatchObject(draft);
    // The skin as it is now must not be what the replay shows.
    const played: Pack = stored(saved, "played-pack/");
    await player.button("Remove this picture").click();
    await studio.done(draft.pictures.length - 1);
    await player.button("Close").click();
    await player.button("Replays").click();
    await player.card.locator("li button").first().click();
    await expect(page.getByRole("slider", { name: "Position" })).toBeVisible();
    await expect(player.shown(`img[src="${played.tiers[0].image}"]`).first()).toBeVisible();
  });

  test(`a browser from ${version} has its group offline, with its game and its skin`, async ({
    page,
    player,
    site,
  }) => {
    const saved = parseSample(folder, "served.json", { server: site.url });
    const { tiers }: Pack = parseSample(folder, "compact-skin.json");
    // The round is still on.
    await page.clock.setSystemTime(saved.at);
    await putInBrowser(page, saved, site.url);
    await page.route("**/api/**", (route) => route.abort());
    const group = await GroupPage.open(player, `${site.url}?group=${saved.group}`);
    await expect(player.button("Resume")).toBeVisible();
    expect(await player.summary()).toMatchObject(saved.game);
    await group.home();
    await player.button("Leave").click();
    await expect(group.title).toHaveText("Us 我们");
    await expect(group.rows.locator(".name")).toHaveText(["Bo"]);
    await expect(page.locator(`.heap img[src="${tiers[0].image}"]`).first()).toBeAttached();
  });
}
