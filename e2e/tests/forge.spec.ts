// The forge of a page that has a server.

import type { Page } from "@playwright/test";
import { serve } from "../support/binary.ts";
import { exportPage, Forge } from "../support/forge.ts";
import { Player } from "../support/player.ts";
import { test as base, expect } from "../support/ranked.ts";

const test = base.extend<{ forge: Forge }>({ forge: ({ player }, use) => use(new Forge(player)) });

const NEW = { iron: 60, stone: 45, paper: 20, gold: 5000 };
const AFTER_A_FUSION = { iron: 52, stone: 39, paper: 20, gold: 4400 };

async function askToFuse(forge: Forge) {
  await forge.cell(1).click();
  await forge.box.getByRole("button").click();
}

function swords(page: Page) {
  return page.getByRole("option", { name: "Wooden Sword" });
}

test.describe("with animations", () => {
  test.use({ animated: true });

  test("a new player fuses three swords, and then the rest into one of two stars", async ({
    page,
    player,
    forge,
    site,
  }) => {
    await player.open();
    await forge.open();
    await expect(swords(page)).toHaveCount(9);
    await expect(forge.fuseAll).toHaveText("Fuse all 4 groups");
    await askToFuse(forge);
    await forge.dialog.getByRole("button", { name: "Fuse" }).click();
    await expect(forge.dialog).toHaveAccessibleName("Fused!");
    await expect(forge.dialog.locator(".stat-gain")).toHaveText("Attack 1218");
    await expect(forge.dialog.locator(".result .on")).toHaveCount(1);
    await forge.agree();
    await forge.holds(AFTER_A_FUSION);
    await expect(swords(page)).toHaveCount(7);
    await expect(swords(page).locator(".art-fuse")).toHaveText(Array(6).fill("合"));
    await expect(forge.box).toContainText("Enough for 2 fusions");
    await swords(page)
      .filter({ has: page.locator(".art-stars") })
      .click();
    await expect(page.locator(".wh-card .tp-row dd")).toHaveText(["★1 · Stats ×1.50", "+0/+10", "Fused"]);

    await forge.fuseAll.click();
    await expect(forge.dialog.locator(".goes .item-tile")).toHaveText(["★1Wooden Sword", "×6Wooden Sword"]);
    await expect(forge.dialog.locator(".comes .item-tile")).toHaveText(["★2Wooden Sword"]);
    await forge.agree();
    await player.reload();
    await expect(swords(page)).toHaveAccessibleName("Common Wooden Sword ★2");
    await expect(forge.fuseAll).toBeDisabled();
    expect(await forge.onServer(site.url)).toMatchObject({ revision: 2, materials: { iron: 20, gold: 2000 } });
    expect(Object.keys(await player.records())).not.toContain("forge");
  });
});

test("locking an item while the confirm dialog is open makes the fusion fail with nothing lost", async ({
  context,
  page,
  player,
  forge,
  site,
}) => {
  await player.open();
  await forge.open();
  const other = new Player(await context.newPage());
  const elsewhere = new Forge(other);
  await other.open();
  await elsewhere.open();
  for (const [id, ask, reason] of [
    [2, () => askToFuse(forge), "has been locked since. Nothing was used up."],
    [9, () => forge.fuseAll.click(), "has changed since. Nothing was used up."],
  ] as const) {
    await ask();
    await elsewhere.cell(id).click();
    await elsewhere.press("lock");
    await forge.agree();
    await expect(forge.trouble).toContainText(reason);
    await expect(forge.cell(id).locator(".wh-lock")).toBeVisible();
  }
  await expect(swords(page)).toHaveCount(9);
  expect(await forge.onServer(site.url)).toMatchObject({ revision: 2, materials: NEW });
});

test("the page prices and multiplies by the tables that the server sent", async ({ page, player, forge }) => {
  await page.route("**/api/warehouse", async (route) => {
    const json = await (await route.fetch()).json();
    [json.fuseCost[0].iron, json.fuseQualityMul.common, json.starMul[1], json.items[8].star] = [11, 2, 7, 1];
    await route.fulfill({ json });
  });
  await player.open();
  await forge.open();
  await forge.cell(1).click();
  await expect(forge.box.locator(".fc-item")).toHaveText(["Iron ×22", "Stone ×12", "Gold ×1,200"]);
  await forge.cell(9).click();
  await expect(page.locator(".wh-card .tp-stat")).toHaveText("Attack 84 Base 12 ×7.00");
});

