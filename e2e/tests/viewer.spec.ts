// Watching a replay, and the links that carry one. Seeking is tested in `crates/play`.

import { pathToFileURL } from "node:url";
import { melonforge } from "../support/binary.ts";
import { golden } from "../support/golden.ts";
import type { Player } from "../support/player.ts";
import { expect, PHONE, test } from "../support/test.ts";
import { Viewer } from "../support/viewer.ts";

const { classic, tumble, bananas } = golden;

/** A game of the player's own, stopped part of the way through. */
async function midGame(player: Player) {
  await player.openAndStart("tumble");
  await player.playUntil(20);
  return { state: await player.state(), stored: await player.stored() };
}

test("a link plays its replay, at 1, 2, 4 and 8 times, and pauses", async ({ player }) => {
  await player.open({ url: `/#replay=${classic.replay}` });
  const viewer = new Viewer(player);
  for (const speed of [1, 2, 4, 8, 1]) {
    await expect(viewer.speed).toHaveAccessibleName(`Speed ${speed}x`);
    await player.frames(1);
    const before = (await player.state()).tick;
    await player.frames(30);
    expect(Math.abs((await player.state()).tick - before - 30 * speed)).toBeLessThanOrEqual(1);
    await viewer.speed.click();
  }
  await player.button("Pause").click();
  await viewer.checked();
  const { hash } = await player.state();
  await player.frames(2);
  expect(await player.frames(30), "a paused viewer draws nothing").toBe(0);
  expect((await player.state()).hash).toBe(hash);
  await player.button("Play").click();
  await player.frames(5);
  expect((await player.state()).hash).not.toBe(hash);
});

test("the slider seeks, and a replay stops at its end with no card", async ({ player }) => {
  await player.open({ url: `/#replay=${bananas.replay}` });
  const viewer = new Viewer(player);
  await player.button("Pause").click();
  await player.step(420);
  const { hash } = await player.state();
  await viewer.seek(20);
  await viewer.seek(7);
  expect(await player.state()).toMatchObject({ tick: 420, hash });
  await expect(viewer.clock).toHaveText(/^0:07 \/ \d:\d\d$/);
  await viewer.seek(Math.ceil(bananas.ticks / 60));
  await expect(player.figure("score")).toHaveText(`${bananas.score}`);
  await expect(player.card).toHaveCount(0);
  await player.button("Play").click();
  await player.frames(10);
  expect(await player.state()).toMatchObject({ over: false, score: 0 });
});

test("the keyboard works the viewer, and never drops or restarts a game", async ({ player, page }) => {
  await player.open({ url: `/#replay=${classic.replay}` });
  await expect(player.board).toBeFocused();
  const tickAfter = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    await new Viewer(player).checked();
    await player.frames(30);
    return (await player.state()).tick;
  };
  expect(await tickAfter("Space", "ArrowRight", "ArrowRight", "ArrowRight")).toBe(900);
  expect(await tickAfter("ArrowLeft")).toBe(600);
  expect(await tickAfter("r")).toBe(0);
  expect(await tickAfter("s", "s", "p")).toBeGreaterThan(110);
  await page.keyboard.press("Escape");
  await expect(player.button("GAME START")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on the board pauses the replay and drops nothing", async ({ player }) => {
    await player.open({ url: `/#replay=${classic.replay}` });
    await player.frames(20);
    const before = await player.state();
    await player.tap(100);
    await expect(player.button("Play")).toBeVisible();
    await player.frames(20);
    expect((await player.state()).hash).toBe(before.hash);
  });
});

