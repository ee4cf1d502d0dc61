// Framing and cutting out photos in the studio. The gestures' own logic is tested in `play`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { crc32 } from "node:zlib";
import { melonforge } from "../support/binary.ts";
import { Finger } from "../support/hands.ts";
import {
  BLUE,
  contentOf,
  GINGER,
  loopAround,
  type Pet,
  PhotoScreen,
  type Place,
  type Scene,
  snapshot,
} from "../support/photos.ts";
import type { Player } from "../support/player.ts";
import { RELEASED } from "../support/released.ts";
import { buildPack, figures, upload } from "../support/skins.ts";
import { storage } from "../support/storage.ts";
import { Studio } from "../support/studio.ts";
import { expect, PHONE, test } from "../support/test.ts";

const PAIR = { pets: [GINGER, BLUE] };

/** Picks that many photos, and waits at the first step of the guided pass. */
async function guided(player: Player, count: number, scene: Scene = PAIR): Promise<[Studio, PhotoScreen]> {
  const { buffer } = await snapshot(player.page, "pet", scene);
  const [studio, photo] = [await Studio.open(player), new PhotoScreen(player)];
  await studio.pick(Array.from({ length: count }, (_, index) => upload(`pet ${index + 1}.jpg`, buffer)));
  await photo.settled();
  return [studio, photo];
}

const shareOf = (photo: PhotoScreen, pet = GINGER) =>
  expect.poll(async () => (await contentOf(photo.sprite, pet)).share, { timeout: 20_000 });

async function circleOf(photo: PhotoScreen, place = 0): Promise<{ x: number; y: number; height: number }> {
  const { start, end } = (await photo.recipes())[place].crop ?? { start: [0, 0], end: [0, 0] };
  return { x: (start[0] + end[0]) / 2, y: (start[1] + end[1]) / 2, height: end[1] - start[1] };
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the guided pass takes a loop, a pinched circle and a photo as it is", async ({ page, player }) => {
    const [studio, photo] = await guided(player, 3);
    await expect(photo.title).toHaveText("Photo 1 of 3");
    await expect(photo.help).toContainText("close around the subject");
    await photo.touch(loopAround(GINGER));
    // At once, which Chrome would take to be stopping a fling.
    await photo.tool("Erase").tap();
    await expect(photo.tool("Erase")).toBeChecked();
    await shareOf(photo).toBeGreaterThan(0.97);
    expect((await contentOf(photo.sprite, GINGER)).aspect).toBeGreaterThan(1.4);
    await photo.tool("Loop").tap();
    await expect(photo.help).toContainText("Use Keep to add parts");
    await player.button("Undo").tap();
    await expect(photo.help).toContainText("close around the subject");
    await player.button("Redo").tap();
    await player.button("Next").tap();

    await expect(photo.title).toHaveText("Photo 2 of 3");
    await photo.settled();
    await photo.tool("Circle").tap();
    const pinch = ([x, y]: Place, gaps: number[]) =>
      photo.touch(...[-1, 1].map((way) => gaps.map((gap): Place => [x + way * gap, y])));
    await pinch([0.5, 0.5], [0.3, 0.25, 0.18]);
    await expect.poll(async () => (await circleOf(photo, 1)).height).toBeGreaterThan(0);
    const { x, y } = await circleOf(photo, 1);
    await photo.touch([[x, y], [0.6, 0.5], BLUE.at]);
    await pinch(BLUE.at, [0.2, 0.15, 0.08]);
    await shareOf(photo, BLUE).toBeGreaterThan(0.97);
    expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
    await player.button("Next").tap();

    await expect(photo.title).toHaveText("Photo 3 of 3");
    await player.button("Use as is").tap();
    await studio.done(3);
    const circles = await studio.tiles.evaluateAll((all) => all.map((it) => it.querySelectorAll("circle").length));
    expect(circles.map((count) => count > 1)).toEqual([true, false, false]);
    for (const name of ["Download my game", "Play"]) await expect(player.button(name)).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".editor")).not.toContainText("%");

    // The photo that was left is a circle, and gets an outline only from a loop.
    const shape = (name: string) => page.locator(".inspector").getByRole("radio", { name });
    await expect(shape("Circle")).toBeChecked();
    await expect(studio.facts).toHaveText(/^This circle is a guess/);
    await expect(page.getByRole("slider", { name: "Tolerance" })).toBeHidden();
    for (const place of [2, 1]) {
      await studio.tiles.nth(place).tap();
      await shape("Outline").tap();
      await expect(photo.title).toHaveText(`pet ${place + 1}`);
      await expect(photo.tool("Loop")).toBeChecked();
      await player.button("Close").tap();
      await expect(shape("Circle")).toBeChecked();
    }
  });

  test("the pass keeps its count and its layout from the smallest picture to the largest", async ({ page, player }) => {
    const [studio, photo] = [await Studio.open(player), new PhotoScreen(player)];
    await studio.pick([await snapshot(page, "0 pet"), ...figures(10)]);
    await photo.settled();
    const [stage, caption] = [await photo.stage.boundingBox(), page.locator(".true-size figcaption")];
    await expect(caption).toHaveText("Size in the game");
    const closeUp = page.locator(".close-up img");
    await expect(closeUp).toBeVisible();
    expect(await closeUp.evaluate((image: HTMLImageElement) => image.naturalWidth / image.width)).toBeGreaterThan(2);
    for (let step = 1; step < 11; step++) {
      await expect(photo.title).toHaveText(`Photo ${step} of 11`);
      await player.button("Use as is").press("Enter");
    }
    await expect(photo.title).toHaveText("Photo 11 of 11");
    await photo.settled();
    await expect(caption).toHaveText("Larger in the game");
    expect(await photo.stage.boundingBox()).toEqual(stage);
  });

  test("two fingers zoom in and draw nothing, and a loop then lands where it is seen", async ({ player }) => {
    const [, photo] = await guided(player, 1);
    const [x, y] = BLUE.at;
    await photo.touch(...[-1, 1].map((way) => [0.1, 0.15, 0.2].map((gap): Place => [x + way * gap, y])));
    await expect(player.button("Use as is")).toBeVisible();
    await photo.touch(loopAround({ ...BLUE, radii: [0.2, 0.5] }));
    await shareOf(photo, BLUE).toBeGreaterThan(0.97);
    const across = (await photo.recipes())[0].around.map(([x]) => x);
    expect(Math.max(...across) - Math.min(...across)).toBeCloseTo(0.25, 1);
  });

  test("a second tap skips no photo, a reload keeps the step, and Back leaves with the work kept", async ({
    page,
    player,
  }) => {
    const [[studio, photo], finger] = [await guided(player, 3), new Finger(page)];
    // The screen comes unasked, so at first it takes no press.
    await player.button("Use as is").tap({ trial: true });
    await finger.press(player.button("Use as is"));
    await expect(photo.title).toHaveText("Photo 2 of 3");
    await finger.again();
    await photo.settled();
    await photo.touch(loopAround(BLUE));
    await shareOf(photo, BLUE).toBeGreaterThan(0.97);
    await expect.poll(async () => (await photo.recipes())[1].around.length).toBeGreaterThan(3);
    await player.reload();
    await expect(photo.title).toHaveText("Photo 2 of 3");
    await shareOf(photo, BLUE).toBeGreaterThan(0.97);
    await page.goBack();
    await studio.done(3);
    expect((await photo.recipes()).map(({ around }) => around.length > 0)).toEqual([false, true, false]);
  });
});

