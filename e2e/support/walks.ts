// Walks that between them show every screen, card, sheet and dialog, in either language.
// Each view is judged by axe, and by its layout's rules if it has one.

import { expect, type Route } from "@playwright/test";
import { WECHAT } from "./apps.ts";
import { Backup } from "./backup.ts";
import { Forge, type Item, QUALITIES, save, times } from "./forge.ts";
import { golden } from "./golden.ts";
import { asAMember, inAGroup, makingAGroup } from "./group-walks.ts";
import { CARD, fixed, forgeView, inSight, PLAY, pressable, SCROLLING, sheet, whole } from "./layouts.ts";
import { Leaderboard } from "./leaderboard.ts";
import { findingAMatch, playingOnline } from "./online-walks.ts";
import { comingBack, learning } from "./record-walks.ts";
import { enter } from "./runs.ts";
import { upload } from "./skins.ts";
import { hostedSkin, studio } from "./studio-walks.ts";
import { playingAMatch, watchingAMatch } from "./versus-walks.ts";
import { Viewer } from "./viewer.ts";
import type { Walk } from "./walk.ts";

async function start({ player, server, look }: Walk): Promise<void> {
  const [{ page }, backup] = [player, new Backup(player)];
  await player.open({ url: server });
  await look("start", ".go", fixed(".start :is(button, .mode, header p), .help"));
  await backup.open();
  const [saved, layout] = [await backup.save(), sheet("h2, h3, p, dl, .fruit, button")];
  await backup.pick("Not a backup");
  await look("backup, with a file that was refused", ".backup .remark:not(:empty)", layout);
  await backup.pick(saved);
  await look("restoring", ".backup .pair .primary", layout);
  await page.keyboard.press("Escape");
  await player.shown(".settings .key").first().click();
  await look("settings, listening for a key", ".key[aria-pressed=true]", SCROLLING);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await player.shown(".corner button").first().click();
  await look("no profile", ".profile .empty");
  await page.keyboard.press("Escape");
  await player.shown(".start .toolbar .tile").first().click();
  await look("no replays", ".replays .empty");
  await page.locator(".replays input").fill("Not a replay, though long enough for one");
  await look("notice", ".notice");
}

async function game({ player, server, look }: Walk): Promise<void> {
  const { page } = player;
  await player.open({ url: server });
  // The widest figures: five digits and two-digit coins.
  await page.evaluate(() => {
    __SUIKA__.reset({ mode: "tumble" });
    for (let pair = 0; pair < 20; pair++) {
      __SUIKA__.place(10, 210, 560);
      __SUIKA__.place(10, 210, 400);
      __SUIKA__.step(2);
    }
    __SUIKA__.drop(30);
  });
  await look("play, with coins and a toast", ".toast", PLAY);
  await player.shown(".play .pause button").click();
  await look("pause", ".card", CARD);
  await player.shown(".play .toolbar > :last-child").click();
  await look("leaving", ".card p", CARD);
  await player.shown(".card .primary").click();
  await player.playUntil();
  await look("revive", ".card .purse", CARD);
  await player.shown(".card .actions button").last().click();
  await look("game over, with no replay", ".final-score", CARD);
}

/** As many items as a game can earn, with long names. */
async function withLongestLoot(route: Route): Promise<void> {
  const response = await route.fetch();
  const json = await response.json();
  const templates = ["wooden-sword", "straw-sandals", "bamboo-sword", "bamboo-boots", "rolling-step-art"];
  json.loot.items = templates.map((template, place) => ({
    ...json.loot.items[0],
    template,
    quality: QUALITIES[place],
  }));
  json.loot.materials = { iron: 128, stone: 45, paper: 24, gold: 12_300 };
  await route.fulfill({ response, json });
}

async function ending({ player, server, look }: Walk): Promise<void> {
  const { page } = player;
  await player.open({ url: server });
  await page.route("**/api/runs", (route) => route.fulfill({ body: "garbage" }));
  await new Leaderboard(player).finishGame();
  await look("game over, unsent", ".standing p + button", CARD);
  await page.unroute("**/api/runs");
  await page.route("**/api/runs", withLongestLoot);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.locator(".standing .ranked").waitFor();
  await look("game over, with rank and loot", "#loot .item-tile", CARD);
  await player.shown(".card .tile").nth(1).click();
  await look("share", ".portrait img[src^='data:']", sheet("h2, img, input, button, .help"));
  await page.keyboard.press("Escape");
  await player.shown(".card .tile").nth(2).click();
  await player.shown(".start .toolbar .tile").first().click();
  await look("replays", ".games button", sheet("h2, input, button"));
}

