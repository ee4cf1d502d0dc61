import { expect, test } from "../support/test.ts";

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
