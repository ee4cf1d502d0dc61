import { pathToFileURL } from "node:url";
import { melonforge } from "../support/binary.ts";
import type { Mode } from "../support/console.ts";
import type { Player } from "../support/player.ts";
import { expect, PHONE, test } from "../support/test.ts";

async function dropUntilOver(player: Player, input: "click" | "tap") {
  const { page } = player;
  const [left, right] = [await player.at(30), await player.at(390)];
  for (let drop = 0, over = false; !over; drop++) {
    const x = left.x + (((drop * 97) % 360) / 360) * (right.x - left.x);
    await (input === "tap" ? page.touchscreen.tap(x, left.y) : page.mouse.click(x, left.y));
    over = await page.evaluate(async () => {
      await showFrames(2, 5);
      __SUIKA__.step(12);
      return __SUIKA__.state.over;
    });
  }
}

/** Plays to the end with real input, then checks the card and the command line's verdict. */
async function playThrough(player: Player, mode: Mode, input: "click" | "tap") {
  await player.start(mode);
  await dropUntilOver(player, input);
  const { score, hash, tick } = await player.state();
  await expect(player.card).toHaveAccessibleName("Game over");
  await expect(player.card.locator(".final-score")).toHaveText(`Score ${score}`);
  await expect(player.card).toContainText("New best!");
  await expect(player.button("Pause")).toBeHidden();

  const replay = await player.page.evaluate(() => __SUIKA__.replay() ?? "");
  const verdict = JSON.parse(melonforge(["verify", "-", "--json"], replay));
  expect(verdict).toMatchObject({ mode, score, hash, ticks: tick, over: true, origin: "owned" });
  expect(await player.summary()).toEqual(verdict);

  await player.button("Play again")[input]();
  await expect(player.figure("best")).toHaveText(String(score));
  await expect(player.button("Pause")).toBeVisible();
  await player[input](200);
  expect(await player.state()).toMatchObject({ mode, score: 0, over: false, balls: [{ y: 74 }] });
}

for (const [device, options, input] of [
  ["desktop", {}, "click"],
  ["phone", PHONE, "tap"],
] as const) {
  test.describe(`on a ${device}`, () => {
    test.use(options);
    for (const mode of ["classic", "tumble"] as const) {
      test(`${mode} plays to its end, and the command line gets the same score and hash`, async ({ player }) => {
        await player.open();
        await playThrough(player, mode, input);
      });
    }

    test("the exported file plays from disk with no network", async ({ context, page, player }, info) => {
      const file = info.outputPath("game.html");
      melonforge(["export", file]);
      await context.setOffline(true);
      const requests: string[] = [];
      page.on("request", (request) => requests.push(request.url()));
      await player.open({ url: pathToFileURL(file).href });
      await playThrough(player, input === "tap" ? "tumble" : "classic", input);
      expect(requests.filter((url) => !/^(data|blob):/.test(url))).toEqual([pathToFileURL(file).href]);
    });
  });
}

test.describe("with animations", () => {
  test.use({ animated: true });

  test("on the browser's own clock a fruit falls to the floor", async ({ player }) => {
    await player.open({ realTime: true });
    await player.start();
    await player.click(210);
    await expect.poll(async () => (await player.state()).balls[0].y).toBeGreaterThan(640);
  });

  test("the page does not freeze at game over", async ({ player }) => {
    await player.open({ realTime: true });
    await player.start();
    // The loss comes inside a real frame.
    await player.page.evaluate(() => __SUIKA__.place(0, 210, -100));
    await player.button("Play again").click();
    await expect.poll(async () => (await player.state()).tick).toBeGreaterThan(30);
  });
});

test("the next fruit that is shown is the one after the held one", async ({ page, player }) => {
  await player.openAndStart();
  const fruits = await page.evaluate(() => __SUIKA__.FRUITS);
  const shown = await player.figure("next").textContent();
  await player.click(60);
  await player.step(30);
  await player.click(360);
  expect(fruits[(await player.state()).balls[1].tier].name).toBe(shown);
});

test("Home asks first in mid-game, then clears the board", async ({ player }) => {
  await player.openAndStart("tumble");
  await player.button("Home").click();
  await player.start("tumble");
  const before = await player.playUntil(5);
  await player.button("Home").click();
  await player.frames(10);
  await player.button("Keep playing").click();
  expect((await player.state()).hash).toBe(before.hash);
  await player.button("Home").click();
  await player.button("Leave").click();
  await player.reload();
  await expect(player.page.getByRole("radio", { name: "Tumble" })).toBeChecked();
  expect((await player.state()).balls).toEqual([]);
});

test.describe("losing tumble with a coin", () => {
  test.beforeEach(async ({ player }) => {
    await player.openAndStart("tumble");
    await expect(player.figure("coins")).toBeHidden();
    await player.place([10, 210, 566], [10, 210, 400]);
    await player.step(1);
    await player.place([10, 210, 566], [9, 210, 350], [8, 210, 170]);
    await player.step(200);
    await expect(player.figure("coins")).toHaveText("1");
    await expect(player.card).toHaveAccessibleName("One more chance?");
  });

  test("Revive spends it and play goes on", async ({ player }) => {
    await player.button("Revive").click();
    await expect(player.card).toBeHidden();
    expect(await player.state()).toMatchObject({
      over: false,
      coins: 0,
      score: 500,
      balls: [{ tier: 10 }, { tier: 9 }],
    });
    await player.click(50);
    expect((await player.state()).balls).toHaveLength(3);
  });

  test("effects finish under the offer, and then nothing is drawn", async ({ player }) => {
    expect(await player.frames(200)).toBeGreaterThan(5);
    expect(await player.frames(10)).toBe(0);
  });

  test("End game declines it for good", async ({ page, player }) => {
    await player.button("End game").click();
    await expect(player.card).toHaveAccessibleName("Game over");
    expect(await page.evaluate(() => __SUIKA__.revive())).toBe(false);
  });

  test("the console can revive, once", async ({ page }) => {
    expect(await page.evaluate(() => [__SUIKA__.revive(), __SUIKA__.revive()])).toEqual([true, false]);
  });
});
