// Playing with a skin that comes with the page.

import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { melonforge, serve } from "../support/binary.ts";
import { openEyes, watch } from "../support/eyes.ts";
import type { Player } from "../support/player.ts";
import { buildPack, figures, type Pack, photograph, rounded } from "../support/skins.ts";
import { Studio } from "../support/studio.ts";
import { test as base, expect } from "../support/test.ts";

type Offer = (count: number, change?: (pack: Pack) => void) => Promise<{ url: string; pack: Pack }>;

const test = base.extend<{ offer: Offer }>({
  offer: async ({ page }, use, { outputDir }) => {
    const stops: (() => void)[] = [];
    await openEyes(page);
    await use(async (count, change) => {
      const pack = buildPack(`${outputDir}/pack`, count, change);
      const server = await serve("--skin", `${outputDir}/pack`);
      stops.push(server.stop);
      return { url: server.url, pack };
    });
    for (const stop of stops) stop();
  },
});

/** What stands for a fruit of tier 0 that has been put on the board. */
async function lookOfTier0(page: Page): Promise<string> {
  const [{ sprites, paints }] = await watch(page, 1);
  const isThere = ({ x, y }: { x: number; y: number }) => Math.abs(x - 100) < 30 && y > 600;
  const name = sprites.find(isThere)?.name;
  if (name) return name.startsWith("data:") ? "blur" : name.startsWith("http") ? "sprite" : name;
  return `plain ${paints.filter(isThere)[1]?.colour}`;
}

async function startWithTier0(player: Player, url: string): Promise<void> {
  await player.open({ url });
  await player.start();
  await player.place([0, 100, 670]);
}

/** Makes the first `count` requests for sprites bring garbage. Gives the number of requests so far. */
async function spoilSprites(page: Page, count: number): Promise<() => number> {
  let requests = 0;
  await page.route("**/sprite.*", (route) => (++requests > count ? route.continue() : route.fulfill({ body: "no" })));
  return () => requests;
}

/** Cuts every long wait short, and lists it in `waits`. */
async function hurryWaits(page: Page): Promise<void> {
  await page.addInitScript(() => {
    // The service worker has a wait of its own.
    Reflect.deleteProperty(Navigator.prototype, "serviceWorker");
    const [real, waits] = [setTimeout, [] as number[]];
    // These are the time limits of the request for the player's cookie, the wait before prefetching, and the music's.
    const isLong = (ms: number) => ms >= 100 && ![2000, 15_000, 5000, 700, 150].includes(ms);
    const hurried = (handler: () => void, ms = 0) => real(handler, isLong(ms) && waits.push(ms) ? 0 : ms);
    Object.assign(window, { setTimeout: hurried, waits });
  });
}

test("a skin plays in either mode, by its own shapes, and built-in fruit fills the rest", async ({
  page,
  player,
  offer,
}) => {
  const { url, pack } = await offer(2);
  await startWithTier0(player, url);
  await expect.poll(() => lookOfTier0(page)).toBe("sprite");
  for (const [mode, third] of [
    ["classic", "grape"],
    ["tumble", "orange"],
  ] as const) {
    await page.evaluate((mode) => __SUIKA__.reset({ mode, seed: 1 }), mode);
    const fruits = await page.evaluate(() => __SUIKA__.FRUITS);
    expect(fruits.slice(0, 3).map(({ label }) => label)).toEqual(["three", "four", third]);
    expect(fruits[1].parts).toEqual(rounded(pack.tiers[1].parts));
    expect(fruits[2].parts.length > 1).toBe(mode === "tumble");
    await player.playUntil(100);
    const verified = melonforge(["verify", "-", "--json"], (await page.evaluate(() => __SUIKA__.replay())) ?? "");
    expect(JSON.parse(verified).hash).toBe((await player.state()).hash);
  }
});

test("a sprite is drawn 2 / 0.92 radii wide", async ({ page, player, offer }) => {
  await startWithTier0(player, (await offer(1)).url);
  await expect.poll(() => lookOfTier0(page)).toBe("sprite");
  const widths = await page.evaluate(() => {
    const widths: number[] = [];
    CanvasRenderingContext2D.prototype.drawImage = (...values: unknown[]) => void widths.push(values[3] as number);
    __SUIKA__.render();
    return widths;
  });
  expect(widths.at(-1)).toBeCloseTo(2 / 0.92);
});

