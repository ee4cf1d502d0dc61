// The settings screen. Which key means what is tested in `crates/play`, and the music's volume in `music.spec.ts`.

import type { Page } from "@playwright/test";
import { listen, openEars } from "../support/ears.ts";
import type { Player } from "../support/player.ts";
import { expect, test } from "../support/test.ts";
import { Versus } from "../support/versus.ts";

const NIGHT = "rgb(35, 35, 71)";
const DAY = "rgb(255, 255, 255)";

const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const slider = (page: Page, name: string) => page.getByRole("slider", { name });
const expectLook = (page: Page, paper: string) => expect(page.locator("html")).toHaveCSS("background-color", paper);

/** How loud a merge is, and whether it buzzes. */
async function merge(player: Player): Promise<{ volume: number; buzzes: number }> {
  await player.pair(0);
  await listen(player.page);
  await player.page.evaluate(() => ears.buzzes.splice(0));
  await player.step(1);
  const volume = (await listen(player.page))[0]?.volume ?? 0;
  return { volume, buzzes: await player.page.evaluate(() => ears.buzzes.length) };
}

test("each setting takes effect, reaches another tab, and outlasts a reload", async ({ page, player }) => {
  await openEars(page);
  await player.openAndStart();
  const usual = await merge(player);
  expect(usual.buzzes).toBe(1);
  const other = await player.newTab();
  await other.page.evaluate(() => __SUIKA__.reset());
  await other.page.keyboard.press("p");
  await other.button("Settings").click();
  await slider(other.page, "Music").fill("3");
  await slider(other.page, "Effects").fill("5");
  await other.page.getByRole("button", { name: "Hint H" }).click();
  await other.page.keyboard.press("q");
  for (const name of ["Off", "Night", "中文"]) await radio(other.page, name).check();
  await expect(other.page.getByRole("heading", { name: "设置" })).toBeVisible();
  await expectLook(other.page, NIGHT);

  for (const _ of ["in the first tab", "after a reload"]) {
    await expect(player.button("静音")).toBeVisible();
    await expectLook(page, NIGHT);
    await page.keyboard.press("Shift");
    await expect.poll(() => merge(player)).toEqual({ volume: expect.closeTo(usual.volume / 4, 4), buzzes: 0 });
    await player.reload();
  }
  await page.evaluate(() => __SUIKA__.reset());
  await page.keyboard.press("p");
  await player.button("设置").click();
  await expect(slider(page, "音乐")).toHaveValue("3");
  await expect(page.getByRole("button", { name: "提示 Q" })).toBeVisible();
  for (const name of ["关", "夜晚", "中文"]) await expect(radio(page, name)).toBeChecked();

  // The other tab's screen is still open, and its controls have been touched.
  await slider(page, "音效").fill("0");
  for (const name of ["开", "自动", "English"]) await radio(page, name).check();
  for (const name of ["On", "Auto", "English"]) await expect(radio(other.page, name)).toBeChecked();
  await expect(slider(other.page, "Effects")).toHaveValue("0");
  await expectLook(other.page, DAY);
  await player.leave(player.button("Close"));
  expect(await merge(player)).toEqual({ volume: 0, buzzes: 1 });
});

test("the chosen look is there before the program, whatever the system's", async ({ page, player }) => {
  await player.open();
  await player.button("Settings").click();
  const waiting = await page.context().newPage();
  await waiting.route("**/page.*.wasm", () => {});
  for (const [look, colorScheme, paper] of [
    ["Night", "light", NIGHT],
    ["Day", "dark", DAY],
    ["Auto", "dark", NIGHT],
  ] as const) {
    await radio(page, look).check();
    await waiting.emulateMedia({ colorScheme });
    await waiting.goto("/", { waitUntil: "commit" });
    await waiting.getByRole("button", { name: "GAME START" }).waitFor();
    expect(await waiting.evaluate(() => getComputedStyle(document.documentElement).backgroundColor)).toBe(paper);
  }
});

test("changed keys work alone, against the computer, and for two", async ({ page, player }) => {
  await player.open();
  await player.button("Settings").click();
  const keys = page.locator("button.key");
  const choose = async (slot: number, key: string) => {
    await keys.nth(slot).click();
    await expect(keys.nth(slot)).toContainText("Press a key");
    await page.keyboard.press(key);
    await expect(keys.nth(slot)).toHaveAttribute("aria-pressed", "false");
  };
  // Space and Enter would press the button again, and Escape would close the screen.
  const chosen = { 0: "j", 1: "Escape", 2: "k", 3: "Space", 4: "Enter", 7: "z", 9: "x", 12: "m" };
  for (const [slot, key] of Object.entries(chosen)) await choose(Number(slot), key);
  await expect(keys.locator("kbd")).toHaveText("J → K Space Enter U H Z D X ← → M".split(" "));
  await player.leave(player.button("Close"));

  const hold = async (key: string) => {
    await page.keyboard.down(key);
    await player.frames(12);
    await page.keyboard.up(key);
  };
  const afterHolding = async (key: string) => {
    await hold(key);
    return player.state();
  };
  await player.start();
  expect((await afterHolding("ArrowLeft")).aim).toBe(210);
  const { aim } = await afterHolding("j");
  expect(aim).toBeLessThan(200);
  await player.frames(12);
  expect((await player.state()).aim, "once the key is up").toBe(aim);
  expect((await afterHolding("k")).balls).toHaveLength(1);
  expect((await afterHolding("Enter")).balls).toHaveLength(0);
  await page.keyboard.press("Space");
  await expect(player.card).toContainText("Paused");
  await player.home();

  const versus = new Versus(player);
  await versus.play("duel", "sprout");
  expect((await afterHolding("j")).aim).toBeLessThan(200);
  expect((await afterHolding("k")).balls).toHaveLength(1);
  await page.keyboard.press("Space");
  await expect(player.card).toContainText("Paused");
  await page.goBack();

  await versus.play("duel", "friend");
  await hold("z");
  for (const key of ["s", "ArrowDown"]) await page.keyboard.press(key);
  await player.step(60);
  expect([await versus.pileAt(0), await versus.pileAt(1)]).toEqual([null, null]);
  for (const key of ["x", "m"]) await page.keyboard.press(key);
  await player.step(60);
  expect(await versus.pileAt(0)).toBeLessThan(200);
  expect(await versus.pileAt(1)).toBeCloseTo(210, -1);
});

test("the settings have the nickname, and lead to the recovery code", async ({ page, player }) => {
  await player.open();
  await player.button("Settings").click();
  const nickname = page.getByRole("textbox", { name: "Nickname" });
  await nickname.fill("Ann");
  await player.button("Recovery code").click();
  const recovery = page.getByRole("dialog", { name: "Recovery code" });
  await expect(recovery).toContainText(/You play as .Ann/);
  const code = await page.getByRole("textbox", { name: "Your recovery code" }).inputValue();
  await player.reload();
  await expect(recovery.getByRole("textbox", { name: "Your recovery code" })).toHaveValue(code);
  await page.goBack();
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await expect(nickname).toHaveValue("Ann");

  // An edit that is left in the leaderboard's field is the settings' too.
  await player.leave(player.button("Close"));
  await player.button("Leaderboard").click();
  await expect(nickname).toHaveValue("Ann");
  await nickname.fill("Bo");
  await player.leave(player.button("Close"));
  await player.button("Settings").click();
  await expect(nickname).toHaveValue("Bo");
});