test("watching leaves the game in progress, the best score and the finds alone", async ({ player, page }) => {
  const { state, stored } = await midGame(player);
  const viewer = new Viewer(player);
  await viewer.follow(classic.replay);
  await expect(viewer.slider).toBeVisible();
  await player.step(classic.ticks);
  expect((await player.state()).score).toBe(classic.score);
  expect(await page.evaluate(() => [__SUIKA__.drop(100), __SUIKA__.place(0, 99, 99)])).toEqual([false, false]);
  // A second link takes the first one's place, and not the game's.
  await viewer.follow(tumble.replay);
  await expect(player.figure("score")).toHaveText("0");
  await player.step(3000);

  await player.button("Close").click();
  await expect(player.card).toContainText("Paused");
  expect((await player.state()).hash).toBe(state.hash);
  const { "melonforge.game": _, ...rest } = stored;
  expect(await player.stored()).toMatchObject(rest);
  expect(Object.keys(await player.stored()).sort()).toEqual(Object.keys(stored).sort());
  await expect(page).not.toHaveURL(/#/);
  await player.reload();
  expect((await player.state()).hash).toBe(state.hash);
});

test("a reload while watching keeps both the replay and the game, and Back closes the viewer", async ({
  player,
  page,
}) => {
  const { state } = await midGame(player);
  const viewer = new Viewer(player);
  await viewer.follow(classic.replay);
  await expect(viewer.slider).toBeVisible();
  await player.reload();
  expect((await player.state()).mode).toBe("classic");
  await page.goBack();
  await expect(player.card).toContainText("Paused");
  expect((await player.state()).hash).toBe(state.hash);
});

test("a broken link says what is wrong, and the game plays on", async ({ player, page }) => {
  const { state, stored } = await midGame(player);
  const swapped = classic.replay[99] === "A" ? "B" : "A";
  const links = [
    [classic.replay.slice(0, 200), "cut short"],
    [`${classic.replay.slice(0, 99)}${swapped}${classic.replay.slice(100)}`, "damaged"],
    ["", "cut short"],
    ["<img src=x onerror=alert(1)>", "not a Melonforge replay"],
    ["MF%E0%A4%A", "damaged"],
    [Viewer.edited(classic.replay, (bytes) => bytes.fill(9, 0, 1)), "newer"],
    [`MF${"A".repeat(300_000)}`, "longer than any game"],
  ];
  for (const [link, message] of links) {
    await new Viewer(player).follow(link);
    await expect(page.locator(".notice")).toContainText(message);
    await player.button("Dismiss").click();
    await expect(player.card).toHaveCount(0);
    await expect(page).not.toHaveURL(/#/);
  }
  expect(await player.state()).toMatchObject({ hash: state.hash });
  expect(await player.stored()).toEqual(stored);
});

test("a replay that breaks the rules is closed with a message", async ({ player, page }) => {
  const { state } = await midGame(player);
  // The third byte is the mode. The same drops do not make a game in the other one.
  const forged = Viewer.edited(classic.replay, (bytes) => bytes.fill(1, 2, 3));
  expect(() => melonforge(["verify", "-"], forged)).toThrow(/breaks the rules/);
  await new Viewer(player).follow(forged);
  await expect(async () => {
    await player.frames(50);
    await expect(page.locator(".notice")).toContainText("breaks the rules", { timeout: 100 });
  }).toPass();
  await expect(player.card).toContainText("Paused");
  expect((await player.state()).hash).toBe(state.hash);
});

test("a link still opens after a mail program and a sentence have been at it", async ({ player }) => {
  const wrapped = classic.replay.replace(/.{70}/g, "$&%0D%0A%20");
  await player.open({ url: `/#replay=${wrapped}).` });
  await player.step(classic.ticks);
  expect((await player.state()).hash).toBe(classic.hash);
});

test("a link opens with no server, in an exported page", async ({ player }, info) => {
  const file = info.outputPath("game.html");
  melonforge(["export", file]);
  await player.open({ url: `${pathToFileURL(file)}#replay=${tumble.replay}` });
  await player.step(tumble.ticks);
  expect((await player.state()).hash).toBe(tumble.hash);
});

test("a link opens whatever a messenger has added, and takes an earlier link's error away", async ({
  player,
  page,
}) => {
  await player.open();
  const viewer = new Viewer(player);
  for (const tail of ["?utm_source=x", "&from=groupmessage", " beat that!"]) {
    await viewer.follow("MFbroken");
    await expect(page.locator(".notice")).toBeVisible();
    await viewer.follow(classic.replay + tail);
    await expect(viewer.slider).toBeVisible();
    await expect(page.locator(".notice")).toHaveCount(0);
    await player.leave(player.button("Close"));
  }
  await player.button("Replays").click();
  await page.getByRole("textbox").fill("Not a replay, though long enough for one");
  await expect(page.locator(".notice")).toBeVisible();
  await page.getByRole("textbox").fill(`看这个 https://example.org/#replay=${classic.replay}，你能超过我吗`);
  await expect(viewer.slider).toBeVisible();
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a long seek shows its progress, and no score until it is there", async ({ player, page }) => {
  await player.open({ url: `/#replay=${classic.replay}` });
  const [viewer, score] = [new Viewer(player), player.shown(".scores .score dd")];
  await viewer.slider.fill("100");
  // A clock that gains a millisecond whenever it is read makes any machine a slow one.
  await page.evaluate("{ let now = Date.now(); window.realNow = Date.now; Date.now = () => now++ }");
  await player.frames(2);
  await expect(page.getByRole("progressbar", { name: "Finding that moment" })).toBeVisible();
  await expect(score).toHaveCount(0);
  await page.evaluate("Date.now = realNow");
  await player.button("Pause").click();
  await viewer.seek(100);
  await expect(page.locator(".seeking")).toHaveCount(0);
  await expect(score).toHaveText(`${(await player.state()).score}`);
});
