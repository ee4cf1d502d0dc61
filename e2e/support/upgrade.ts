// A player of 1.0.0 who is in the middle of everything when it is upgraded, and what they must find afterwards.
// They have two pages in one browser: the server's own, and an exported file with its local forge.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type BrowserContext, expect } from "@playwright/test";
import { melonforge, type Server } from "./binary.ts";
import { leaveOutPainting } from "./display.ts";
import { Forge, type Item, type Materials, type Warehouse, warehouseOn } from "./forge.ts";
import { takeOverPressTimes } from "./hands.ts";
import { Leaderboard } from "./leaderboard.ts";
import { Player } from "./player.ts";
import { enter } from "./runs.ts";
import { figures, photograph } from "./skins.ts";
import { type Storage, storage } from "./storage.ts";
import { Studio } from "./studio.ts";

const NAME = "Ann 西瓜";
const WINDOWS = ["all", "recent"];

interface Tabs {
  served: Player;
  exported: Player;
}

interface Row {
  runId: number;
  name: string;
  score: number;
  at: number;
}

interface Tab {
  game: { tick: number; hash: string; score: number };
  storage: Storage;
}

/** How things stood when the server was killed. */
export interface Before {
  secret: string;
  /** Two games that the page holds as unsent. The server has the first, but its reply never came. */
  queued: { replay: string; score: number }[];
  receipt: Receipt;
  /** For each of `WINDOWS`. */
  boards: Row[][];
  warehouse: Stock;
  served: Tab;
  exported: Tab;
}

type Stock = Pick<Warehouse, "revision" | "materials" | "items" | "cleared">;

interface Receipt {
  runId: number;
  loot: { materials: Materials; items: Item[] };
}

export async function newTabs(context: BrowserContext): Promise<Tabs> {
  await leaveOutPainting(context);
  await takeOverPressTimes(context);
  return { served: new Player(await context.newPage()), exported: new Player(await context.newPage()) };
}

/** Writes that release's page over any that `folder` has, and gives its address. */
export function exportTo(folder: string, binary?: string): string {
  melonforge(["export", join(folder, "game.html")], "", binary);
  return pathToFileURL(join(folder, "game.html")).href;
}

/** Plays on the pages of `binary`, then kills its `server`. The browser is left offline, with both games paused. */
export async function playUntilKilled(tabs: Tabs, binary: string, server: Server, folder: string): Promise<Before> {
  await enterRivals(server.url, binary, folder);
  await tabs.exported.open({ url: exportTo(folder, binary), realTime: true });
  await earnAndFuse(tabs.exported);
  await makeSkin(tabs.exported);
  const exported = await pauseMidway(tabs.exported);

  await tabs.served.open({ url: server.url, realTime: true });
  await earnAndFuse(tabs.served);
  await tabs.served.page.context().setOffline(true);
  const queued = [await finishGame(tabs.served), await finishGame(tabs.served)];
  await makeSkin(tabs.served);
  const served = await pauseMidway(tabs.served);

  const { secret } = JSON.parse(served.storage.local["melonforge.player"]).data;
  const receipt = await handIn(server.url, secret, queued[0].replay, 201);
  const [boards, warehouse] = [await boardsOn(server.url), await stockOn(server.url, secret)];
  server.stop();
  await expect(() => expect(fetch(server.url)).rejects.toThrow()).toPass();
  return { secret, queued, receipt, boards, warehouse, served, exported };
}

async function enterRivals(server: string, binary: string, folder: string): Promise<void> {
  for (const name of ["Bo", "Cy"]) {
    const [secret, file] = [name.padEnd(32, "~"), join(folder, "rival.txt")];
    melonforge(["autoplay", "--mode", "classic", "--policy", "random", "--secret", secret, "--out", file], "", binary);
    await enter(server, name, { secret, replay: readFileSync(file, "utf8").trim(), score: 0 });
  }
}