async function watching({ player, server, look }: Walk): Promise<void> {
  // A daily game with coins has the most to show.
  await player.open({ url: `${server}#replay=${golden.tumble.replay}` });
  await look("viewer, still checking", ".watching input[type=range]");
  await new Viewer(player).checked();
  await player.page.evaluate(() => {
    while (__SUIKA__.state.coins === 0) __SUIKA__.step(60);
  });
  await look("viewer", ".watching .coins", fixed("#board, .toolbar button, .scores > div, .transport > *, .whose > *"));
}

async function leaderboard({ player, server, look }: Walk): Promise<void> {
  const [{ page }, board] = [player, new Leaderboard(player)];
  const rivals = await Promise.all(["Ann", "小明", "Bo"].map((name) => enter(server, name)));
  await player.open({ url: server });
  await board.finishGame();
  await player.shown(".standing .ranked").click();
  await look("rows", ".rows .own");
  await board.dialog.getByRole("radio", { name: /Daily|每日/ }).check();
  await expect(board.dialog.locator(".empty")).toContainText(/No games here yet|还没有人上榜/);
  await look("no rows", ".empty .fruit", sheet("h2, .nickname, .segments, button, .help, .empty > *"));
  await player.shown(".identity button").click();
  await look("recovery code", ".recovery", whole(".recovery [readonly]"));
  await page.locator(".recovery form input").fill(rivals[0].secret);
  await page.keyboard.press("Enter");
  await look("recovery warning", ".recovery .warning");
  await player.shown(".warning .primary").click();
  await look("recovery code, with a former player", ".former button");
  await player.leave(player.shown(".recovery > .toolbar button").last());
  await expect(board.nickname).toHaveValue("Ann");
  await page.keyboard.press("Escape");

  await page.route("**/api/**", (route) => route.abort());
  await board.finishGame();
  await player.shown(".card .tile").last().click();
  await player.shown(".start .toolbar .tile").last().click();
  await look("backlog, with no server", ".leaderboard:has(.backlog) .empty button");
}

const SABRE = { template: "frost-sabre", quality: "legend", star: 1, level: 14 };

/** Every quality and every mark that a cell can have. */
const STOCK: Partial<Item>[] = [
  { ...SABRE, enhance: 3, affixes: [{ stat: "crit", value: 24 }] },
  ...times(2, SABRE),
  ...times(9),
  { template: "bamboo-sword", quality: "epic", star: 2, enhance: 10, wornBy: "hero" },
  { template: "frost-robe", quality: "rare", locked: true, identified: false },
  ...times(2, { template: "straw-sandals", quality: "fine" }),
  { template: "seed-sword-art", quality: "rare", wornBy: "hero" },
  ...times(3, { template: "treasure-art", quality: "epic" }),
];

function stockedSave(): string {
  const idle = { since: Date.now() - 5 * 3_600_000, paid: 0 };
  return save(STOCK, { materials: { iron: 60, stone: 298, gold: 36_400, paper: 85 }, cleared: 4, idle });
}

/** The longest figures: the dearest enhancement, as item 1, and a fuse-all that runs short. Item 4 is a sabre. */
function dearestSave(): string {
  const base = ["defence", "health"].map((stat) => ({ stat, value: 190 }));
  const mail = times(3, { template: "dragon-mail", quality: "legend", star: 4, enhance: 9, base });
  const materials = { iron: 390, stone: 1234, gold: 123_456, paper: 1234 };
  return save([...mail, ...STOCK, ...times(21)], { materials, cleared: 19 });
}

