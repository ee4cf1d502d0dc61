// Taking a replay over, and reviewing it. Lines of play, undoing and the marks are tested in `crates/play`.

import type { State } from "../support/console.ts";
import { exportPage } from "../support/forge.ts";
import { golden, goldenFormats } from "../support/golden.ts";
import type { Player } from "../support/player.ts";
import { autoplay } from "../support/runs.ts";
import { storage } from "../support/storage.ts";
import { expect, test } from "../support/test.ts";
import { Viewer } from "../support/viewer.ts";

const { bananas } = golden;

/** What the eye can compare. The hash of a practice game is its own. */
async function position(player: Player): Promise<Partial<State>> {
  const { tick, score, held, next, balls, over } = await player.state();
  return { tick, score, held, next, balls, over };
}

/** Shows frames until what `selector` finds has come to its moment, and no more. */
function found({ page }: Player, selector = ".practice"): Promise<void> {
  return page.evaluate(async (selector) => {
    while (!document.querySelector(`${selector}[aria-busy=false]`)) {
      await showFrames(1);
      await new Promise((done) => setTimeout(done));
    }
  }, selector);
}

async function tryFromHere(player: Player): Promise<void> {
  await player.button("Try from here").click();
  await found(player);
}

/** Asks for a hint, and gives the x that it points to. */
async function hint(player: Player): Promise<number> {
  await player.button("Hint").click();
  const mark = player.page.locator(".hint-mark");
  await expect(mark).toHaveText("Drop here");
  return Number(await mark.evaluate((mark: HTMLElement) => mark.style.getPropertyValue("--x"))) * 0.042;
}

async function watchPaused(player: Player, replay: string, ticks: number): Promise<void> {
  await new Viewer(player).follow(replay);
  await player.shown(".transport .toggle").click();
  await player.step(ticks);
}

test("practice drops, undoes, hints and outlasts a reload, and leaves no trace", async ({ page, player }) => {
  await player.openAndStart("tumble");
  await player.playUntil(20);
  const own = await position(player);
  await watchPaused(player, bananas.replay, 1190);
  const [start, stored] = [await position(player), await storage(page)];
  const sent: string[] = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  await tryFromHere(player);
  expect(await position(player)).toEqual(start);
  await expect(player.board).toBeFocused();

  const newest = async () => (await player.state()).balls.find(({ y }) => y < 120)?.x;
  await player.click(90);
  expect(await newest()).toBeCloseTo(90, -0.5);
  await player.step(60);
  const beforeSecond = await position(player);
  const advised = await hint(player);
  await page.keyboard.press("Space");
  expect(await newest()).toBeCloseTo(advised, 0);
  await expect(page.locator(".hint-mark")).toHaveCount(0);
  const afterSecond = await position(player);
  await player.reload();
  await found(player);
  expect(await position(player)).toEqual(afterSecond);

  const undone = async (undo: () => Promise<void>) => {
    await undo();
    await found(player);
    return position(player);
  };
  const [byKey, byButton] = [() => page.keyboard.press("u"), () => player.button("Undo").click()];
  expect(await undone(byKey)).toEqual(beforeSecond);
  expect(await undone(byButton)).toEqual(start);
  expect((await undone(byButton)).tick, "the replay's own last drop").toBe(1140);

  await player.playUntil();
  await expect(player.card).toContainText("Overflowed");
  expect((await undone(byButton)).over).toBe(false);
  await page.goBack();
  await expect(new Viewer(player).slider).toBeVisible();
  expect(await storage(page)).toEqual(stored);
  await player.leave(player.button("Close"));
  await expect.poll(() => position(player)).toEqual(own);
  // A page that has loaded sends its career, which is among what was stored.
  expect(sent.filter((url) => !url.endsWith("/me/career"))).toEqual([]);
});

test("Undo on the card of a lost game leaves time for another drop", async ({ player }) => {
  const { replay } = autoplay("--mode", "classic", "--policy", "blind", "--seed", "1776251085");
  await player.open();
  await watchPaused(player, replay, 1e6);
  await tryFromHere(player);
  await expect(player.card).toContainText("Overflowed");
  await player.button("Undo").click();
  await found(player);
  await player.frames(30, 30);
  expect((await player.state()).over).toBe(false);
});

test("from a file, it takes over a match and the very end of a game, and still hints", async ({ page, player }) => {
  using file = exportPage();
  await player.open({ url: file.url });
  await watchPaused(player, goldenFormats["classic-attack"].replay, 1500);
  const inMatch = await position(player);
  await tryFromHere(player);
  expect(await position(player)).toEqual(inMatch);
  expect(await hint(player)).toBeCloseTo((await player.state()).aim, 0);
  await player.leave(player.button("Close"));

  await watchPaused(player, goldenFormats["classic-sprint-alone"].replay, 1e6);
  const atTheWhistle = await position(player);
  expect(atTheWhistle).toMatchObject({ tick: 7200, over: true });
  await tryFromHere(player);
  expect(await position(player)).toEqual({ ...atTheWhistle, over: false });
  await player.step(60);
  await page.keyboard.press("Space");
  expect((await player.state()).held).toBe(atTheWhistle.next);
});

test("Review pins its drops on the slider, and plays each both ways", async ({ page, player }) => {
  await player.open();
  const replay = await page.evaluate(() => {
    __SUIKA__.reset({ mode: "classic", seed: 1 });
    for (let drop = 0; drop < 36; drop++) {
      __SUIKA__.drop((drop * 97) % 420);
      __SUIKA__.step(60);
    }
    return __SUIKA__.replay() ?? "";
  });
  await watchPaused(player, replay, 0);
  await player.button("Review").click();
  const pins = page.locator(".marks i");
  await expect(pins).not.toHaveCount(0, { timeout: 60_000 });
  await expect(pins).toHaveCount(3);
  const drops = (await page.locator(".marks").innerText()).match(/Drop \d+/g) ?? [];
  const tickOf = (drop: string) => 60 * (Number(drop.slice(5)) - 1);
  const slider = new Viewer(player).slider;
  const [track, length] = [await slider.boundingBox(), 60 * Number(await slider.getAttribute("max"))];
  for (const [place, drop] of drops.entries()) {
    const pin = await pins.nth(place).boundingBox();
    if (!pin || !track) throw new Error("the pin is not shown");
    expect((pin.x + pin.width / 2 - track.x) / track.width).toBeCloseTo(tickOf(drop) / length, 0.8);
  }

  await player.button("Compare").click();
  await page.getByRole("radio", { name: drops[2], exact: true }).check();
  const boards = async () => {
    await found(player, ".compared");
    await player.frames(150, 30);
    const pictures = page.locator(".compared").getByRole("application");
    expect((await pictures.first().boundingBox())?.width).toBeGreaterThan(200);
    return pictures.evaluateAll((all: HTMLCanvasElement[]) => all.map((canvas) => canvas.toDataURL()));
  };
  const [asPlayed, better] = await boards();
  expect(asPlayed === better, "the boards are alike").toBe(false);
  const gains = await page.locator(".compared figcaption").allInnerTexts();

  await player.reload();
  await expect(page.getByRole("radio", { name: drops[2], exact: true })).toBeChecked();
  await boards();
  expect(await page.locator(".compared figcaption").allInnerTexts()).toEqual(gains);
  await tryFromHere(player);
  expect((await player.state()).tick).toBe(tickOf(drops[2]));
  await player.leave(player.button("Close"));
  await player.leave(player.button("Close"));
  await expect(pins).toHaveCount(3);
  await expect(new Viewer(player).slider).toHaveValue(`${tickOf(drops[2]) / 60}`);
});
