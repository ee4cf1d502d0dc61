// The last ten games, the daily challenge, and sharing a game.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { melonforge } from "../support/binary.ts";
import { golden } from "../support/golden.ts";
import { Player } from "../support/player.ts";
import { expect, test } from "../support/test.ts";
import { Viewer } from "../support/viewer.ts";

const scores = (page: Page) => page.locator(".games strong");

async function finish(player: Player, seed: number) {
  await player.page.evaluate((seed) => __SUIKA__.reset({ mode: "classic", seed }), seed);
  return player.playUntil();
}

async function openList(player: Player) {
  await player.card.getByRole("button", { name: "Home" }).click();
  await player.button("Replays").click();
}

/** The tiers of the first fruit that a game hands out. */
function firstFruit(player: Player): Promise<number[]> {
  return player.page.evaluate(() =>
    Array.from({ length: 12 }, (_, drop) => {
      __SUIKA__.drop(40 + 60 * (drop % 6));
      const tier = __SUIKA__.state.balls.at(-1)?.tier ?? -1;
      __SUIKA__.step(30);
      return tier;
    }),
  );
}

test.describe("the last ten games", () => {
  test("are kept newest first through a reload, and each opens its replay", async ({ player, page }) => {
    await player.open();
    const ends = [];
    for (let seed = 0; seed < 12; seed++) ends.unshift(await finish(player, seed));
    await player.reload();
    await player.button("Replays").click();
    await expect(scores(page)).toHaveText(ends.slice(0, 10).map(({ score }) => `${score}`));

    await page.locator(".games button").nth(9).click();
    await player.step(1e6);
    expect((await player.state()).hash).toBe(ends[9].hash);
    await player.button("Close").click();
    await expect(scores(page)).toHaveCount(10);
    await page.keyboard.press("Escape");
    await expect(player.button("GAME START")).toBeFocused();
  });

  test("hold no game that was abandoned, arranged by hand or only watched, and none twice", async ({
    player,
    page,
  }) => {
    await player.openAndStart();
    await player.playUntil(10);
    await page.keyboard.press("r");
    await player.place([0, 200, 600]);
    await player.playUntil();
    await expect(player.button("Replay")).toHaveCount(0);
    const { score, hash } = await finish(player, 1);
    await player.button("Replay").click();
    await player.step(1e6);
    expect((await player.state()).hash).toBe(hash);
    await player.button("Close").click();
    await expect(player.card).toBeFocused();
    await openList(player);
    await expect(scores(page)).toHaveText([`${score}`]);
  });

  test("take in another tab's games", async ({ player, page, context }) => {
    const other = new Player(await context.newPage());
    await player.open();
    await other.open();
    const ends = [await finish(player, 1), await finish(other, 2), await finish(player, 3)];
    await openList(player);
    await expect(scores(page)).toHaveText(ends.reverse().map(({ score }) => `${score}`));
  });

  test("last for the visit when storage is full", async ({ player, page }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await player.open();
    await finish(player, 1);
    await finish(player, 2);
    await openList(player);
    await expect(scores(page)).toHaveCount(2);
  });

  test("are set aside, not overwritten, when they cannot be read", async ({ player, page }) => {
    await player.open();
    await page.evaluate(() => localStorage.setItem("melonforge.history", "[oops"));
    await finish(player, 1);
    await expect(page.locator(".notice")).toContainText("set aside");
    expect(Object.values(await player.stored())).toContain("[oops");
  });

  test("have a field for a friend's link", async ({ player, page }) => {
    await player.open();
    await player.button("Replays").click();
    await expect(page.getByText("Your last ten games")).toBeVisible();
    const field = page.getByRole("textbox");
    await field.pressSequentially("hello");
    await field.press("Enter");
    await expect(page.locator(".notice")).toContainText("not a Melonforge replay");
    await field.fill(`file:///C:/games/melonforge.html#replay=${golden.classic.replay}`);
    await player.step(1e6);
    expect((await player.state()).hash).toBe(golden.classic.hash);
  });
});

