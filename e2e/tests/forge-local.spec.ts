// The forge of a page that has no server.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { Forge, RICH, save, times } from "../support/forge.ts";
import { expect, test } from "../support/forge-test.ts";
import { Leaderboard } from "../support/leaderboard.ts";
import { Player } from "../support/player.ts";

/** As play makes it, which an import asks for. */
const TRUE_SWORD = { base: [{ stat: "attack", value: 12 }] };

async function secondTab(page: Page, url: string) {
  const player = new Player(await page.context().newPage());
  await player.open({ url });
  const forge = new Forge(player);
  await forge.open();
  return forge;
}

function offer(page: Page, contents: string | Buffer) {
  const file = { name: "save.json", mimeType: "application/json", buffer: Buffer.from(contents) };
  return page.locator(".hero-page input[type=file]").setInputFiles(file);
}

test("a finished game pays the local save once, with no request to anyone", async ({
  context,
  page,
  player,
  forge,
  file,
}) => {
  const requests: string[] = [];
  context.on("request", (request) => /^https?:/.test(request.url()) && requests.push(request.url()));
  await player.open({ url: file });
  const score = await new Leaderboard(player).finishGame();
  await expect(page.locator("#loot .item-tile").first()).toBeVisible();
  const won = await page.locator("#loot .item-tile").count();
  await expect.poll(async () => (await player.stored())["melonforge.owed"]).toContain("[]");
  await player.reload();
  await forge.open();
  const { items, revision, materials } = await forge.stored();
  expect(items.slice(18).map(({ origin }) => origin)).toEqual(Array(won).fill({ kind: "game", score }));
  expect([revision, requests]).toEqual([1, []]);
  await forge.holds(materials);
});

test("a game that ends as its page closes is paid for on the next visit, and only then", async ({
  page,
  player,
  forge,
  file,
}) => {
  await player.open({ url: file });
  await page.evaluate(() => document.querySelector('[data-file="forge.wasm"]')?.setAttribute("href", "data:,"));
  await new Leaderboard(player).finishGame();
  await expect(page.locator(".rewards")).toContainText("Your loot is on its way");
  const owed = (await player.stored())["melonforge.owed"];
  for (const _ of ["the debt", "the same debt again, as if the tab had died before striking it out"]) {
    await page.evaluate((owed) => localStorage.setItem("melonforge.owed", owed), owed);
    await player.reload();
    await forge.open();
    await expect.poll(async () => (await player.stored())["melonforge.owed"]).toContain("[]");
    await forge.shows((await forge.stored()).items[18]);
    expect((await forge.stored()).revision).toBe(1);
    await forge.close();
  }
});