test("a mouse loops, erases and keeps, and Undo and Redo go through all of it", async ({ page, player }) => {
  const toy: Pet = { at: [0.5, 0.5], radii: [0.07, 0.1], hue: 320 };
  const [studio, photo] = await guided(player, 1, { pets: [GINGER, toy] });
  await expect(photo.title).toHaveText("pet 1");
  await expect(player.button("Finish now")).toBeHidden();
  await player.button("Use as is").click();
  await player.button("Adjust").click();
  await photo.settled();
  await photo.drag(loopAround({ ...GINGER, at: [0.35, 0.5], radii: [0.22, 0.15] }));
  await shareOf(photo).toBeGreaterThan(0.6);
  await shareOf(photo, toy).toBeGreaterThan(0.05);
  await photo.tool("Erase").check();
  await photo.drag([toy.at]);
  await shareOf(photo, toy).toBeLessThan(0.01);
  await photo.tool("Keep").check();
  await photo.drag([toy.at, [0.53, 0.5]]);
  await shareOf(photo, toy).toBeGreaterThan(0.05);
  await player.button("Rotate").click();
  await expect.poll(async () => (await contentOf(photo.sprite, GINGER)).aspect).toBeLessThan(0.7);
  const finished = await photo.sprite.getAttribute("src");
  await player.button("Done").click();
  await player.button("Remove this picture").click();

  const strokes = async () => (await photo.recipes())[0]?.strokes.length;
  for (const count of [2, 2, 1, 0]) {
    await page.keyboard.press("Control+z");
    await expect.poll(strokes).toBe(count);
  }
  for (const _step of ["erase", "keep", "rotate"]) await player.button("Redo").click();
  await studio.done(1);
  await expect(studio.tiles.locator("img")).toHaveAttribute("src", finished ?? "");
});

