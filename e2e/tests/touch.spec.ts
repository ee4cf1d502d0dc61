import { expect, PHONE, test } from "../support/test.ts";

test.use(PHONE);
test.beforeEach(({ player }) => player.openAndStart("tumble"));

test("pressing and dragging aims, and lifting drops", async ({ player }) => {
  await player.touch("touchStart", await player.at(100));
  expect((await player.state()).aim).toBeCloseTo(100, -0.4);
  await player.touch("touchMove", await player.at(300, 500));
  await expect.poll(async () => (await player.state()).aim).toBeCloseTo(300, -0.4);
  expect(await player.drops()).toBe(0);
  await player.touch("touchEnd");
  expect((await player.state()).balls.map((ball) => ball.x)).toEqual([expect.closeTo(300, -0.4)]);
});

test("a finger that has left the board still drops", async ({ player }) => {
  await player.touch("touchStart", await player.at(200));
  await player.touch("touchMove", { x: (await player.at(120)).x, y: 840 });
  await player.touch("touchEnd");
  expect((await player.state()).balls.map((ball) => ball.x)).toEqual([expect.closeTo(120, -0.4)]);
});

test("a zero-length tap drops one fruit where it lands", async ({ player }) => {
  await player.tap(310);
  expect((await player.state()).balls.map((ball) => ball.x)).toEqual([expect.closeTo(310, -0.4)]);
});

test("a cancelled touch drops nothing, and the next one works", async ({ player }) => {
  await player.touch("touchStart", await player.at(100));
  await player.touch("touchCancel");
  expect(await player.drops()).toBe(0);
  await player.tap(200);
  expect(await player.drops()).toBe(1);
});

test("a second finger neither aims nor drops", async ({ player }) => {
  const first = { ...(await player.at(100)), id: 0 };
  const second = { ...(await player.at(320)), id: 1 };
  await player.touch("touchStart", first);
  await player.touch("touchStart", first, second);
  await player.touch("touchEnd", second);
  expect(await player.state()).toMatchObject({ aim: expect.closeTo(100, -0.4), balls: [] });
  await player.touch("touchEnd");
  expect((await player.state()).balls.map((ball) => ball.x)).toEqual([expect.closeTo(100, -0.4)]);
});

test("a finger that lifts in a pause neither drops nor presses the card that came under it", async ({
  page,
  player,
}) => {
  await player.touch("touchStart", await player.at(100));
  await page.keyboard.press("p");
  await player.touch("touchEnd");
  await player.button("Resume").tap();
  await expect(player.card).toBeHidden();
  expect(await player.drops()).toBe(0);
});
