// The start screen before the program has arrived, and the parts that come after it.

import { readFileSync } from "node:fs";
import type { Page, Route } from "@playwright/test";
import { melonforge } from "../support/binary.ts";
import { askFirefox } from "../support/firefox.ts";
import { golden } from "../support/golden.ts";
import { expect, test } from "../support/ranked.ts";
import { storedRows } from "../support/runs.ts";
import { figures } from "../support/skins.ts";
import { Studio } from "../support/studio.ts";
import { Viewer } from "../support/viewer.ts";

const file = (name: string) => `**/${name}.*.wasm`;

/** Opens the page with one of its modules held back. Gives the function that lets it go. */
async function openWithout(page: Page, name: string, url = "/"): Promise<() => Promise<void>> {
  const held = new Promise<Route>((hold) => page.route(file(name), hold, { times: 1 }));
  await page.goto(url, { waitUntil: "commit" });
  const route = await held;
  return () => route.continue();
}

test("the start screen is painted before the program arrives, and nothing moves when it does", async ({ page }) => {
  const release = await openWithout(page, "page");
  const layout = async () => {
    await page.getByRole("button", { name: "GAME START" }).waitFor();
    await page.evaluate(() => document.fonts.ready);
    const parts = page.locator(".start :is(h1, button, label, .help)");
    return parts.evaluateAll((all) => all.map((one) => [one.ariaLabel, one.getBoundingClientRect().toJSON()]));
  };
  const before = await layout();
  expect(before.length).toBeGreaterThan(10);
  await release();
  await page.waitForFunction(() => "__SUIKA__" in window);
  await expect(page.locator(".heap .fruit").first()).toBeVisible();
  expect(await layout()).toEqual(before);
});

test("what is pressed meanwhile is honoured", async ({ page, player }) => {
  const release = await openWithout(page, "page");
  await player.button("Forge").click();
  await page.getByRole("radio", { name: "Tumble" }).check();
  await player.button("Mute").click();
  await player.button("切换到中文").click();
  await player.button("开始游戏").dblclick();
  await expect(player.button("开始游戏")).toHaveAttribute("aria-busy", "true");
  await release();
  await expect(player.board).toBeFocused();
  await expect(player.button("静音")).toHaveAttribute("aria-pressed", "true");
  await page.waitForFunction(() => "__SUIKA__" in window);
  expect(await player.summary()).toMatchObject({ mode: "tumble", origin: "owned", drops: 0 });
});

test("the first paint has the stored settings, and is left out over a game in progress", async ({ page, player }) => {
  await player.openAndStart("tumble");
  await player.button("切换到中文").click();
  const release = await openWithout(page, "page", "/?again");
  await page.waitForLoadState("domcontentloaded");
  await expect(page.locator(".start")).toHaveCount(0);
  await release();
  await page.locator(".toolbar").getByTitle("主页").click();
  await openWithout(page, "page");
  await expect(page.getByRole("radio", { name: "翻滚" })).toBeChecked();
});

test("the console appears only when the screen that the address asks for is there", async ({ page, player }) => {
  const release = await openWithout(page, "replays", `/#replay=${golden.tumble.replay}`);
  await expect(page.getByText("Loading...")).toBeVisible();
  await expect.poll(async () => (await player.stored())["melonforge.player"]).toContain("settled");
  expect(await page.evaluate(() => "__SUIKA__" in window)).toBe(false);
  await release();
  const mode = await page.waitForFunction(() => globalThis.__SUIKA__?.state.mode, null, { polling: 1 });
  expect(await mode.jsonValue()).toBe("tumble");
});

