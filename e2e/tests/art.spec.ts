import type { Page } from "@playwright/test";
import { drawings } from "../support/art.ts";
import type { Part } from "../support/console.ts";
import { openEyes, watch } from "../support/eyes.ts";
import { expect, test } from "../support/test.ts";

/** The outline of a drawing, in units of its fruit's radius. */
function silhouette(page: Page, svg: string, parts: Part[] = []) {
  return page.evaluate(
    async ({ svg, parts }) => {
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      await image.decode();
      const context = new OffscreenCanvas(240, 240).getContext("2d") as OffscreenCanvasRenderingContext2D;
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, 240, 240);
      const pixels = [...Array(240 * 240).keys()].filter((index) => data[4 * index + 3] > 127);
      const pointOf = (index: number) =>
        [(index % 240) + 0.5, Math.floor(index / 240) + 0.5].map((at) => at / 100 - 1.2);
      const points = pixels.map(pointOf);
      const axes = [0, 1].map((axis) => points.map((point) => point[axis]).sort((a, b) => a - b));
      const [x, y] = axes.map((axis) => axis.reduce((sum, at) => sum + at) / axis.length);
      const area = points.length / 100 ** 2;
      const overlapWithDisc = (x: number, y: number, radius: number) => {
        const shared = points.filter((point) => Math.hypot(point[0] - x, point[1] - y) < radius).length / 100 ** 2;
        return shared / (area + Math.PI * radius ** 2 - shared);
      };
      const isCovered = ([x, y]: number[]) => parts.some((part) => Math.hypot(x - part[0], y - part[1]) < part[2]);
      const [shared, covered] = [points, [...Array(240 * 240).keys()].map(pointOf)].map(
        (all) => all.filter(isCovered).length,
      );
      return {
        area,
        iou: shared / (points.length + covered - shared),
        spill: (covered - shared) / points.length,
        ends: axes.map((axis) => [axis[0], axis[axis.length - 1]]),
        likeItsCircle: overlapWithDisc(0, 0, 1),
        likeAnyCircle: overlapWithDisc(x, y, Math.sqrt(area / Math.PI)),
      };
    },
    { svg, parts },
  );
}

test("every drawing is of the fruit that its tier names, with eyes and a mouth to swap", async ({ page, player }) => {
  await player.open();
  for (const mode of ["classic", "tumble"] as const) {
    await page.evaluate((mode) => __SUIKA__.reset({ mode }), mode);
    const names = await page.evaluate(() => __SUIKA__.FRUITS.map(({ name }) => name));
    expect(drawings(mode).map((svg) => svg.match(/<title>(.*)<\/title>/)?.[1])).toEqual(names);
    for (const svg of drawings(mode)) expect(svg.match(/<g id="(eyes|mouth)">/g)).toHaveLength(2);
  }
});

test("classic fruit fills its circle, and no stem is cut off", async ({ page }) => {
  for (const [tier, svg] of drawings("classic").entries()) {
    const { likeItsCircle, ends } = await silhouette(page, svg);
    expect(likeItsCircle, `tier ${tier}`).toBeGreaterThan(0.87);
    expect(Math.max(...ends.flat().map(Math.abs)), `tier ${tier}`).toBeLessThan(1.19);
  }
});

test("tumble fruit is centred, two radii long, not round, compact, and grows with its tier", async ({
  page,
  player,
}) => {
  await player.open();
  const radii = await page.evaluate(() => __SUIKA__.FRUITS.map(({ radius }) => radius));
  let smaller = 0;
  for (const [tier, svg] of drawings("tumble").entries()) {
    const { area, ends, likeAnyCircle } = await silhouette(page, svg);
    for (const [low, high] of ends) expect(low + high, `tier ${tier}`).toBeCloseTo(0, 1);
    expect(Math.max(...ends.map(([low, high]) => high - low)), `tier ${tier}`).toBeCloseTo(2, 1);
    expect(likeAnyCircle, `tier ${tier}`).toBeLessThan(0.87);
    expect(likeAnyCircle, `tier ${tier}`).toBeGreaterThan(0.7);
    expect(area * radii[tier] ** 2, `tier ${tier}`).toBeGreaterThan(1.1 * smaller);
    smaller = area * radii[tier] ** 2;
  }
});

test("tumble fruit collides by the outline of the drawing that the board shows", async ({ page, player }) => {
  await player.openAndStart("tumble");
  const fruits = await page.evaluate(() => __SUIKA__.FRUITS);
  for (const [tier, svg] of drawings("tumble").entries()) {
    const { iou, spill } = await silhouette(page, svg, fruits[tier].parts);
    expect(iou, `tier ${tier}`).toBeGreaterThan(0.96);
    expect(spill, `tier ${tier}`).toBeLessThan(0.012);
  }
});

test("the bundled fonts load, and their licences come with them", async ({ page, player, request }) => {
  await player.open();
  const loaded = () => page.evaluate(() => [...document.fonts].map((font) => `${font.family} ${font.status}`));
  await expect.poll(loaded).toEqual(["Fredoka loaded", "Jua loaded"]);
  expect(await (await request.get("/licences.txt")).text()).toMatch(/Fredoka.*JUA.*Open Font License/s);
});

test("bitmaps are made again for a new size or a restored canvas, and not for a wider window", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openEyes(page);
  await player.openAndStart();
  const heldBitmap = async () => (await watch(page, 2))[1].sprites[0].bitmap;
  const resize = async (width: number, height: number) => {
    await page.evaluate(() => addEventListener("resize", () => document.body.classList.add(`at-${innerWidth}`)));
    await page.setViewportSize({ width, height });
    await expect(page.locator("body")).toContainClass(`at-${width}`);
  };
  const first = await heldBitmap();
  await resize(1400, 800);
  expect(await heldBitmap()).toBe(first);
  await resize(1300, 700);
  const smaller = await heldBitmap();
  expect(smaller).not.toBe(first);
  await player.board.dispatchEvent("contextrestored");
  expect(await heldBitmap()).not.toBe(smaller);
});

test("when pictures fail to load, fruit is plain and the game plays", async ({ page, player }) => {
  await page.addInitScript(() => {
    window.encodeURIComponent = () => "damaged";
  });
  await openEyes(page);
  await player.openAndStart();
  await player.place([5, 100, 632]);
  const [frame] = await watch(page, 1);
  expect(frame.sprites).toEqual([]);
  expect(frame.paints).toContainEqual(expect.objectContaining({ call: "fill", colour: "#ea3a3c" }));
  await expect(page.locator(".strip .fruit").first()).toHaveCSS("background-color", "rgb(211, 26, 72)");
  expect((await player.playUntil()).score).toBeGreaterThan(100);
  await player.frames(5);
  await expect(player.card).toHaveAccessibleName("Game over");
});