async function finishGame(player: Player): Promise<{ replay: string; score: number }> {
  const score = await new Leaderboard(player).finishGame();
  return { score, replay: await player.page.evaluate(() => __SUIKA__.replay() ?? "") };
}

async function earnAndFuse(player: Player): Promise<void> {
  const [{ page }, board, forge] = [player, new Leaderboard(player), new Forge(player)];
  await board.open();
  await board.rename(NAME);
  await player.button("Close").click();
  await finishGame(player);
  await page.locator("#loot .item-tile").first().waitFor();
  await goHome(player);
  await forge.open();
  await forge.go("warehouse");
  await forge.cell(1).waitFor();
  await forge.fuseAll.click();
  await forge.dialog.locator("button.primary").click();
  await forge.cell(1).waitFor({ state: "detached" });
  await player.reload();
  await page.waitForFunction(() => location.protocol === "file:" || navigator.serviceWorker.controller);
}

/** A drawing, and a photo whose recipe is not the default. */
async function makeSkin(player: Player): Promise<void> {
  if (await player.board.isVisible()) await goHome(player);
  const [studio, [drawing, other]] = [await new Studio(player).enter(), figures(2)];
  await studio.pick([drawing, await photograph(player.page, other, 96, 96)]);
  await studio.done(2);
  await studio.tiles.last().click();
  await player.page.getByRole("radio", { name: "Disc" }).check();
  await expect.poll(async () => JSON.stringify(await player.records())).toMatch(/fitted\W+recipe\W+shape\W+disc/);
  await player.page.locator(".finale button").click();
  await expect(player.board).toBeVisible();
}

async function pauseMidway(player: Player): Promise<Tab> {
  await player.playUntil(60);
  await player.page.keyboard.press("p");
  await expect(player.button("Resume")).toBeVisible();
  const { tick, hash, score } = await player.state();
  return { game: { tick, hash, score }, storage: await storage(player.page) };
}

/** After a game, 1.0.0 has two buttons of that name. */
function goHome(player: Player): Promise<void> {
  return player.page.locator(".toolbar").getByTitle("Home").click();
}

/** Both tabs have just loaded this release's page, and `server` is this release's on the same database. */
export async function expectNothingLost(tabs: Tabs, server: string, before: Before): Promise<void> {
  await expect.poll(() => new Leaderboard(tabs.served).queued()).toEqual([]);
  const stock = await expectRankedAndPaidOnce(server, before);
  const localSave = `${before.exported.storage.database.forge}`;
  for (const [player, tab, warehouse] of [
    [tabs.served, before.served, stock],
    [tabs.exported, before.exported, JSON.parse(localSave).warehouse],
  ] as const) {
    await expectGameGoesOn(player, tab);
    await expectSameRecords(player, tab);
    await expectForgeShows(player, warehouse);
    await expectDraftEdits(player);
    await expect(player.page.locator(".notice, .problems li")).toHaveCount(0);
  }
  expect(await new Forge(tabs.exported).stored()).toMatchObject(JSON.parse(localSave).warehouse);
  expect(await new Forge(tabs.served).onServer(server)).toMatchObject({ ...stock });
}

async function expectRankedAndPaidOnce(server: string, before: Before): Promise<Stock> {
  const { secret, queued, warehouse } = before;
  // A 200 says that the server had it already, and comes with the first receipt.
  expect(await handIn(server, secret, queued[0].replay, 200)).toMatchObject({ ...before.receipt });
  const { runId, loot } = await handIn(server, secret, queued[1].replay, 200);
  const row = { runId, name: NAME, score: queued[1].score, at: expect.any(Number) };
  const [all, recent] = before.boards;
  const isBest = all.every(({ name, score }) => name !== NAME || score < row.score);
  const expected = [isBest ? [...all.filter(({ name }) => name !== NAME), row] : all, [...recent, row]];
  const boards = await boardsOn(server);
  expect(boards.map(byId)).toEqual(expected.map(byId));
  for (const rows of boards) expect(rows).toEqual(rows.toSorted((a, b) => b.score - a.score));

  const materials = { ...warehouse.materials };
  for (const [name, amount] of Object.entries(loot.materials)) materials[name as keyof Materials] += amount;
  const stock = await stockOn(server, secret);
  const items = [...warehouse.items, ...loot.items];
  expect(materials.gold).toBeGreaterThan(warehouse.materials.gold);
  expect(stock).toMatchObject({ ...warehouse, revision: warehouse.revision + 1, materials, items });
  return stock;
}

