import type { Page } from "@playwright/test";
import { type Frame, openEyes, watch } from "../support/eyes.ts";
import type { Player } from "../support/player.ts";
import { expect, test } from "../support/test.ts";

const APPLE = { tier: 5, radius: 58, colours: ["#ea3a3c", "#fff0c2"] };
const CONFETTI_BLUE = "#3fa9f5";
const DANGER_RED = "#ff3b3b";
const INK = "#4a2c1a";

const apples = (frames: Frame[]) => frames.flatMap((frame) => frame.sprites.filter(({ name }) => name === "apple"));
const paints = (frames: Frame[], call: string, colour: string) =>
  frames.flatMap((frame) => frame.paints.filter((paint) => paint.call === call && paint.colour === colour));
const confettiBursts = (frames: Frame[]) =>
  new Set(paints(frames, "stroke", CONFETTI_BLUE).map(({ x, y }) => `${x} ${y}`)).size;

/** A balanced tower that reaches over the line, with an apple on top. */
const overfill = (player: Player) => player.place([10, 210, 566], [9, 210, 334], [8, 210, 132], [5, 210, -20]);

/** Checks the toast on show, and winds its animation on by a round. */
async function expectToast(page: Page, text: string) {
  await expect(page.locator(".toast")).toHaveText(text);
  await page.locator(".toast").evaluate(async (toast) => {
    const [animation] = toast.getAnimations();
    await animation.ready;
    // Wound on before a frame has seen it start, it would report a start and no iteration. Tests own
    // `requestAnimationFrame`, so an observer waits for the real frames.
    for (const _frame of [1, 2]) await new Promise((seen) => new IntersectionObserver(seen).observe(toast));
    animation.currentTime = Number(animation.currentTime) + Number(animation.effect?.getTiming().duration) + 1;
  });
}

test.beforeEach(async ({ page, player }) => {
  await openEyes(page);
  await player.openAndStart();
  // So that a slow machine cannot miss one.
  await page.evaluate(() => document.styleSheets[0].insertRule("p.toast { animation-play-state: paused }"));
  await expect.poll(async () => (await watch(page, 1))[0].sprites).toHaveLength(1);
});

test("a hard landing squashes a fruit along the normal, with a wince, and it recovers in 0.4 s", async ({
  page,
  player,
}) => {
  await player.place([APPLE.tier, 100, 260]);
  const seen = apples(await watch(page, 70));
  const hit = seen.findIndex((apple) => apple.halfHeight < APPLE.radius - 1);
  expect(seen[hit].halfHeight).toBeLessThan(0.85 * APPLE.radius);
  expect(seen[hit].halfWidth).toBeGreaterThan(1.1 * APPLE.radius);
  expect(seen[hit + 8].halfHeight).toBeGreaterThan(1.02 * APPLE.radius);
  expect(seen[hit + 24].halfHeight).toBeCloseTo(APPLE.radius, -0.5);
  const calm = seen[hit - 1].face;
  expect(seen.slice(hit, hit + 20).filter(({ face }) => face === calm)).toEqual([]);
  expect(seen.slice(hit + 25).map(({ face }) => face)).toContain(calm);
});

test("the held fruit and its guide are faded during the cooldown", async ({ page }) => {
  const opacities = async () => {
    const [frame] = await watch(page, 1);
    return [frame.sprites[0].opacity, paints([frame], "stroke", INK)[0].opacity];
  };
  const ready = await opacities();
  expect(ready[0]).toBe(1);
  await page.keyboard.press("Space");
  for (const [index, opacity] of (await opacities()).entries()) expect(opacity).toBeLessThan(0.5 * ready[index]);
  await watch(page, 31);
  expect(await opacities()).toEqual(ready);
});

test("the danger line and the guide are dashed, and a merge's burst is not", async ({ page, player }) => {
  await player.place([APPLE.tier, 150, 632], [APPLE.tier, 266, 632]);
  const strokes = (await watch(page, 6))[5].paints.filter(({ call }) => call === "stroke");
  expect(strokes.filter(({ dashed }) => dashed).map(({ colour }) => colour)).toEqual([DANGER_RED, INK]);
  expect(strokes.length).toBeGreaterThan(2);
});

test("a fruit's picture turns with its body", async ({ page, player }) => {
  await player.place([7, 200, 609], [APPLE.tier, 230, 470]);
  await player.step(600);
  const { angle } = (await player.state()).balls[1];
  expect(Math.abs(angle)).toBeGreaterThan(0.2);
  await expect.poll(async () => apples(await watch(page, 1))[0]?.angle).toBeCloseTo(angle, 2);
});

test("a fruit at rest blinks now and then, and worries near the line", async ({ page, player }) => {
  await player.place([APPLE.tier, 100, 632]);
  const faces = apples(await watch(page, 400)).map(({ face }) => face);
  const shares = [...new Set(faces)].map((face) => faces.filter((seen) => seen === face).length / faces.length);
  expect(shares).toHaveLength(2);
  expect(Math.min(...shares)).toBeLessThan(0.1);

  await page.keyboard.press("r");
  await overfill(player);
  await player.step(60);
  const worried = apples(await watch(page, 10)).map(({ face }) => face);
  expect(new Set(worried).size).toBe(1);
  expect(faces).not.toContain(worried[0]);
});