test("names are text wherever they are shown", async ({ page, player, offer }) => {
  const name = `</script><img src=x>"猫`;
  const { url } = await offer(11, (pack) => {
    for (const named of [pack, pack.tiers[0], pack.tiers[10]]) named.name = name;
  });
  await player.open({ url });
  await expect(player.button(`Skin: ${name}`)).toBeVisible();
  await player.start();
  await player.place([10, 210, 560], [10, 210, 500]);
  await player.step(2);
  await expect(page.locator(".toast")).toHaveText(`Double ${name}!`);
  await expect(page.locator(".strip li").first()).toHaveAccessibleName(name);
});

test("the blur stands in until a sprite that failed is fetched again", async ({ page, player, offer }) => {
  const { url } = await offer(1);
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  const requests = await spoilSprites(page, 2);
  await page.route("**/sprite.*", async (route) => held.then(() => route.fallback()));
  await startWithTier0(player, url);
  await expect.poll(() => lookOfTier0(page)).toBe("blur");
  await expect(page.locator(".strip img").first()).toHaveAttribute("src", /^data:/);
  release();
  await expect.poll(() => lookOfTier0(page)).toBe("sprite");
  await expect(page.locator(".strip img").first()).toHaveAttribute("src", /sprite/);
  expect(requests()).toBe(3);
});

test("after three retries with back-off and no blur, the fruit is plain and play goes on", async ({
  page,
  player,
  offer,
}) => {
  const { url } = await offer(1, (pack) => Object.assign(pack.tiers[0], { blur: undefined, colors: ["#123456"] }));
  const requests = await spoilSprites(page, Number.POSITIVE_INFINITY);
  await hurryWaits(page);
  await startWithTier0(player, url);
  await expect.poll(requests).toBe(4);
  expect(await lookOfTier0(page)).toBe("plain #123456");
  await expect(page.locator(".strip .fruit").first()).toHaveCSS("background-color", "rgb(18, 52, 86)");
  expect((await player.playUntil(100)).score).toBeGreaterThanOrEqual(100);
  expect([requests(), await page.evaluate("waits")]).toEqual([4, [500, 1500, 4500]]);
});

for (const [width, look] of [
  [4096, "sprite"],
  [4097, "blur"],
] as const) {
  test(`a picture of ${width} px is drawn as its ${look}`, async ({ page, player, offer }) => {
    const { url } = await offer(1);
    const { buffer: body } = await photograph(page, figures(1)[0], width, 64);
    await page.route("**/sprite.*", (route) => route.fulfill({ body, contentType: "image/jpeg" }));
    await hurryWaits(page);
    await startWithTier0(player, url);
    await expect.poll(() => page.evaluate("waits")).toEqual(look === "blur" ? [500, 1500, 4500] : []);
    await expect.poll(() => lookOfTier0(page)).toBe(look);
  });
}

test("a server's other skins are on the shelf, and the choice is kept", async ({ page, player }, { outputDir }) => {
  for (const name of ["First", "Second"]) buildPack(`${outputDir}/${name}`, 1, (pack) => Object.assign(pack, { name }));
  const server = await serve("--skin", `${outputDir}/First`, "--skin", `${outputDir}/Second`);
  try {
    const studio = await Studio.open(player, server.url);
    await expect(studio.row("First").getByText("In use")).toBeVisible();
    for (const [choice, button] of [
      ["Second", "Skin: Second"],
      ["Built-in fruit", "Play with your own pictures"],
    ]) {
      await studio.row(choice).getByRole("button", { name: "Play" }).click();
      await player.button("Home").click();
      await player.reload();
      await expect(page.locator(".to-studio")).toHaveText(button);
      await studio.enter();
    }
  } finally {
    server.stop();
  }
});

test("a game comes back with its skin, or in plain colours once its page lacks it", async ({ page, player }, {
  outputDir,
}) => {
  buildPack(`${outputDir}/pack`, 11);
  const [skinned, bare] = [["--skin", `${outputDir}/pack`], []].map((options, index) => {
    melonforge(["export", `${outputDir}/${index}.html`, ...options]);
    return pathToFileURL(`${outputDir}/${index}.html`).href;
  });
  await openEyes(page);
  // A choice made in another page from the same disk must not hide this one's skin.
  await (await Studio.open(player, bare)).row("Built-in fruit").getByRole("button").click();
  await player.button("Home").click();
  await player.open({ url: skinned });
  await player.start();
  await player.playUntil(3);
  const { hash, balls } = await player.state();
  for (const sprites of [balls.length + 1, 0]) {
    if (sprites === 0) melonforge(["export", `${outputDir}/0.html`]);
    await player.open({ url: skinned });
    expect((await player.state()).hash).toBe(hash);
    await expect.poll(async () => (await watch(page, 1))[0].sprites.length).toBe(sprites);
  }
  expect((await watch(page, 1))[0].paints.length).toBeGreaterThan(4 * balls.length);
});
