// Walks that between them show every screen, card, sheet and dialog, in either language.

import { expect } from "@playwright/test";
import { Backup } from "./backup.ts";
import { Forge, save, times } from "./forge.ts";
import { Leaderboard } from "./leaderboard.ts";
import type { Player } from "./player.ts";
import { enter } from "./runs.ts";
import { figures, upload } from "./skins.ts";
import { Studio } from "./studio.ts";

export interface Walk {
  player: Player;
  /** A server with empty boards. */
  server: string;
  /** The game as a file on disk. */
  file: string;
  /** Called at each view, once the element that `selector` finds is on show. */
  look(view: string, selector: string): Promise<void>;
}

async function game({ player, server, look }: Walk): Promise<void> {
  const { page } = player;
  const press = (selector: string) => page.locator(selector).click();
  await player.open({ url: server });
  await look("start", ".go");
  await press(".start .toolbar .tile >> nth=0");
  await look("no replays", ".replays .empty");
  await page.locator(".replays input").fill("Not a replay, though long enough for one");
  await look("notice", ".notice");
  await press(".notice button");
  await page.keyboard.press("Escape");

  await page.evaluate(() => __SUIKA__.reset({ mode: "tumble" }));
  await player.place([10, 210, 566], [10, 210, 400]);
  await page.evaluate(() => __SUIKA__.drop(30));
  await player.frames(5);
  await look("play, with a coin and a toast", ".toast");
  await page.keyboard.press("p");
  await look("pause", ".card");
  await page.keyboard.press("p");
  await press(".play .toolbar > :last-child");
  await look("leaving", ".card p");
  await press(".card .primary");
  await player.place([10, 210, 566], [9, 210, 350], [8, 210, 170]);
  await player.step(200);
  await look("revive", ".card .purse");

  await page.route("**/api/runs", (route) => route.abort());
  await new Leaderboard(player).finishGame();
  await look("game over, unsent", ".standing p + button");
  await page.unroute("**/api/runs");
  await press(".standing button");
  await page.locator(".standing .ranked").waitFor();
  await look("game over, with rank and loot", "#loot .item-tile");
  await press(".card .tile >> nth=1");
  await look("share", ".portrait img[src^='data:']");
  await page.keyboard.press("Escape");
  await press(".card .tile >> nth=2");
  await press(".start .toolbar .tile >> nth=0");
  await look("replays", ".games button");
  await press(".games button >> nth=0");
  await player.frames(60);
  await look("viewer", ".watching input[type=range]");
}

async function leaderboard({ player, server, look }: Walk): Promise<void> {
  const [{ page }, board] = [player, new Leaderboard(player)];
  const rivals = await Promise.all(["Ann", "小明", "Bo"].map((name) => enter(server, name)));
  await player.open({ url: server });
  await board.finishGame();
  await page.locator(".standing .ranked").click();
  await look("rows", ".rows .own");
  await board.dialog.getByRole("radio", { name: /Daily|每日/ }).check();
  await look("no rows", ".empty .fruit");
  await page.locator(".identity button").click();
  await look("recovery code", ".recovery");
  await page.locator(".recovery form input").fill(rivals[0].secret);
  await page.keyboard.press("Enter");
  await look("recovery warning", ".recovery .warning");
  await page.locator(".warning .primary").click();
  await expect(board.nickname).toHaveValue("Ann");
  await page.locator(".identity button").click();
  await look("recovery code, with a former player", ".former button");
  await page.locator(".identity button").click();
  await page.keyboard.press("Escape");

  await page.route("**/api/**", (route) => route.abort());
  await board.finishGame();
  await page.locator(".card .tile").last().click();
  await page.locator(".start .toolbar .tile").last().click();
  await look("backlog, with no server", ".leaderboard:has(.backlog) .empty button");
}

async function studio({ player, server, look }: Walk): Promise<void> {
  const { page } = player;
  await page.route("**/studio.*.wasm", (route) => route.abort(), { times: 1 });
  await player.open({ url: server, realTime: true });
  await page.locator(".to-studio").click();
  await look("failed download", ".waiting button");
  await page.locator(".waiting button").click();
  await page.locator(".shelf").waitFor();
  const studio = new Studio(player);
  await studio.pick([...figures(2), upload("text.png", "hello")]);
  await studio.done(2);
  await look("editor, with a problem", ".problems li");
  await page.locator(".problems button").click();
  await page.locator(".arranging button").last().click();
  await look("editor, with Undo", ".editor .undo button");
  await page.locator(".sharing button").last().click();
  await look("deleting", ".sharing p");
  await page.locator(".editor header > button").click();
  await look("shelf", ".shelf li + li");
}