test("a merge bursts in the fruit's colours, floats its points and pops the new fruit in", async ({ page, player }) => {
  await player.pair(APPLE.tier - 1);
  const frames = await watch(page, 70);
  for (const colour of APPLE.colours) expect(paints(frames, "fill", colour).length).toBeGreaterThan(20);
  const points = frames.flatMap((frame) => frame.labels);
  expect(new Set(points.map(({ text }) => text))).toEqual(new Set(["+15"]));
  expect(points.at(-1)?.y).toBeLessThan(points[0].y - 40);
  const sizes = apples(frames).map((apple) => Math.sqrt(apple.halfWidth * apple.halfHeight) / APPLE.radius);
  expect(sizes[0]).toBeLessThan(0.7);
  expect(Math.max(...sizes)).toBeGreaterThan(1.05);
  expect(sizes.at(-1)).toBeCloseTo(1, 1);
  expect(frames.at(-1)?.labels).toEqual([]);
  expect(confettiBursts(frames)).toBe(0);
});

test("making tier 10 brings twelve bursts of confetti, and clearing a pair adds a toast", async ({ page, player }) => {
  await player.pair(9);
  expect(confettiBursts(await watch(page, 120))).toBe(12);
  await expect(page.locator(".toast")).toHaveCount(0);
  await player.pair(10);
  await player.step(1);
  await expectToast(page, "Double watermelon!");
  expect(confettiBursts(await watch(page, 120))).toBe(12);
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("a toast does not peep out from behind a card", async ({ page, player }) => {
  await player.pair(10);
  await player.step(1);
  await page.keyboard.press("p");
  await expect(player.card).toBeVisible();
  await expect(page.locator(".toast")).toBeHidden();
  await page.keyboard.press("p");
  await expect(page.locator(".toast")).toBeVisible();
});

test("toasts take turns", async ({ page, player }) => {
  await page.evaluate(() => __SUIKA__.reset({ mode: "tumble" }));
  await player.pair(10);
  await player.step(1);
  await expectToast(page, "Double frog god!");
  await expectToast(page, "+1 revive coin!");
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("the area over the line pulses red only while a timer runs", async ({ page, player }) => {
  expect(paints(await watch(page, 5), "fill", DANGER_RED)).toEqual([]);
  await overfill(player);
  const glow = paints(await watch(page, 85), "fill", DANGER_RED).map(({ opacity }) => opacity);
  const peaks = glow.filter((opacity, index) => opacity > glow[index - 1] && opacity > glow[index + 1]);
  expect(peaks.length).toBeGreaterThanOrEqual(2);
  expect(Math.max(...glow)).toBeGreaterThan(0.4);
});

test("effects hold still in a pause, and play out after the end before the frames stop", async ({ page, player }) => {
  await player.pair(9);
  await player.frames(10);
  await page.keyboard.press("p");
  const [first, ...rest] = await watch(page, 10);
  expect(rest.at(-1)).toEqual(first);
  expect(await player.frames(10)).toBe(0);

  await page.keyboard.press("r");
  await player.place([10, 210, 566], [10, 210, 318], [0, 100, -100]);
  const frames = await watch(page, 200);
  await expect(player.card).toHaveAccessibleName("Game over");
  expect(confettiBursts(frames)).toBe(12);
  expect(confettiBursts(frames.slice(-1))).toBe(0);
  expect(await player.frames(10)).toBe(0);
});

test.describe("with reduced motion", () => {
  test.use({ animated: true, contextOptions: { reducedMotion: "reduce" } });

  test("nothing squashes, pops, flies or pulses, and points still show", async ({ page, player }) => {
    await player.pair(9);
    await player.place([APPLE.tier, 352, 200]);
    const frames = await watch(page, 80);
    for (const apple of apples(frames)) expect(apple.halfHeight).toBeCloseTo(APPLE.radius, 0);
    expect(new Set(frames.flatMap((frame) => frame.paints.map(({ call }) => call)))).toEqual(new Set(["stroke"]));
    expect(confettiBursts(frames)).toBe(0);
    expect(new Set(frames.flatMap((frame) => frame.labels.map(({ y }) => y))).size).toBe(1);

    await page.keyboard.press("r");
    await overfill(player);
    const glow = paints(await watch(page, 85), "fill", DANGER_RED).map(({ opacity }) => opacity);
    expect(glow.length).toBeGreaterThan(60);
    expect(glow).toEqual(glow.toSorted((a, b) => a - b));
  });

  test("no screen moves anything, and a toast still comes and goes", async ({ page, player }) => {
    const moving = () =>
      page.evaluate(() =>
        document
          .getAnimations()
          .flatMap((animation) => (animation.effect as KeyframeEffect).getKeyframes().flatMap(Object.keys))
          .filter((property) => /scale|translate|rotate|transform/.test(property)),
      );
    await player.pair(10);
    await player.step(1);
    await expect(page.locator(".toast")).toBeVisible();
    expect(await moving()).toEqual([]);
    await expectToast(page, "Double watermelon!");
    await expect(page.locator(".toast")).toHaveCount(0);
    await player.playUntil();
    expect(await moving()).toEqual([]);
    await player.card.getByRole("button", { name: "Home" }).click();
    await expect(player.button("GAME START")).toBeVisible();
    expect(await moving()).toEqual([]);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    expect(await moving()).not.toEqual([]);
  });
});