test("the wheel zooms, the right button moves the photo, and a loop lands where it is seen", async ({
  page,
  player,
}) => {
  const [, photo] = await guided(player, 1);
  const [from, to] = await photo.onScreen([BLUE.at, [0.6, 0.5]]);
  await page.mouse.move(from.x, from.y);
  // Together these double its size.
  for (let notch = 0; notch < 4; notch++) await page.mouse.wheel(0, -150);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(to.x, to.y);
  await page.mouse.up({ button: "right" });
  await expect(player.button("Use as is")).toBeVisible();
  await photo.drag(loopAround({ ...BLUE, at: [0.6, 0.5], radii: [0.2, 0.35] }));
  await expect.poll(async () => (await photo.recipes())[0].around.length).toBeGreaterThan(3);
  const across = (await photo.recipes())[0].around.map(([x]) => x);
  const [left, right] = [Math.min(...across), Math.max(...across)];
  expect(right - left).toBeCloseTo(0.25, 1);
  expect((left + right) / 2).toBeCloseTo(BLUE.at[0], 1);
});

test("the keyboard alone draws a loop and places a circle", async ({ page, player }) => {
  const middle: Pet = { ...GINGER, at: [0.5, 0.5], radii: [0.15, 0.15] };
  const [, photo] = await guided(player, 1, { pets: [middle] });
  const press = async (key: string, times = 1) => {
    for (let time = 0; time < times; time++) await page.keyboard.press(key);
  };
  await photo.stage.focus();
  await press("Shift+ArrowLeft", 2);
  await press("Shift+ArrowUp", 2);
  await press("Space");
  for (const way of ["Right", "Down", "Left"]) await press(`Shift+Arrow${way}`, 4);
  await press("Space");
  await shareOf(photo).toBeGreaterThan(0.97);
  await photo.tool("Circle").press("Space");
  await photo.stage.press("-");
  await expect.poll(async () => (await circleOf(photo)).height).toBeGreaterThan(0);
  const before = await circleOf(photo);
  await press("ArrowRight", 3);
  await press("+", 2);
  await expect.poll(async () => (await circleOf(photo)).height).toBeGreaterThan(before.height);
  expect((await circleOf(photo)).x).toBeGreaterThan(before.x);
});

test("one photo gives two faces, and the newer of two quick loops is the one that counts", async ({ player }) => {
  const [studio, photo] = await guided(player, 1);
  await photo.drag(loopAround(BLUE));
  await photo.drag(loopAround(GINGER));
  await shareOf(photo).toBeGreaterThan(0.97);
  await player.button("Another face").click();
  await expect(photo.title).toHaveText("Photo 2 of 2");
  await photo.settled();
  await photo.drag(loopAround(BLUE));
  await player.button("Done").click();
  await studio.done(2);
  const sprites = studio.tiles.locator("img");
  expect((await contentOf(sprites.first(), GINGER)).share).toBeGreaterThan(0.97);
  expect((await contentOf(sprites.last(), BLUE)).share).toBeGreaterThan(0.97);
  // Each has a file of its own.
  await studio.tiles.first().click();
  await player.button("Remove this picture").click();
  await studio.done(1);
  await player.reload();
  await player.button("Adjust").click();
  await photo.settled();
  await expect(studio.problems).toHaveCount(0);
});

test("a loop around nothing is named, and the picture stays as it was", async ({ player }) => {
  const [studio, photo] = await guided(player, 1);
  const before = await photo.sprite.getAttribute("src");
  await photo.drag([0.1, 0.4, 0.8].map((along) => [along, along]));
  await expect(studio.problems).toHaveText([/nothing in that loop on pet 1.jpg/]);
  await expect(photo.sprite).toHaveAttribute("src", before ?? "");
  // The loop is stored as it is drawn, and taking it back is stored a moment after it is shown.
  await expect.poll(async () => (await photo.recipes())[0].around).toEqual([]);
});

test("a photo's screen follows another tab, and closes when that removes the photo", async ({ player }) => {
  const [studio, photo] = await guided(player, 2);
  await player.button("Finish now").click();
  await studio.done(2);
  await player.button("Adjust").click();
  const other = await player.newTab();
  await (await new Studio(other).enter()).row("My skin").getByRole("button", { name: "Edit" }).click();
  for (const name of ["Adjust", "Rotate", "Done"]) await other.button(name).click();
  await expect.poll(async () => (await photo.recipes())[0].turns).toBe(1);
  await other.button("Remove this picture").click();
  await expect(photo.stage).toBeHidden();
  await studio.done(1);
});