/** Every quality and every mark that a cell can have, with too little iron to fuse it all. */
function stockedSave(): string {
  const sabre = { template: "frost-sabre", quality: "legend", star: 1, level: 14 };
  const items = [
    { ...sabre, enhance: 3, affixes: [{ stat: "crit", value: 24 }] },
    ...times(2, sabre),
    ...times(9),
    { template: "bamboo-sword", quality: "epic", star: 2, enhance: 10, wornBy: "hero" as const },
    { template: "frost-robe", quality: "rare", locked: true, identified: false },
    ...times(2, { template: "straw-sandals", quality: "fine" }),
    { template: "seed-sword-art", quality: "rare", wornBy: "hero" as const },
    ...times(3, { template: "treasure-art", quality: "epic" }),
  ];
  const idle = { since: Date.now() - 5 * 3_600_000, paid: 0 };
  return save(items, { materials: { iron: 60, stone: 298, gold: 36_400, paper: 85 }, cleared: 4, idle });
}

async function warehouse({ player, file, look }: Walk): Promise<void> {
  const [{ page }, forge] = [player, new Forge(player)];
  await forge.openOn(file, stockedSave());
  await look("warehouse", ".wh-cell");
  await forge.cell(1).hover();
  await look("tooltip", ".wh-tip");
  await forge.cell(1).click();
  await look("card", ".wh-card");
  await forge.box.getByRole("button").click();
  await look("confirming a fusion", ".confirm .warning");
  await forge.agree();
  await look("fused", ".fused");
  await forge.agree();
  await page.keyboard.press("Escape");
  await forge.go("manuals");
  await look("manuals", ".art-cell");
}

async function hero({ player, file, look }: Walk): Promise<void> {
  const [{ page }, forge] = [player, new Forge(player)];
  const offer = (text: string) => page.locator(".hero-page input[type=file]").setInputFiles(upload("save.json", text));
  await forge.openOn(file, stockedSave());
  await forge.go("hero");
  await offer("<html>");
  await look("hero, with a save that was refused", ".forge-trouble p");
  await forge.trouble.getByRole("button").click();
  await offer(save([]));
  await look("importing", ".forge-dialog");
  await page.keyboard.press("Escape");
  await forge.go("adventure");
  await look("adventure", ".arena");
  await page.locator(".duel button").click();
  await expect(page.locator(".damage")).toBeVisible();
  await page.locator(".duel button").click();
  await forge.settled();
  await look("verdict", ".verdict strong");
  await page.locator(".idle-loot button").click();
  await look("idle loot", ".claimed");
}

async function outage({ player, server, look }: Walk): Promise<void> {
  const forge = new Forge(player);
  await player.open({ url: server });
  await forge.open();
  await forge.fuseAll.click();
  await look("confirming all fusions", ".confirm");
  await forge.agree();
  await look("all fused", ".fused");
  await forge.agree();
  await player.page.route("**/api/**", (route) => route.abort());
  await player.reload();
  await forge.open();
  await look("read-only forge", ".forge-offline");
}

async function keeping({ player, file, look }: Walk): Promise<void> {
  const [{ page }, backup, board] = [player, new Backup(player), new Leaderboard(player)];
  await player.open({ url: file });
  for (let game = 0; game < 3; game++) await board.finishGame();
  await page.locator("#loot .capsules").waitFor();
  await look("game over, with a backup on offer", ".offer");
  await page.locator(".offer .primary").click();
  await look("backup", ".backup .lead");
  const saved = await backup.save();
  await backup.pick("Not a backup");
  await look("backup, with a file that was refused", ".backup .remark:not(:empty)");
  await player.records({ forge: stockedSave() });
  await backup.pick(saved);
  await look("restoring, with two forges", ".backup .segments");
  await page.keyboard.press("Escape");

  await page.locator(".card .primary").click();
  await player.playUntil(10);
  await page.keyboard.press("r");
  await look("play, with Undo", ".undo button");
  const tab = await player.newTab();
  await tab.page.locator(".card.sudden .primary").click();
  await look("in another tab", ".card.sudden");
  await page.locator(".card button").last().click();
  await look("start, with a game in another tab", ".offer");
  await tab.page.close();
}

export const WALKS = { game, keeping, leaderboard, studio, warehouse, hero, outage };