test("two tabs on one save do not overwrite each other", async ({ page, forge, file }) => {
  await forge.openOn(file, save([...times(3), ...times(2, { template: "straw-hat" })]));
  const other = await secondTab(page, file);
  const enhanceTenTimes = async (tab: Forge, id: number) => {
    await tab.cell(id).click();
    await tab.action("enhance").evaluate(async (button: HTMLButtonElement) => {
      while (!button.disabled) {
        button.click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
  };
  await Promise.all([enhanceTenTimes(forge, 4), enhanceTenTimes(other, 5)]);
  const left = { ...RICH, iron: RICH.iron - 220, stone: RICH.stone - 110, gold: RICH.gold - 13_200 };
  expect(await forge.stored()).toMatchObject({ revision: 20, materials: left });

  for (const tab of [forge, other]) {
    await tab.cell(1).click();
    await tab.box.getByRole("button").click();
  }
  await Promise.all([forge.agree(), other.agree()]);
  const troubles = await Promise.all([forge, other].map((tab) => tab.trouble.innerText()));
  expect(troubles.sort()).toEqual(["", "One of those items is no longer there. Nothing was used up."]);
  const { items, materials } = await forge.stored();
  expect(items.map(({ star, enhance }) => [star, enhance]).join(" ")).toBe("0,10 0,10 1,0");
  for (const tab of [forge, other]) await tab.holds(materials);
});

test("a lock from another tab stops a fusion that is being confirmed", async ({ page, forge, file }) => {
  await forge.openOn(file, save(times(4)));
  await forge.cell(1).click();
  await forge.box.getByRole("button").click();
  const other = await secondTab(page, file);
  await other.cell(3).click();
  await other.press("lock");
  await forge.agree();
  await expect(forge.trouble).toContainText("has been locked since");
  expect(await forge.stored()).toMatchObject({ revision: 1, materials: RICH, items: times(4, { star: 0 }) });
});

test("a save is exported, and imported elsewhere once the player agrees", async ({
  newDevice,
  page,
  player,
  forge,
  file,
}) => {
  await forge.openOn(
    file,
    save([{ ...TRUE_SWORD, star: 4, identified: false, affixes: [{ stat: "crit", value: 7 }] }], { cleared: 9 }),
  );
  await forge.go("hero");
  const download = page.waitForEvent("download");
  await player.button("Export").click();
  const text = readFileSync(await (await download).path(), "utf8");

  const friend = await newDevice();
  const theirs = new Forge(friend);
  await friend.open({ url: file });
  await theirs.open();
  await theirs.go("hero");
  await offer(friend.page, text);
  await expect(theirs.dialog.locator("h3 + p")).toHaveText([
    "Items: 18 · Stages cleared: 0",
    "Items: 1 · Stages cleared: 9",
  ]);
  await friend.button("Cancel").click();
  expect(await friend.records()).toEqual({});
  await offer(friend.page, Buffer.from(`\ufeff${JSON.stringify(JSON.parse(text), null, 2)}\r\n`, "utf16le"));
  await theirs.agree();
  await theirs.holds(RICH);
  const [{ id: _, ...item }] = (await forge.stored()).items;
  expect(await theirs.stored()).toMatchObject({ cleared: 9, items: [item] });
});

test("a file that cannot be imported says why, and changes nothing", async ({ page, player, forge, file }) => {
  const mine = save(times(2, TRUE_SWORD));
  await forge.openOn(file, mine);
  await forge.go("hero");
  for (const [contents, reason] of [
    ["<html>", "This file is not a forge save."],
    [mine.replace('"version":1', '"version":2'), "from a newer release"],
    [save([{ star: 6 }]), "This save is damaged or edited: item 1 has too many stars."],
    [save([{ quality: "<img src=x>" }]), "it cannot be read from line 1, column"],
    [save([{ ...TRUE_SWORD, quality: "legend" }]), "item 1 never comes in that quality"],
    [save([{ base: [{ stat: "attack", value: 4e9 }] }]), "item 1 has stats that play cannot give"],
    [mine.slice(0, 200), "it is cut short"],
  ] as const) {
    await offer(page, contents);
    await expect(forge.trouble).toContainText(reason);
  }
  await page.locator(".language:visible").click();
  await expect(forge.trouble).toHaveText("这份存档已损坏或被改动过：内容不完整。");
  await page.locator(".language:visible").click();
  const offerPadded = (bytes: number) =>
    page.locator(".hero-page input[type=file]").evaluate(
      (input: HTMLInputElement, { mine, bytes }) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([mine.padEnd(bytes)], "large.json"));
        Object.assign(input, { files: transfer.files }).dispatchEvent(new Event("change"));
      },
      { mine, bytes },
    );
  await offerPadded(32_000_001);
  await expect(forge.trouble).toContainText("over 32 MB");
  await offerPadded(32_000_000);
  await expect(forge.dialog).toBeVisible();
  expect(await player.records()).toEqual({ forge: mine });
});

test("a damaged save is set aside, and a newer one is left alone", async ({ page, player, forge, file }) => {
  await forge.openOn(file, "{ half a sa");
  await expect(forge.trouble).toContainText("It was set aside");
  expect(Object.values(await player.records())).toContain("{ half a sa");

  const newer = save([]).replace('"version":1', '"version":2');
  await player.records({ forge: newer });
  await player.reload();
  await new Leaderboard(player).finishGame();
  await page.locator(".rewards").click();
  await expect(page.locator(".forge-missing")).toContainText("from a newer release");
  expect((await player.records()).forge).toBe(newer);
  expect(JSON.parse((await player.stored())["melonforge.owed"]).data).toHaveLength(1);
});

test("a write that fails changes nothing", async ({ page, forge, file }) => {
  await forge.openOn(file, save(times(3)));
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      IDBObjectStore.prototype.put = put;
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await forge.fuseAll.click();
  await forge.agree();
  await expect(forge.trouble).toContainText("nothing was changed");
  await forge.holds(RICH);
  await forge.fuseAll.click();
  await forge.agree();
  expect(await forge.stored()).toMatchObject({ revision: 1, items: [{ star: 1 }] });
});

test("with no database it warns, and plays on in memory", async ({ page, player, forge, file }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await player.open({ url: file });
  await forge.open();
  await expect(forge.trouble).toContainText("This browser is not saving the forge");
  await forge.fuseAll.click();
  await forge.agree();
  await forge.agree();
  await forge.close();
  await forge.open();
  await forge.holds({ iron: 20, stone: 15, paper: 20, gold: 2000 });
});

test("a newcomer on a phone is shown what is new and how to fuse, each until it is known", async ({
  page,
  player,
  forge,
  file,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await player.open({ url: file });
  await new Leaderboard(player).finishGame();
  await expect(page.locator("#loot .item-tile").first()).toBeVisible();
  await page.locator(".rewards").click();
  await expect(page.locator(".wh-cell .new").first()).toHaveText("NEW");
  await forge.go("warehouse");
  await expect(forge.cell(1).locator(".wh-level")).toHaveText("Lv 1");
  await expect(page.locator(".wh-lesson")).toBeVisible();
  await forge.fuseAll.click();
  await forge.agree();
  await expect(page.locator(".wh-lesson")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await forge.close();
  await page.locator(".rewards").click();
  await expect(forge.cells.first()).toBeVisible();
  await expect(page.locator(".wh-cell .new")).toHaveCount(0);
});

test("an import takes down a backdrop that it has not unlocked, and no other", async ({
  page,
  player,
  forge,
  file,
}) => {
  await forge.openOn(file, save([], { cleared: 12 }));
  await forge.go("adventure");
  await page.locator(".backdrops input").nth(2).check();
  for (const [cleared, chosen] of [
    [12, 2],
    [11, 0],
  ]) {
    await forge.go("hero");
    await offer(page, save([], { cleared }));
    await forge.agree();
    await forge.go("adventure");
    await expect(page.locator(".backdrops input").nth(chosen)).toBeChecked();
  }
  await player.reload();
  await expect(page.locator(".crate")).not.toHaveClass(/backdrop/);
});

test("the card names the loot, and opens the tab that holds it with nothing filtered out", async ({
  page,
  player,
  forge,
  file,
}) => {
  await player.open({ url: file });
  await forge.open();
  await page.getByRole("checkbox").check();
  await forge.close();
  await new Leaderboard(player).finishGame();
  const equipment = await page.locator("#loot [data-tab=warehouse] .it-caption").first().innerText();
  const loot = (await forge.stored()).items.filter(({ origin }) => (origin as { kind: string }).kind === "game");
  await expect(page.locator("#loot .it-caption")).toHaveText(loot.map(() => /^[A-Z][\w -]+$/));
  for (const _ of ["from the filter", "from another tab"]) {
    await page.locator(".rewards .onward").click();
    await expect(page.getByRole("checkbox")).not.toBeChecked();
    await expect(forge.cells.filter({ hasText: equipment }).last()).toBeVisible();
    await forge.go("hero");
    await forge.close();
  }
});
