// What each release stored in a browser opens whole.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { serve } from "../support/binary.ts";
import { exportPage, Forge, type Item } from "../support/forge.ts";
import { expect, test } from "../support/ranked.ts";
import { RELEASED, SERVER } from "../support/released.ts";
import { storedRows } from "../support/runs.ts";
import { type Storage, storage } from "../support/storage.ts";
import { Studio } from "../support/studio.ts";

for (const version of readdirSync(RELEASED)) {
  const read = (name: string, server = SERVER) =>
    JSON.parse(readFileSync(join(RELEASED, version, name), "utf8").replaceAll(SERVER, server));
  const restore = async (page: Page, { local, database }: Storage) => {
    // A file with no game in it, which shares the storage of all files.
    await page.goto(`file://${join(RELEASED, version, "skin.json")}`);
    await storage(page, { local, database });
  };

  test(`a browser from ${version} has its game, scores, name, skin and forge`, async ({ page, player, board }) => {
    const saved = read("browser.json");
    const data = (key: string) => JSON.parse(saved.local[`melonforge.${key}`]).data;
    using file = exportPage();
    await restore(page, saved);
    await player.open({ url: file.url, realTime: true });
    await expect(player.button("Resume")).toBeVisible();
    expect(await player.summary()).toMatchObject(saved.game);
    await expect(player.figure("best")).toHaveText(`${data("best").classic}`);
    await expect(page.locator(".toolbar [aria-pressed=true]")).toHaveCount(1);
    await page.locator(".toolbar").getByTitle("Home").click();
    await player.button("Leave").click();
    await expect(page.locator(".to-studio")).toContainText("My skin");
    await player.button("Replays").click();
    await expect(player.card.locator("li")).toHaveCount(data("history").length);
    await page.keyboard.press("Escape");
    await board.open();
    const games: { day: number | null; score: number }[] = data("boards");
    const ranked = games.filter(({ day }) => day === null);
    await board.shows(ranked.map(({ score }) => ({ name: "Ann 西瓜", score })));
    await page.keyboard.press("Escape");

    const [forge, { warehouse }] = [new Forge(player), read("forge-save.json")];
    await forge.open();
    await forge.holds(warehouse.materials);
    await expect(forge.cell(warehouse.items.find(({ star }: Item) => star === 2).id)).toBeVisible();
    await forge.close();
    const studio = await new Studio(player).enter();
    await studio.row("My skin").getByRole("button", { name: "Edit" }).click();
    await studio.done(1);
    const { local, database } = await storage(page);
    expect(Object.keys({ ...local, ...database }).filter((key) => key.includes("unreadable"))).toEqual([]);
    await expect(page.locator(".notice, .problems li")).toHaveCount(0);
  });

  test(`a browser from ${version} shows a server's warehouse offline, and sends its game`, async ({ page, player }) => {
    using server = await serve("--allow-origin", "null");
    using file = exportPage("--server", server.url);
    const [saved, forge] = [read("browser.json", server.url), new Forge(player)];
    await restore(page, saved);
    await page.route("**/api/**", (route) => route.abort());
    await player.open({ url: file.url });
    await forge.open();
    await expect(forge.cell(1)).toBeVisible();
    await page.unrouteAll();
    await player.reload();
    await expect.poll(() => storedRows(server.url)).toMatchObject([{ score: saved.unsent }]);
  });
}
