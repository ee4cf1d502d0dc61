// Matches on one device.

import type { Page } from "@playwright/test";
import { melonforge } from "../support/binary.ts";
import { listen, openEars } from "../support/ears.ts";
import { exportPage } from "../support/forge.ts";
import { Finger } from "../support/hands.ts";
import type { Player } from "../support/player.ts";
import { expect, PHONE, test } from "../support/test.ts";
import { COUNTDOWN, Versus } from "../support/versus.ts";
import { Viewer } from "../support/viewer.ts";

/** Shows frames, with pauses in which a worker can answer, until the computer's fruit has landed. */
async function awaitComputersDrop(player: Player): Promise<void> {
  const versus = new Versus(player);
  await player.frames(COUNTDOWN + 40);
  await expect.poll(() => player.frames(10).then(() => versus.pileAt(1)), { intervals: [200] }).not.toBeNull();
  expect((await versus.match()).sides[1].tick, "it did not drop by itself").toBeLessThan(480);
}

/** The pitches of the notes since the last listen, in whole Hz. */
async function tune(page: Page): Promise<string> {
  return (await listen(page)).map(({ pitch }) => Math.round(pitch)).join(" ");
}

const TUNES = {
  lead: "659 784 1319",
  lastSecond: "1760 1760",
  win: "392 523 659 784 659 784 880 880",
  loss: "659 523 440",
};

test("a match counts down, is decided, verifies, and a rematch keeps the tally", async ({ page, player }) => {
  const versus = new Versus(player);
  await openEars(page);
  await player.open();
  expect(await page.evaluate(() => __SUIKA__.match)).toBeNull();
  await versus.start("duel", "sprout");
  await expect(versus.sides[1].locator(".who")).toHaveText("SproutComputer");
  await page.keyboard.press("Space");
  expect(await versus.match()).toMatchObject({ format: "duel", phase: "waiting", you: 0, winner: null });
  expect((await player.state()).balls).toEqual([]);
  await player.frames(COUNTDOWN);
  expect((await versus.match()).phase).toBe("playing");

  const { next } = await player.state();
  await page.keyboard.press("Space");
  expect(await player.state()).toMatchObject({ held: next, balls: [{}] });
  await versus.playUntil(".result", { friend: false });
  const { winner, sides } = await versus.match();
  const scores = sides.map(({ score }) => score);
  await expect(player.card).toHaveAccessibleName(["You win!", "The computer wins"][winner ?? -1] ?? "A draw!");
  await expect(player.card.locator(".final-score")).toContainText(scores.join(" : "));
  expect(await tune(page)).toContain(winner === 0 ? TUNES.win : TUNES.loss);
  await expect(player.card.getByRole("button")).toHaveText(["Rematch", "Replay", "Share"]);
  const replay = (await page.evaluate(() => __SUIKA__.replay())) ?? "";
  expect(JSON.parse(melonforge(["verify", "-", "--json"], replay))).toMatchObject({ winner, scores, over: true });

  const tally = [0, 1].map((side) => Number(side === winner)).join(" : ");
  await player.reload();
  await expect(player.card.locator(".record")).toContainText(tally);
  const finger = new Finger(page);
  await player.button("Rematch").click({ trial: true });
  await finger.press(player.button("Rematch"));
  await finger.again();
  await expect(page.locator(".countdown")).toHaveText("3");
  await expect(page.locator(".series")).toContainText(tally);
  expect((await versus.match()).sides).toMatchObject([{ tick: 0 }, { tick: 0 }]);
});

test("the single file has the computer's worker, a match of friends, its replay and Beat this", async ({
  page,
  player,
}) => {
  const versus = new Versus(player);
  using file = exportPage();
  await player.open({ url: file.url });
  await versus.start("attack", "dragonfruit");
  await awaitComputersDrop(player);
  expect(page.workers()).toHaveLength(1);
  await player.button("Close").click();
  await expect(player.button("Start")).toBeVisible();

  await versus.play("attack", "friend");
  await versus.playUntil();
  const { winner, sides } = await versus.match();
  const size = (part: string) => page.locator(part).evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  expect(await size(".result .reason"), "scores do not decide").toBeGreaterThan(await size(".result .final-score"));
  await player.button("Replay").click();
  await new Viewer(player).checked();
  await expect(page.locator(".whose .icon"), "no score is crowned").toHaveCount(0);
  await player.button("Beat this").click();
  await expect(player.shown(".series")).toHaveText(`To beat ${sides[winner ?? 0].score}`);
  await player.step(0);
  await page.keyboard.press("Space");
  expect((await player.state()).balls).toHaveLength(1);
});