async function warehouse({ player, file, look, hover }: Walk): Promise<void> {
  const [{ page }, forge] = [player, new Forge(player)];
  const dialog = forgeView(inSight(".forge-dialog", 1), pressable(".forge-dialog .primary"));
  await forge.openOn(file, dearestSave());
  await look("warehouse", ".wh-cell", forgeView(pressable("#item-1, .forge-tabs button")));
  await hover("tooltip", ".wh-tip", forge.cell(4));
  await forge.cell(4).click();
  await look("card, with an affix and a comparison", ".wh-card .tp-diff");
  await page.keyboard.press("Escape");
  await forge.cell(1).click();
  await look("card", ".wh-card", forgeView(pressable(".fuse-box button")));
  await forge.box.getByRole("button").click();
  await look("confirming a fusion", ".confirm .warning", dialog);
  await forge.agree();
  await look("fused", ".fused", dialog);
  await forge.agree();
  await page.keyboard.press("Escape");
  await forge.go("manuals");
  await look("manuals", ".art-cell");
  await forge.go("hero");
  await look("hero", ".hero-page", forgeView(pressable(".forge-tabs button")));
  await forge.go("adventure");
  // The tab's red dot is about the idle loot, which must not need looking for.
  await look("adventure, far on", ".arena", forgeView(inSight(".idle-loot button")));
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
  await player.shown(".duel button").click();
  await expect(page.locator(".damage")).toBeVisible();
  await player.shown(".duel button").click();
  await forge.settled();
  await look("verdict", ".verdict strong");
  await player.shown(".idle-loot button").click();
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
  await forge.go("adventure");
  await player.shown(".duel button").click();
  await look(
    "an action with no answer",
    ".forge-doubt p",
    forgeView(inSight(".forge-doubt", 1), pressable(".forge-doubt button")),
  );
  await player.reload();
  await look("read-only forge", ".forge-offline");
}

async function keeping({ player, file, look }: Walk): Promise<void> {
  const [{ page }, backup, board] = [player, new Backup(player), new Leaderboard(player)];
  await player.open({ url: file });
  for (let game = 0; game < 3; game++) await board.finishGame();
  await page.locator("#loot .capsules").waitFor();
  await look("game over, with a backup on offer", ".offer");
  await player.shown(".offer .primary").click();
  await look("backup", ".backup .lead");
  const saved = await backup.save();
  await player.records({ forge: stockedSave() });
  await backup.pick(saved);
  await look("restoring, with two forges", ".backup .segments");
  await page.keyboard.press("Escape");

  await page.evaluate(() => __SUIKA__.reset({ mode: "tumble" }));
  await player.playUntil(10);
  await page.keyboard.press("r");
  await look("play, with Undo", ".undo button", PLAY);
  const tab = await player.newTab();
  await tab.page.locator(".card.sudden .primary").click();
  await look("in another tab", ".card.sudden", CARD);
  await player.shown(".card button").last().click();
  await look("start, with a game in another tab", ".offer");
  await tab.page.close();
}

async function crowded({ player, file, look }: Walk): Promise<void> {
  const [{ page }, forge] = [player, new Forge(player)];
  const materials = { iron: 1_234_567, stone: 987_654, gold: 1_234_567_890, paper: 456_789 };
  await forge.openOn(file, save(STOCK, { materials }));
  await look("a rich purse", ".wh-cell", forgeView(pressable(".forge-tabs button"), inSight(".forge-purse", 1)));
  await forge.close();

  await page.evaluate(() => __SUIKA__.reset({ mode: "classic" }));
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await player.playUntil(20);
  // It would fade away before it had been seen at every size.
  await page.locator(".notice").evaluate((notice) => notice.style.setProperty("--still-animation", "none"));
  await look("play, with storage that is full", ".notice", fixed(".notice, .scores > div, .toolbar button"));
}

async function inApp({ player, server, look }: Walk): Promise<void> {
  const { page } = player;
  await page.addInitScript((value) => Object.defineProperty(navigator, "userAgent", { value }), WECHAT);
  await player.open({ url: server });
  await new Backup(player).open();
  await player.shown(".backup .primary").click();
  await look("no downloads", ".no-downloads", whole(".no-downloads", pressable(".no-downloads button")));
  await player.shown(".no-downloads .primary").click();
  await new Leaderboard(player).finishGame();
  await player.shown(".card .tile").nth(1).click();
  await look("share, in an app", ".portrait img[src^='data:']", sheet("h2, img, input, button, p"));
}

export const WALKS = {
  makingAGroup,
  inAGroup,
  asAMember,
  comingBack,
  learning,
  crowded,
  inApp,
  start,
  game,
  ending,
  watching,
  playingAMatch,
  watchingAMatch,
  findingAMatch,
  playingOnline,
  keeping,
  leaderboard,
  studio,
  hostedSkin,
  warehouse,
  hero,
  outage,
};
