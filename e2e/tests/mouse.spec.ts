import { expect, test } from "../support/test.ts";

test.beforeEach(({ player }) => player.openAndStart());

test("the click that starts a game drops nothing", async ({ player }) => {
  expect(await player.drops()).toBe(0);
});

test("moving aims and pressing drops", async ({ page, player }) => {
  const point = await player.at(120);
  await page.mouse.move(point.x, point.y);
  expect((await player.state()).aim).toBeCloseTo(120, -0.4);
  expect(await player.drops()).toBe(0);
  await page.mouse.down();
  const [ball] = (await player.state()).balls;
  expect(ball.x).toBeCloseTo(120, -0.4);
  expect(ball.y).toBe(74);
  await player.step(40);
  await page.mouse.up();
  expect(await player.drops()).toBe(1);
});

test("the aim stops at the walls", async ({ page, player }) => {
  await page.mouse.move(2, 400);
  await page.mouse.down();
  const [ball] = (await player.state()).balls;
  expect(ball.x).toBe(10 + [17, 23, 31, 39, 48][ball.tier]);
});

test("a click in the cooldown or with another button drops nothing", async ({ page, player }) => {
  await player.click(100);
  await player.step(29);
  await player.click(300);
  await player.step(1);
  await page.mouse.down({ button: "middle" });
  await page.mouse.up({ button: "middle" });
  expect(await player.drops()).toBe(1);
  await player.click(300);
  expect(await player.drops()).toBe(2);
});
