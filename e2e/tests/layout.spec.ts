import type { Page } from "@playwright/test";
import { Backup } from "../support/backup.ts";
import { golden } from "../support/golden.ts";
import { Leaderboard } from "../support/leaderboard.ts";
import { expect, test } from "../support/test.ts";
import { Viewer } from "../support/viewer.ts";

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

/** What is visible and not wholly in the safe area, is cut off or spills, or is a control under 44 px. */
function misfits(page: Page, insets: typeof NO_INSETS): Promise<string[]> {
  const parts = page.locator("button, input, canvas, h1, h2, p, dt, dd, li, strong, .card, .fruit");
  return parts.evaluateAll((elements, insets) => {
    for (const animation of document.getAnimations()) animation.cancel();
    return elements
      .filter((element) => element.checkVisibility({ visibilityProperty: true }) && !element.matches(".spoken"))
      .filter((element) => {
        const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
        const small = element.matches("button, input") && Math.min(width, height) < 44;
        const spills =
          !element.matches(".round, .fruit, :has(.fruit), .link input") &&
          element.scrollWidth > element.clientWidth + 1;
        const margins = [top - insets.top, left - insets.left];
        margins.push(innerHeight - insets.bottom - bottom, innerWidth - insets.right - right);
        return small || spills || Math.min(...margins) < 0;
      })
      .map((element) => element.outerHTML.slice(0, 120));
  }, insets);
}

/** What a script can scroll. That covers more than a finger can, since focus scrolls too. */
function scrollers(page: Page): Promise<string[]> {
  return page.locator("*").evaluateAll((elements) =>
    elements
      .filter((element) => {
        element.scrollTo(50, 50);
        return !element.matches(".spoken, .link input") && element.scrollLeft + element.scrollTop > 0;
      })
      .map((element) => `${element.tagName} ${element.className}`),
  );
}

async function expectFit(page: Page, apart: string, insets: typeof NO_INSETS) {
  expect(await misfits(page, insets)).toEqual([]);
  expect(await scrollers(page)).toEqual([]);
  expect(await overlaps(page, apart)).toEqual([]);
}

const PANEL = ".toolbar button:visible, .scores > div, .strip, .pouch:visible";

function overlaps(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).evaluateAll((elements) =>
    elements.flatMap((one, index) =>
      elements
        .slice(0, index)
        .filter((other) => {
          const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
          return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        })
        .map((other) => `${one.className} and ${other.className}`),
    ),
  );
}