test.describe("the daily challenge", () => {
  test("gives everyone the same fruit for a date on their own calendar, wherever they are", async ({ newDevice }) => {
    const fruitAt = async (time: string, timezoneId: string) => {
      const player = await newDevice({ timezoneId });
      await player.page.clock.setFixedTime(time);
      await player.open();
      await player.button("Daily").click();
      const seen = { badge: await player.page.locator(".badge").innerText(), fruit: await firstFruit(player) };
      expect((await player.summary()).origin).toBe("daily");
      await player.page.close();
      return seen;
    };
    const early = await fruitAt("2027-03-09T00:00:01-08:00", "America/Los_Angeles");
    expect(early.badge).toBe("Daily Mar 9");
    expect(await fruitAt("2027-03-09T23:59:59+08:00", "Asia/Shanghai")).toEqual(early);
    expect((await fruitAt("2027-03-10T00:00:01+08:00", "Asia/Shanghai")).fruit).not.toEqual(early.fruit);
  });

  test("stays the challenge through a reload and a restart, but not past the start screen", async ({
    player,
    page,
  }) => {
    await page.clock.setFixedTime("2027-03-09T12:00:00Z");
    await player.open();
    await player.button("Daily").click();
    const fruit = await firstFruit(player);
    await player.reload();
    await expect(page.locator(".badge")).toBeVisible();
    await player.button("Restart").click();
    expect(await firstFruit(player)).toEqual(fruit);
    await player.playUntil();
    await player.card.getByRole("button", { name: "Home" }).click();
    await player.start();
    expect((await player.summary()).origin).toBe("owned");
    await expect(page.locator(".badge")).toBeHidden();
  });

  test("has a link only from an hour after its date has ended everywhere", async ({ player, page }) => {
    await page.clock.setFixedTime("2027-03-09T12:00:00Z");
    await player.open();
    await player.button("Daily").click();
    await player.playUntil();
    for (const [time, count] of [
      ["12:59", 0],
      ["13:01", 1],
    ] as const) {
      await page.clock.setFixedTime(`2027-03-10T${time}:00Z`);
      await player.button("Share").click();
      await expect(player.button("Save picture")).toBeVisible();
      await expect(page.getByLabel("Link to the replay")).toHaveCount(count);
      await player.button("Close").click();
    }
  });
});

test.describe("sharing", () => {
  /** The share picture's colour under some points of the board. */
  function coloursAt(page: Page, points: { x: number; y: number }[]): Promise<string[]> {
    return page.locator(".portrait img").evaluate(async (image: HTMLImageElement, points) => {
      await image.decode();
      const pen = new OffscreenCanvas(1080, 1920).getContext("2d");
      pen?.drawImage(image, 0, 0);
      return points.map(({ x, y }) => `${pen?.getImageData(2 * (x + 60), 2 * (y + 228), 1, 1).data}`);
    }, points);
  }

  test("saves the final board as a 1080 x 1920 PNG", async ({ player, page }) => {
    await player.open();
    const { score, balls } = await finish(player, 1);
    await player.button("Share").click();
    await expect(page.locator(".portrait img")).toHaveAttribute("src", /^data:image\/png/);
    const colours = await coloursAt(page, balls);
    const tiers = new Set(balls.map(({ tier }) => tier));
    const pairings = new Set(balls.map(({ tier }, index) => `${tier} ${colours[index]}`));
    expect(tiers.size).toBeGreaterThan(4);
    expect(pairings.size, "no two tiers have one colour at their centres").toBe(new Set(colours).size);
    await expect(player.button("Send picture")).toHaveCount(0);
    const [download] = await Promise.all([page.waitForEvent("download"), player.button("Save picture").click()]);
    expect(download.suggestedFilename()).toBe(`melonforge-${score}.png`);
    const png = readFileSync(await download.path());
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1080, 1920]);

    // From the first second of its replay, it is the same picture.
    await player.button("Close").click();
    await player.button("Replay").click();
    await new Viewer(player).checked();
    await player.button("Share").click();
    await expect(page.locator(".portrait img")).toHaveAttribute(
      "src",
      `data:image/png;base64,${png.toString("base64")}`,
    );
  });

  test("hands the picture to the system's share sheet, and takes a refusal quietly", async ({ player, page }) => {
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async (data) => {
        document.title = `${data?.files?.map((file) => [file.type, file.size > 100_000])}`;
        throw new DOMException("closed", "AbortError");
      };
    });
    await player.open();
    await finish(player, 1);
    await player.button("Share").click();
    await expect(page.locator(".portrait img")).toHaveAttribute("src", /^data:/);
    await player.button("Send picture").click();
    await expect(page).toHaveTitle("image/png,true");
  });

  test("copies a link that the command line and another player can open", async ({
    player,
    page,
    context,
    newDevice,
  }) => {
    await context.grantPermissions(["clipboard-read"]);
    await player.open();
    const { hash } = await finish(player, 1);
    await player.button("Share").click();
    await player.button("Copy link").click();
    await expect(page.getByText("Link copied!")).toBeVisible();
    const url = await page.evaluate(() => navigator.clipboard.readText());
    expect(JSON.parse(melonforge(["verify", "-", "--json"], url)).hash).toBe(hash);
    const friend = await newDevice();
    await friend.open({ url });
    await friend.step(1e6);
    expect((await friend.state()).hash).toBe(hash);
  });
});