test("identifying, enhancing, wearing and salvaging do what the card says", async ({ page, player, forge }) => {
  await player.open();
  await forge.open();
  const card = page.locator(".wh-card");
  await forge.cell(14).click();
  await expect(card).toContainText("1 hidden until identified");
  await expect(forge.action("identify")).toHaveAttribute("title", "Gold 60");
  await forge.press("identify");
  await expect(card.locator(".affix")).toHaveCount(1);
  await forge.cell(1).click();
  await forge.press("enhance");
  await expect(card.locator(".tp-value")).toHaveText("14");
  await player.button("Wear").click();
  await expect(forge.cell(1).locator(".wh-worn, .wh-enhance, .art-fuse")).toHaveText(["Worn", "+1"]);
  await expect(forge.action("salvage")).toBeDisabled();
  await forge.cell(2).click();
  await forge.press("salvage");
  await forge.agree();
  await forge.holds({ iron: 59, stone: 45, paper: 20, gold: 5000 - 60 - 120 + 40 });
  await expect(swords(page)).toHaveCount(8);
});

test.describe("with animations", () => {
  test.use({ animated: true });

  test("a game's finds fly to the pouch, and its card shows the loot and leads to the forge", async ({
    page,
    player,
    forge,
    site,
  }) => {
    await player.openAndStart();
    const count = page.locator(".pouch b");
    await expect(count).toHaveText("0");
    const flight = await page.evaluate(async () => {
      for (let drop = 0; !document.querySelector(".find"); drop++) {
        __SUIKA__.drop((drop * 97) % 420);
        __SUIKA__.step(35);
        await showFrames(1);
      }
      const find = document.querySelector(".find") as Element;
      const [animation] = find.getAnimations();
      const isOn = (time: number, selector: string) => {
        animation.currentTime = time;
        const [a, b] = [find, document.querySelector(selector) as Element].map((it) => it.getBoundingClientRect());
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      };
      return [find.className, isOn(0, "#board"), isOn(0, ".pouch"), isOn(1099, ".pouch")];
    });
    expect(flight).toEqual(["material find gold", true, false, true]);
    await expect(count).not.toHaveText("0");

    const receipt = page.waitForResponse("**/api/runs");
    await player.playUntil();
    const { materials, items } = (await (await receipt).json()).loot;
    const drops = materials.gold / 100 + materials.iron / 3 + materials.stone / 5 + materials.paper / 8;
    await expect(count).toHaveText(`${drops}`);
    await expect(page.locator("#loot .item-tile")).toHaveCount(items.length);
    await expect(page.locator("#loot .fc-item").last()).toHaveText(`Gold ×${materials.gold.toLocaleString("en")}`);
    await page.locator(".rewards").click();
    await forge.holds((await forge.onServer(site.url)).materials);
    await forge.shows(items[0]);
    await page.keyboard.press("Escape");
    await expect(page.locator("#loot .item-tile")).toHaveCount(items.length);
  });
});

test("a game that earns nothing promises nothing", async ({ page, player }) => {
  await player.openAndStart();
  await player.pair(6);
  await player.step(2);
  await expect(page.locator(".pouch")).toBeHidden();
  await expect(page.locator(".find")).toHaveCount(0);
  await player.playUntil();
  await expect(player.button("Play again")).toBeVisible();
  await expect(page.locator(".rewards")).toHaveCount(0);
});

test("the card promises no loot for a game that is refused or is not paid for", async ({ page, player, board }) => {
  await player.open();
  const problem = { title: "", status: 422, code: "daily_closed", detail: "" };
  await page.route("**/api/runs", (route) => route.fulfill({ status: 422, json: problem }));
  await board.finishGame();
  await expect(board.standing.locator("p")).toBeVisible();
  await expect(page.locator(".rewards")).toHaveCount(0);

  const receipt = { rank: 1, window: "recent", rewarded: false, loot: {} };
  await page.route("**/api/runs", (route) => route.fulfill({ status: 201, json: receipt }));
  await board.finishGame();
  await expect(page.locator(".rewards")).toContainText("No loot");
});