for (const [width, height, insets = NO_INSETS] of [
  // A phone with a notch and a home bar.
  [393, 852, { top: 59, right: 0, bottom: 34, left: 0 }],
  [852, 393, { top: 0, right: 59, bottom: 21, left: 59 }],
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
  [768, 768],
  [1280, 800],
  [1366, 600],
  [2560, 1300],
] as const) {
  test(`nothing scrolls, overlaps or is cut off at ${width}x${height}`, async ({ page, player }) => {
    const inBothLanguages = async (apart: string) => {
      for (const _ of ["zh", "en"]) {
        await page.locator(".language:visible").click();
        await expectFit(page, apart, insets);
      }
    };
    await page.setViewportSize({ width, height });
    await (await page.context().newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
    await player.open();
    await inBothLanguages(".start :is(button, .mode, header p), .help:visible");
    const [backup, sheet] = [new Backup(player), ".sheet :is(h2, h3, p, dl, .fruit, button):visible"];
    await backup.open();
    const saved = await backup.save();
    await backup.pick("Not a backup");
    await expect(backup.remark).toContainText("not a Melonforge backup");
    await inBothLanguages(sheet);
    await backup.pick(saved);
    await player.button("Restore").waitFor();
    await inBothLanguages(sheet);
    await player.button("Close").click();
    await player.start("tumble");
    await page.keyboard.press("Space");
    await page.keyboard.press("r");
    await player.button("Undo").waitFor();
    await inBothLanguages(`#board, ${PANEL}`);
    await page.evaluate(() => {
      localStorage.setItem("melonforge.tab", '{"version":1,"data":"another"}');
      dispatchEvent(new StorageEvent("storage"));
    });
    await inBothLanguages(`.card, ${PANEL}`);
    await player.button("Play here").click();
    await player.button("Resume").click();
    const board = await player.board.boundingBox();
    expect((board?.width ?? 0) / (board?.height ?? 1)).toBeCloseTo(420 / 700, 2);
    expect(board?.height).toBeGreaterThan((width > height ? 0.9 : 0.7) * (height - insets.top - insets.bottom));

    // The widest figures: five digits and two-digit coins.
    await page.evaluate(() => {
      for (let pair = 0; pair < 20; pair++) {
        __SUIKA__.place(10, 210, 560);
        __SUIKA__.place(10, 210, 400);
        __SUIKA__.step(2);
      }
      __SUIKA__.drop(210);
    });
    await inBothLanguages(`#board, ${PANEL}`);
    for (const name of ["Pause", "Home"]) {
      await player.button(name).click();
      await inBothLanguages(`.card, ${PANEL}`);
    }
    await player.button("Keep playing").click();
    await player.playUntil();
    await inBothLanguages(`.card, ${PANEL}`);
    await player.button("End game").click();
    await inBothLanguages(`.card, ${PANEL}`);

    const ranks = new Leaderboard(player);
    await page.route("**/api/runs", (route) => route.fulfill({ body: "garbage" }));
    await ranks.finishGame();
    await expect(player.button("Retry")).toBeVisible();
    await inBothLanguages(`.card, ${PANEL}`);
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await page.locator(".ranked").waitFor();
    await inBothLanguages(`.card, ${PANEL}`);
    await page.locator(".ranked").click();
    await ranks.choose("Daily");
    await expect(ranks.dialog).toContainText("No games here yet");
    await inBothLanguages(".sheet :is(h2, .nickname, .segments, button, .help, .empty > *):visible");
    await player.button("Close").click();
    await player.button("Share").click();
    await inBothLanguages(".sheet :is(h2, img, input, button, .help):visible");
    await player.button("Close").click();
    await player.card.getByRole("button", { name: "Home" }).click();
    await player.button("Replays").click();
    await inBothLanguages(".sheet :is(h2, input, button)");

    // A daily game with coins has the most to show.
    const viewer = new Viewer(player);
    await viewer.follow(golden.tumble.replay);
    await viewer.checked();
    await page.evaluate(() => {
      while (__SUIKA__.state.coins === 0) __SUIKA__.step(60);
    });
    await inBothLanguages("#board, .toolbar button:visible, .scores > div:visible, .transport > *");
  });
}

test("mute is at the bottom left and Home at the bottom right, upright and sideways", async ({ page, player }) => {
  await player.openAndStart();
  for (const [width, height] of [
    [390, 844],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    const [mute, home] = await Promise.all(["Mute", "Home"].map((name) => player.button(name).boundingBox()));
    expect(mute?.x).toBeLessThan(0.25 * width);
    expect(home?.x).toBeGreaterThan(0.75 * width);
    for (const button of [mute, home]) expect(button?.y).toBeGreaterThan(0.85 * height);
  }
});

test.describe("on a dense screen", () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 });

  test("rotating with fruit in the air changes no state, and the game ends up the same", async ({ page, player }) => {
    await player.openAndStart("tumble");
    const hashes = [];
    for (const rotate of [false, true]) {
      await page.evaluate(() => __SUIKA__.reset({ seed: 5 }));
      const { tick } = await player.playUntil(30);
      await page.evaluate(() => __SUIKA__.drop(123));
      await player.frames(10);
      const before = await player.state();
      if (rotate) await page.setViewportSize({ width: 844, height: 390 });
      await page.waitForFunction((width) => innerWidth === width, rotate ? 844 : 390, { polling: 20 });
      expect(await player.state()).toEqual(before);
      await player.frames(60);
      await expect(player.card).toHaveCount(0);
      await player.step(tick + 90 - (await player.state()).tick);
      hashes.push((await player.state()).hash);
    }
    expect(hashes[1]).toBe(hashes[0]);
  });

  test("rotating redraws a paused game sharply and changes no state", async ({ page, player }) => {
    await player.openAndStart();
    const before = await player.playUntil(10);
    await page.keyboard.press("p");
    await player.frames(2);
    await page.setViewportSize({ width: 844, height: 390 });
    const density = async () => {
      await player.frames(1);
      return player.board.evaluate((canvas: HTMLCanvasElement) => canvas.height / canvas.clientHeight);
    };
    await expect.poll(density).toBeCloseTo(3, 1);
    expect(await player.state()).toEqual(before);
  });
});