test("the computer still plays where no worker can start", async ({ page, player }) => {
  await page.addInitScript(() => Object.assign(window, { Worker: undefined }));
  await player.open();
  await new Versus(player).start("sprint", "chestnut");
  await awaitComputersDrop(player);
});

test("two friends share a keyboard by the places of its keys", async ({ page, player }) => {
  const versus = new Versus(player);
  await player.open();
  await versus.play("duel", "friend");
  for (const side of [0, 1]) expect((await versus.box(side)).height).toBeGreaterThan(0.95 * 800);
  // On a French keyboard, the key in A's place types q.
  const key = (type: string, code: string, key: string) =>
    page.evaluate(([type, code, key]) => dispatchEvent(new KeyboardEvent(type, { code, key })), [type, code, key]);
  await key("keydown", "KeyA", "q");
  await page.keyboard.down("ArrowRight");
  await player.frames(60);
  await key("keyup", "KeyA", "q");
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("s");
  await player.step(90);
  expect([await versus.pileAt(0), await versus.pileAt(1)]).toEqual([expect.closeTo(40, -2), null]);
  await page.keyboard.press("ArrowDown");
  await player.step(90);
  expect(await versus.pileAt(1)).toBeGreaterThan(340);
});

test.describe("on a tablet", () => {
  test.use({ ...PHONE, viewport: { width: 1024, height: 768 }, deviceScaleFactor: 1 });

  test("two friends touch their halves at once, and a finger that strays stays its player's", async ({ player }) => {
    const versus = new Versus(player);
    await player.open();
    await versus.play("attack", "friend");
    const [left, right] = [
      { ...(await versus.at(0, 100)), id: 1 },
      { ...(await versus.at(1, 300)), id: 2 },
    ];
    await player.touch("touchStart", left);
    await player.touch("touchStart", left, right);
    await player.touch("touchEnd", right);
    await player.step(90);
    expect([await versus.pileAt(0), await versus.pileAt(1)]).toEqual([null, expect.closeTo(300, -1)]);
    await player.touch("touchMove", { ...(await versus.at(1, 60)), id: 1 });
    await player.touch("touchEnd");
    await player.step(90);
    expect(await versus.pileAt(0)).toBeGreaterThan(340);
    expect(await versus.pileAt(1)).toBeCloseTo(300, -1);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one's own board is at least 85% as wide as alone, and upright the other is small", async ({ page, player }) => {
    const sideways = [
      { width: 844, height: 390 },
      { width: 667, height: 375 },
      { width: 568, height: 320 },
      { width: 568, height: 270 },
    ];
    const sizes = [...sideways, PHONE.viewport, { width: 390, height: 664 }, { width: 320, height: 568 }];
    const widths = async (width: () => Promise<number | undefined>) => {
      const found = [];
      for (const size of sizes) found.push(await page.setViewportSize(size).then(width));
      return found.map(Number);
    };
    const versus = new Versus(player);
    await player.open();
    const solo = await widths(async () => (await page.locator("#board").boundingBox())?.width);
    await versus.play("attack", "sprout");
    const own = await widths(async () => (await versus.box(0)).width);
    expect(Math.min(...own.map((width, at) => width / solo[at]))).toBeGreaterThanOrEqual(0.85);
    expect((await versus.box(1)).width).toBeLessThan(own[sizes.length - 1] / 2);
    await page.touchscreen.tap(...(Object.values(await versus.at(0, 330)) as [number, number]));
    expect((await player.state()).balls).toMatchObject([{ x: expect.closeTo(330, -1) }]);
  });
});