test("a PNG and a WebP are turned upright by their EXIF tags, once", async ({ page, player }) => {
  const exif = Buffer.from("4d4d002a00000008000101120003000000010006000000000000", "hex");
  const number = (value: number, write: "writeUInt32BE" | "writeUInt32LE") => {
    const bytes = Buffer.alloc(4);
    bytes[write](value);
    return bytes;
  };
  const png = (await snapshot(page, "a", { type: "png" })).buffer;
  const tagged = Buffer.concat([Buffer.from("eXIf"), exif]);
  const chunk = [number(exif.length, "writeUInt32BE"), tagged, number(crc32(tagged), "writeUInt32BE")];
  const plain = (await snapshot(page, "b", { type: "webp" })).buffer;
  const webp = Buffer.concat([plain, Buffer.from("EXIF"), number(exif.length, "writeUInt32LE"), exif]);
  expect(webp.toString("latin1", 12, 16)).toBe("VP8X");
  webp[20] |= 8;
  webp.writeUInt32LE(webp.length - 8, 4);

  const [studio, photo] = [await Studio.open(player), new PhotoScreen(player)];
  await studio.pick([
    upload("a.png", Buffer.concat([png.subarray(0, 33), ...chunk, png.subarray(33)])),
    upload("b.webp", webp),
  ]);
  photo.aspect = 3 / 4;
  for (const button of ["Next", "Done"]) {
    await photo.settled();
    await photo.drag(loopAround(GINGER).map(([x, y]) => [1 - y, x]));
    await shareOf(photo).toBeGreaterThan(0.97);
    expect((await contentOf(photo.sprite, GINGER)).aspect).toBeLessThan(0.7);
    await player.button(button).click();
  }
});

test("a skin that came with the page is copied as it is, and the copy can be edited", async ({ player }, {
  outputDir,
}) => {
  const pack = buildPack(`${outputDir}/pets`, 2);
  melonforge(["export", `${outputDir}/game.html`, "--skin", `${outputDir}/pets`]);
  const studio = await Studio.open(player, pathToFileURL(`${outputDir}/game.html`).href);
  await player.button("Edit a copy").click();
  await studio.done(2);
  await player.page.getByRole("radio", { name: "Circle" }).check();
  await studio.done(2);
  const { tiers } = await studio.exported(`${outputDir}/copy.json`);
  expect([tiers[0].parts.length, tiers[1].parts]).toEqual([1, pack.tiers[1].parts]);
  await player.button("All skins").click();
  await expect(player.page.locator(".shelf li")).toHaveCount(3);
});

test("a replay keeps the pictures that it was played with after its skin is edited", async ({ page, player }) => {
  const studio = await Studio.open(player);
  await studio.pick(figures(1));
  await studio.done(1);
  const star = await studio.tiles.locator("img").getAttribute("src");
  await player.button("Play").click();
  await player.playUntil();
  await expect.poll(async () => (await studio.records()).join()).toContain("played-pack/");
  await player.card.getByRole("button", { name: "Home" }).click();
  await studio.enter();
  await page.getByRole("radio", { name: "Circle" }).check();
  await expect(studio.tiles.locator("img")).not.toHaveAttribute("src", star ?? "");
  await studio.done(1);

  await player.button("Close").click();
  await player.button("Replays").click();
  await player.card.locator("li button").first().click();
  await expect(page.getByRole("slider", { name: "Position" })).toBeVisible();
  await expect(player.shown(`img[src="${star}"]`).first()).toBeVisible();
});

test("a draft from 1.0.0 looks as it did until it is changed", async ({ page, player }) => {
  const { database } = JSON.parse(readFileSync(join(RELEASED, "1.0.0/browser.json"), "utf8"));
  const key = Object.keys(database).find((key) => key.startsWith("draft/")) ?? "";
  const { image } = JSON.parse(database[key]).data.pictures[0].fitted;
  await player.open({ realTime: true });
  await storage(page, { local: {}, database });
  await player.reload();
  const [studio, photo] = [await new Studio(player).enter(), new PhotoScreen(player)];
  await studio.row("My skin").getByRole("button", { name: "Edit" }).click();
  await player.button("Adjust").click();
  await photo.settled();
  await expect(photo.sprite).toHaveAttribute("src", image);
  expect((await player.records())[key]).toBe(database[key]);
  await player.button("Rotate").click();
  await expect(photo.sprite).not.toHaveAttribute("src", image);
  await player.button("Undo").click();
  await expect(photo.sprite).toHaveAttribute("src", image);
});