test("offline it shows the last warehouse read-only, and loot arrives with the queued game", async ({
  page,
  player,
  forge,
  board,
}) => {
  await player.open();
  await forge.open();
  await askToFuse(forge);
  await forge.agree();
  await expect.poll(async () => Object.values(await player.records()).join()).toContain("fused");
  await page.route("**/api/**", (route) => route.abort());
  await player.reload();
  await board.finishGame();
  await page.getByRole("button", { name: /Your loot is on its way/ }).click();
  await expect(page.locator(".forge-offline")).toContainText("you can look, but not change it");
  await forge.holds(AFTER_A_FUSION);
  await forge.cell(4).click();
  await expect(page.locator(".forge-contents .wh button:enabled")).toHaveAccessibleName("Close");

  await page.unrouteAll();
  const receipt = page.waitForResponse("**/api/runs");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await forge.shows((await (await receipt).json()).loot.items[0]);
  await expect(forge.fuseAll).toBeEnabled();
});

test("with no server to ask and nothing seen before, it says so and can try again", async ({ page, player, forge }) => {
  await player.open();
  await page.route("**/forge.*.wasm", (route) => route.abort(), { times: 1 });
  await page.route("**/api/**", (route) => route.abort(), { times: 1 });
  await player.button("Forge").click();
  for (const words of ["The forge could not be loaded", "The server cannot be reached"]) {
    await expect(page.getByText(words)).toBeVisible();
    await player.button("Retry").click();
  }
  await forge.holds(NEW);
});

test.describe(() => {
  test.use({ expectedErrors: undefined });

  test("an exported page uses its server's warehouse from another origin", async ({ player, forge }) => {
    using site = await serve("--allow-origin", "null");
    using file = exportPage("--server", site.url);
    await player.open({ url: file.url });
    await forge.open();
    await askToFuse(forge);
    await forge.agree();
    expect((await forge.onServer(site.url)).materials).toEqual(AFTER_A_FUSION);
    await forge.agree();
    await forge.go("hero");
    await expect(player.button("Wear the best")).toBeVisible();
    await expect(player.button("Export")).toHaveCount(0);
  });
});

test("a recovery code brings its player's warehouse in place of this device's", async ({
  player,
  forge,
  board,
  site,
}) => {
  const secret = crypto.randomUUID();
  const headers = { authorization: `Bearer ${secret}` };
  await fetch(`${site.url}api/warehouse/fuse`, { method: "POST", headers, body: '{"items":[1,2,3]}' });
  await player.open();
  await forge.open();
  await forge.holds(NEW);
  await forge.close();
  await board.open();
  await board.recover(secret);
  await expect.poll(async () => (await player.stored())["melonforge.player"]).toContain(secret);
  await player.button("Close").click();
  await forge.open();
  await forge.holds(AFTER_A_FUSION);
});

test("a fusion can be made by keyboard, and Escape closes one layer at a time", async ({ page, player, forge }) => {
  await player.open();
  await player.button("Forge").press("Enter");
  await expect(page.getByRole("heading", { name: "Forge" })).toBeFocused();
  const tabTo = async (selector: string) => {
    for (let stop = 0; stop < 20 && (await page.locator(`${selector}:focus`).count()) === 0; stop++) {
      await page.keyboard.press("Tab");
    }
    await expect(page.locator(selector)).toBeFocused();
  };
  await forge.fuseAll.waitFor();
  await tabTo(".wh-grid");
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(forge.cell(1)).toHaveAttribute("aria-selected", "true");
  await tabTo(".fuse-act button");
  await page.keyboard.press("Enter");
  await expect(forge.dialog).toBeFocused();
  await tabTo(".forge-dialog .primary");
  await page.keyboard.press("Enter");
  await expect(forge.dialog).toHaveAccessibleName("Fused!");
  await expect(forge.dialog).toBeFocused();
  for (const focus of [".fuse-act button", ".wh-grid", ".go"]) {
    await page.keyboard.press("Escape");
    await expect(page.locator(focus)).toBeFocused();
  }
});