test("stones are seen and heard on their way, and wait over the box that they fall into", async ({ page, player }) => {
  const versus = new Versus(player);
  await openEars(page);
  await player.open();
  await versus.start("attack", "friend");
  expect(await listen(page), "the countdown").toHaveLength(1);
  await versus.playUntil(".flights b:not([hidden])", { pace: 10 });
  const flight = player.shown(".flights b").first();
  const target = (await flight.getAttribute("class")) === "from-first" ? 1 : 0;
  const distance = async () => Math.abs(((await flight.boundingBox())?.x ?? 0) - (await versus.at(target, 210)).x);
  const before = await distance();
  await player.frames(70);
  expect(await distance()).toBeLessThan(0.7 * before);
  await listen(page);
  await player.frames(52);
  await expect(versus.sides[target].locator(".tray")).toContainText(/×\d+\ds/);
  expect((await listen(page)).length).toBeGreaterThanOrEqual(4);

  await expect(page.locator(".kind")).toHaveText("Attack");
  await player.step(6000 - (await player.state()).tick);
  await expect(page.locator(".kind")).toHaveText("Stones ×2");
});

test("a match outlives a reload, Back and a second tab, and leaves the solo game alone", async ({ page, player }) => {
  const versus = new Versus(player);
  await player.open();
  await versus.play("attack", "friend");
  await versus.playUntil(".side.leading");
  await page.keyboard.press("Escape");
  const { sides } = await versus.match();
  await player.reload();
  await expect(player.card).toHaveAccessibleName("Paused");
  expect((await versus.match()).sides).toEqual(sides);
  await page.goBack();
  await expect(page.locator("input[value=friend]")).toBeChecked();
  expect(await player.state()).toMatchObject({ tick: 0, balls: [] });
  await player.button("Resume Attack for two").click();
  await player.button("Resume").click();

  const tab = await player.newTab();
  await tab.button("Versus").click();
  await tab.button("Resume Attack for two").click();
  await tab.button("Resume").click();
  await tab.step(200);
  await tab.page.keyboard.press("p");
  const later = (await new Versus(tab).match()).sides;
  expect(later[0].tick).toBe(sides[0].tick + 200);
  await player.button("Resume").click();
  await expect.poll(async () => (await versus.match()).sides).toEqual(later);

  await tab.leave(tab.button("Close"));
  await tab.button("Discard this match").click();
  await expect(tab.button("Resume Attack for two")).toBeHidden();
  await tab.reload();
  await expect(tab.button("Start")).toBeVisible();
  await expect(tab.button("Resume Attack for two")).toBeHidden();
});

test("a finished match is among the last games, and its link shows it with seeking", async ({
  page,
  player,
  newDevice,
  server,
}) => {
  const versus = new Versus(player);
  await openEars(page);
  await player.open();
  await versus.play("sprint", "friend");
  await versus.playUntil(".news .toast", { pace: 60 });
  expect(await tune(page)).toContain(TUNES.lead);
  await versus.playUntil(".last-second", { pace: 120 });
  await expect(page.getByRole("timer")).toHaveClass(/late/);
  await player.step(7200 - 61 - (await player.state()).tick);
  await listen(page);
  await player.frames(5);
  expect(await tune(page)).toContain(TUNES.lastSecond);
  await versus.playUntil(".result", { pace: 120 });
  expect(await tune(page)).toContain(TUNES.win);
  const { sides, winner } = await versus.match();
  expect(sides[0].tick).toBe(7200);
  await player.card.getByRole("button", { name: "Share" }).click();
  await expect(page.locator(".portrait img[src^='data:']")).toBeVisible();
  const link = await page.getByLabel("Link to the replay").inputValue();

  const friend = await newDevice({ baseURL: server });
  const viewer = new Viewer(friend);
  await friend.open({ url: link });
  await viewer.checked();
  await expect(friend.page.locator(".whose p")).toContainText(`${sides[0].score} : ${sides[1].score}`);
  await viewer.seek(120);
  expect(await new Versus(friend).match()).toMatchObject({ phase: "over", you: null, sides });
  await viewer.seek(30);
  expect((await new Versus(friend).match()).sides[1].score).toBeLessThan(sides[1].score);
  await viewer.follow(link.split("=")[1].slice(0, -9));
  await expect(friend.page.locator(".notice")).toContainText("cut short");

  const tab = await player.newTab(server);
  await tab.button("Replays").click();
  await expect(tab.page.locator(".games button")).toContainText(`Player ${Number(winner) + 1} wonSprint for two`);
});