/** It leaves the player at the start screen. */
async function expectGameGoesOn(player: Player, { game }: Tab): Promise<void> {
  await expect(player.button("Resume")).toBeVisible();
  expect(await player.state()).toMatchObject(game);
  await player.button("Resume").click();
  await player.playUntil(game.score + 1);
  await player.page.keyboard.press("p");
  const { tick, hash, score } = await player.state();
  expect(score).toBeGreaterThan(game.score);
  expect(await player.summary()).toMatchObject({ ticks: tick, hash, origin: "owned" });
  await player.home();
  await player.button("Leave").click();
}

async function expectSameRecords(player: Player, { storage: then }: Tab): Promise<void> {
  const now = await storage(player.page);
  const data = ({ local }: Storage, name: string) => JSON.parse(local[`melonforge.${name}`]).data;
  for (const name of ["player", "history", "best"]) expect(data(now, name)).toMatchObject(data(then, name));
  const ofSkins = Object.entries(then.database).filter(([key]) => /^(draft|pack|file)\//.test(key));
  expect(ofSkins).toHaveLength(4);
  expect(now.database).toMatchObject(Object.fromEntries(ofSkins));
  expect(Object.keys({ ...now.local, ...now.database }).join()).not.toContain("unreadable");
  await expect(player.page.locator(".to-studio")).toContainText("My skin");
}

async function expectForgeShows(player: Player, { materials, items }: Stock): Promise<void> {
  const forge = new Forge(player);
  await forge.open();
  await forge.holds(materials);
  await forge.shows(items[items.length - 1]);
  await forge.close();
}

/** Cutting the photo out needs its original, which only the draft's file has. */
async function expectDraftEdits(player: Player): Promise<void> {
  const studio = await new Studio(player).enter();
  await studio.row("My skin").getByRole("button", { name: "Edit" }).click();
  await studio.done(2);
  await expect(studio.captions).toHaveText(["three", "four"]);
  await studio.tiles.last().click();
  await expect(player.page.getByRole("radio", { name: "Circle" })).toBeChecked();
  const circles = async () => {
    const [, pack] = Object.entries(await player.records()).find(([key]) => key.startsWith("pack/")) ?? [];
    return JSON.parse(pack ?? "").tiers[1].parts.length;
  };
  expect(await circles()).toBe(1);
  await player.page.getByRole("radio", { name: "Outline" }).check();
  await expect.poll(circles).toBeGreaterThan(1);
}

async function handIn(server: string, secret: string, replay: string, status: number): Promise<Receipt> {
  const headers = { authorization: `Bearer ${secret}` };
  const reply = await fetch(`${server}api/runs`, { method: "POST", headers, body: JSON.stringify({ replay }) });
  expect(reply.status).toBe(status);
  return reply.json();
}

function boardsOn(server: string): Promise<Row[][]> {
  const rows = async (window: string): Promise<Row[]> => {
    const { rows } = await (await fetch(`${server}api/boards/classic?window=${window}`)).json();
    return rows.map(({ runId, name, score, at }: Row) => ({ runId, name, score, at }));
  };
  return Promise.all(WINDOWS.map(rows));
}

function byId(rows: { runId: number }[]): object[] {
  return rows.toSorted((a, b) => a.runId - b.runId);
}

async function stockOn(server: string, secret: string): Promise<Stock> {
  const { revision, materials, items, cleared } = await warehouseOn(server, secret);
  return { revision, materials, items, cleared };
}
