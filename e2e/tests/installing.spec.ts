// The static site, and the service worker that it and the server have.

import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { findings } from "../support/axe.ts";
import { melonforge } from "../support/binary.ts";
import { Forge } from "../support/forge.ts";
import { type Host, host } from "../support/host.ts";
import { Player } from "../support/player.ts";
import { test as base, expect } from "../support/ranked.ts";
import { storedRows } from "../support/runs.ts";
import { buildPack, figures } from "../support/skins.ts";
import { Studio } from "../support/studio.ts";

const test = base.extend<{ folder: string; pages: Host }>({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: ({}, use, info) => use(info.outputPath("site")),
  pages: async ({ folder }, use) => {
    melonforge(["export", folder]);
    using pages = await host(folder);
    await use(pages);
  },
});

function kept(page: Page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, { polling: 50 });
}

function release(page: Page) {
  return page.locator("[data-release]").getAttribute("data-release");
}

/** What happens when the player comes back to an app that is still open. */
function comeBack(page: Page) {
  return page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

/** Stands for an export by a later version, whose forge has another name. */
function publish(folder: string, digit: number) {
  const [index, worker] = ["index.html", "service-worker.js"].map((name) => join(folder, name));
  const earlier = readFileSync(index, "utf8").match(/data-release="(\w+)"/)?.[1] ?? "";
  const forge = readdirSync(folder).find((name) => /^forge\..*\.wasm$/.test(name)) ?? "";
  const [next, renamed] = [`${digit}`.repeat(12), `forge.${`a${digit}`.repeat(6)}.wasm`];
  writeFileSync(join(folder, renamed), readFileSync(join(folder, forge)));
  rmSync(join(folder, forge));
  for (const file of [index, worker])
    writeFileSync(file, readFileSync(file, "utf8").replace(earlier, next).replace(forge, renamed));
  return next;
}

test("a site under a sub-path plays with its skin, and after one visit all of it works with no host", async ({
  context,
  page,
  player,
  pages,
  folder,
}, { outputDir }) => {
  buildPack(join(outputDir, "stars"), 2);
  melonforge(["export", folder, "--skin", join(outputDir, "stars")]);
  await player.open({ url: pages.url });
  await kept(page);
  expect(pages.missed).toEqual([]);
  pages.state = "down";

  const later = new Player(await context.newPage());
  const failures: string[] = [];
  later.page.on("requestfailed", (request) => failures.push(request.url()));
  await later.open({ url: `${pages.url}?from=a-chat#nothing`, realTime: true });
  await expect(later.page.locator(".to-studio")).toContainText("stars");
  const forge = new Forge(later);
  await forge.open();
  await expect(forge.cell(1)).toBeVisible();
  await forge.close();
  for (const name of ["Leaderboard", "Replays", "Profile", "Settings"]) {
    await later.button(name).click();
    await expect(later.card).toHaveAccessibleName(name);
    await later.page.goBack();
  }
  const studio = await new Studio(later).enter();
  await studio.hand("drop", figures(1));
  await studio.done(1);
  await studio.download("Download my game", join(outputDir, "gift.html"));
  await expect(later.page.getByText("Now send it to a friend")).toBeVisible();
  expect(readFileSync(join(outputDir, "gift.html"), "utf8")).not.toMatch(/data-release|rel="manifest"/);
  await later.page.evaluate(() => __SUIKA__.reset({}));
  expect((await later.playUntil(10)).score).toBeGreaterThanOrEqual(10);
  expect(failures).toEqual([]);
});

test("the copy opens when the host answers 502 or says nothing", async ({ page, player, pages }) => {
  await player.open({ url: pages.url });
  await kept(page);
  for (const state of ["bad gateway", "silent"] as const) {
    pages.state = state;
    await player.reload();
    await expect(player.button("GAME START")).toBeVisible();
  }
});

test("an update waits for a pause, keeps the game, and then works offline", async ({ page, player, pages, folder }) => {
  await player.open({ url: pages.url });
  await kept(page);
  await player.start();
  const before = await player.playUntil(20);
  const next = publish(folder, 1);
  const heard = page.evaluate(
    () => new Promise((done) => (navigator.serviceWorker.onmessage = ({ data }) => done(data))),
  );
  await comeBack(page);
  expect(await heard).toBe(next);
  await player.frames(1);
  await expect(player.button("Update")).toBeHidden();
  const { hash } = await player.playUntil(before.score + 1);

  await page.keyboard.press("p");
  await expect(player.button("Update")).toBeVisible();
  expect(await findings(page)).toEqual([]);
  pages.state = "down";
  await Promise.all([page.waitForEvent("load"), player.button("Update").click()]);
  await expect(player.button("Resume")).toBeVisible();
  expect([await release(page), (await player.state()).hash]).toEqual([next, hash]);
  await expect(player.button("Update")).toBeHidden();
});

test("a page that stays open keeps its own forge through an update, and old copies go", async ({
  page,
  player,
  pages,
  folder,
}) => {
  await player.open({ url: pages.url });
  await kept(page);
  await page.evaluate(() => caches.open("another site's"));
  const copies = () => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));
  const first = publish(folder, 1);
  await comeBack(page);
  await player.button("Dismiss").click();
  await expect(player.button("Update")).toBeHidden();
  await new Forge(player).open();
  const second = publish(folder, 2);
  await comeBack(page);
  await expect.poll(copies).toEqual(["site's", first, second]);
  expect(pages.missed).toEqual([]);
});

test("a visit gets a new release at once, and one that is half published spoils no copy", async ({
  page,
  player,
  pages,
  folder,
}) => {
  await player.open({ url: pages.url });
  await kept(page);
  const [first, second] = [await release(page), publish(folder, 1)];
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      while (worker?.state === "installing") await new Promise((done) => (worker.onstatechange = done));
    });
  rmSync(join(folder, "forge.a1a1a1a1a1a1.wasm"));
  await player.reload();
  expect(await release(page)).toBe(second);
  await update();

  writeFileSync(join(folder, "forge.a1a1a1a1a1a1.wasm"), "");
  writeFileSync(join(folder, "index.html"), "Down for repairs");
  appendFileSync(join(folder, "service-worker.js"), "\n");
  await update();
  pages.state = "down";
  await player.reload();
  expect([await release(page), (await page.evaluate(() => caches.keys())).length]).toEqual([first, 1]);
});

test("the server's page opens offline, and a game played there is ranked on coming back", async ({
  context,
  page,
  player,
  board,
  site,
}) => {
  await player.open();
  await kept(page);
  await context.setOffline(true);
  await player.reload();
  const score = await board.finishGame();
  await expect(board.standing).toContainText("cannot be reached");
  await context.setOffline(false);
  await expect(board.standing).toContainText("No. 1");
  expect(await storedRows(site.url)).toMatchObject([{ score }]);
  await page.goto("/healthz");
  await expect(page.locator("body")).toContainText('"ok"');
});

test("the manifest is one that Chromium accepts, and its icons have the sizes that it states", async ({
  context,
  page,
  player,
  pages,
  site,
}) => {
  for (const url of [site.url, pages.url]) {
    await player.open({ url });
    const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    const { start_url, display, icons } = JSON.parse(data ?? "");
    expect([errors, new URL(start_url, url).href, display]).toEqual([[], url, "standalone"]);
    const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
    for (const { src, sizes } of [...icons, { src: apple, sizes: "180x180" }]) {
      const found = await page.evaluate(async (src) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return `${width}x${height}`;
      }, src);
      expect(found).toBe(sizes);
    }
  }
});