test("every screen whose part fails to load says so, and opens at Retry", async ({ page, player }) => {
  await player.open();
  const screens = [
    ["leaderboard", "Leaderboard", ".leaderboard"],
    ["replays", "Replays", ".replays"],
    ["profile", "Profile", ".profile"],
    ["settings", "Settings", ".settings"],
    ["forge", "Forge", ".forge-contents"],
    ["studio", "Play with your own pictures", ".shelf"],
  ];
  for (const [part] of screens) await page.route(file(part), (route) => route.abort());
  for (const [part, name, screen] of screens) {
    await player.button(name).click();
    await expect(page.getByText("could not be loaded. Check your connection.")).toBeVisible();
    await page.unroute(file(part));
    await player.button("Retry").click();
    await expect(page.locator(screen)).toBeVisible();
    await page.goBack();
  }
});

test("a game that ends while the parts cannot be loaded loses neither its rank nor its loot", async ({
  page,
  player,
  board,
  site,
}) => {
  await player.open();
  await page.route(file("*"), (route) => route.abort());
  const score = await board.finishGame();
  await expect(board.standing).toContainText("cannot be reached");
  expect(await board.queued()).toEqual([score]);
  await page.unrouteAll();
  await player.button("Retry").click();
  await expect(board.standing).toContainText("No. 1");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.locator("#loot .capsules")).toBeVisible();
  expect(await storedRows(site.url)).toMatchObject([{ score }]);
});

test("a skin whose part fails to load is put on at Retry", async ({ page, player }) => {
  const studio = await Studio.open(player);
  await studio.pick(figures(1));
  await studio.done(1);
  await player.button("Play").click();
  await player.home();
  await expect.poll(async () => Object.keys(await player.records()).join()).toContain("pack/");
  await page.route(file("skins"), (route) => route.abort(), { times: 1 });
  await player.reload();
  await expect(page.locator(".offer")).toContainText("Your skin could not be loaded");
  await player.button("Retry").click();
  await expect(page.locator(".to-studio")).toHaveText("Skin: My skin");
});

test("a page whose host has another release offers the update, which comes back to the screen", async ({
  page,
  player,
}) => {
  await player.open();
  await page.route(file("replays"), (route) => route.fulfill({ status: 404 }));
  await new Viewer(player).follow(golden.classic.replay);
  await expect(page.getByText("A new version is ready")).toBeVisible();
  await page.unrouteAll();
  await player.button("Update").click();
  await expect(new Viewer(player).slider).toBeVisible();
});

/** Runs in the page. Opens each screen, has a worker fit a picture, and gives what it saw. */
async function tour(picture: number[]): Promise<string[]> {
  const found = async (selector: string) => {
    while (!document.querySelector(selector)) await new Promise((wake) => setTimeout(wake, 20));
    return document.querySelector(selector) as HTMLInputElement;
  };
  const seen = [navigator.userAgent];
  for (const [button, screen] of [
    [".corner button + button", ".sections"],
    [".start .toolbar .tile", ".games"],
    [".start .toolbar .tile + .tile", ".leaderboard .table"],
    [".to-forge", ".forge-contents"],
    [".to-studio", ".desk"],
  ]) {
    (await found(button)).click();
    seen.push(getComputedStyle(await found(screen)).display);
    if (screen !== ".desk") history.back();
  }
  const [files, input] = [new DataTransfer(), await found("input[type=file]")];
  files.items.add(new File([new Uint8Array(picture)], "star.png"));
  Object.assign(input, { files: files.files }).dispatchEvent(new Event("change"));
  await found(".tile .cutout:not(.working)");
  return [...seen, (await found(".finding")).textContent ?? ""];
}

test("in Firefox the parts load with their styles and their workers, from a server and from one file", async ({
  site,
}, info) => {
  melonforge(["export", info.outputPath("page.html")]);
  const question = `await (${tour})(${JSON.stringify([...figures(1)[0].buffer])})`;
  for (const source of [{ server: site.url }, { html: readFileSync(info.outputPath("page.html"), "utf8") }]) {
    expect(await askFirefox(source, question, info.outputPath("profile", Object.keys(source)[0]))).toEqual([
      expect.stringContaining("Firefox/"),
      ...["grid", "none", "flex", "flex", "contents"],
      expect.stringMatching(/\d+ collision shapes/),
    ]);
  }
});
