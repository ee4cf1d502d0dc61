import { melonforge } from "../support/binary.ts";
import { autoplay } from "../support/runs.ts";
import { expect, test } from "../support/test.ts";

test.beforeEach(({ player }) => player.open());

test("reset starts a game from any screen, in the same mode unless one is given", async ({ page, player }) => {
  expect(await page.evaluate(() => [__SUIKA__.drop(100), __SUIKA__.place(0, 100, 100)])).toEqual([false, false]);
  await page.evaluate(() => __SUIKA__.reset({ mode: "tumble" }));
  await expect(player.board).toBeVisible();
  await player.playUntil();
  await page.evaluate(() => __SUIKA__.reset());
  await expect(player.card).toBeHidden();
  expect(await player.state()).toEqual({
    mode: "tumble",
    score: 0,
    tick: 0,
    over: false,
    coins: 0,
    aim: 210,
    held: expect.any(Number),
    next: expect.any(Number),
    hash: expect.stringMatching(/^[0-9a-f]{16}$/),
    balls: [],
  });
});

test("a seed makes a game free and repeatable; with none it is the player's own", async ({ page, player }) => {
  const play = async (seed?: number | string | bigint) => {
    await page.evaluate((seed) => __SUIKA__.reset({ seed }), seed);
    await player.playUntil(40);
    return player.summary();
  };
  const seeded = await play(0);
  expect(seeded.origin).toBe("free");
  expect([await play("0"), await play(0n)]).toEqual([seeded, seeded]);
  const [first, second] = [await play(), await play()];
  expect(first.origin).toBe("owned");
  expect(first.hash).not.toBe(second.hash);
});

test("drop says whether the rules allowed it", async ({ page }) => {
  const { answers, balls } = await page.evaluate(() => {
    __SUIKA__.reset({ mode: "classic", seed: 1 });
    const answers = [__SUIKA__.drop(Number.NaN), __SUIKA__.drop(100.5), __SUIKA__.drop(200), __SUIKA__.revive()];
    __SUIKA__.step(6);
    return { answers, balls: __SUIKA__.state.balls };
  });
  expect(answers).toEqual([false, true, false, false]);
  expect(balls).toMatchObject([{ x: 100.5, angle: 0, vx: 0, vy: expect.closeTo(260, 1) }]);
});

test("after place a game has no replay, resume or best score", async ({ page, player }) => {
  await player.start();
  await page.evaluate(() => {
    __SUIKA__.place(5, 150, 632);
    __SUIKA__.place(5, 266, 632);
    __SUIKA__.step(1);
  });
  await expect(player.figure("score")).toHaveText("21");
  await expect(player.figure("best")).toHaveText("0");
  expect(await page.evaluate(() => __SUIKA__.replay())).toBeNull();
  await player.reload();
  await expect(page.locator(".mode .record b")).toHaveText(["0", "0"]);
});

test("render draws at once", async ({ page }) => {
  const opacity = await page.evaluate(() => {
    __SUIKA__.reset();
    __SUIKA__.place(10, 140, 560);
    __SUIKA__.render();
    const canvas = document.getElementById("board") as HTMLCanvasElement;
    return canvas.getContext("2d")?.getImageData(canvas.width / 3, canvas.height * 0.8, 1, 1).data[3];
  });
  expect(opacity).toBe(255);
});

test("FRUITS is the current mode's tier table", async ({ page, player }) => {
  await player.start("tumble");
  await player.button("切换到中文").click();
  const fruits = await page.evaluate(() => __SUIKA__.FRUITS);
  const parts = expect.any(Array);
  expect(fruits[3]).toEqual({ tier: 3, name: "lemon", label: "柠檬", radius: 39, points: 10, parts });
  expect(fruits.map((fruit) => fruit.label).join(" ")).toBe(
    "葡萄 樱桃 橘子 柠檬 猕猴桃 番茄 桃子 菠萝 椰子 半奶蛙 神奶蛙",
  );
});

test("a game played natively verifies in the page", async ({ page }) => {
  const { replay } = autoplay("--mode", "tumble", "--seed", "11");
  const verdict = await page.evaluate((text) => __SUIKA__.verify(text), replay);
  expect(verdict).toEqual(JSON.parse(melonforge(["verify", "-", "--json"], replay)));
});

test("a bad argument throws its cause and leaves the game alone", async ({ page, player }) => {
  await player.start();
  const before = await player.playUntil(5);
  for (const [call, cause] of [
    ['reset({ mode: "suika" })', 'no mode called "suika"'],
    ["reset({ seed: -1 })", "seed must be a whole number"],
    ["reset(7)", "takes an object"],
    ["place(11, 100, 100)", "from 0 to 10"],
    ["step(-1)", "0 or more"],
    ["verify(__SUIKA__.replay().slice(0, 20))", "truncated"],
    ['verify("M".repeat(300000))', "too large"],
    ["verify(null)", "as a string"],
  ]) {
    await expect(page.evaluate(`__SUIKA__.${call}`)).rejects.toThrow(cause);
  }
  expect(await player.state()).toEqual(before);
});
