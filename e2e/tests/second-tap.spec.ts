// A second tap never does something new, and every other press counts.

import { save, times } from "../support/forge.ts";
import { test as base, expect } from "../support/forge-test.ts";
import { golden } from "../support/golden.ts";
import { Finger } from "../support/hands.ts";
import { figures } from "../support/skins.ts";
import { Studio } from "../support/studio.ts";
import { PHONE } from "../support/test.ts";
import { Viewer } from "../support/viewer.ts";

const test = base.extend<{ finger: Finger }>({ finger: ({ page }, use) => use(new Finger(page)) });

for (const [device, options] of Object.entries({ "a finger": PHONE, "a mouse": { viewport: PHONE.viewport } })) {
  test.describe(`with ${device}`, () => {
    test.use(options);

    test("a double tap on GAME START or Resume drops nothing, and tapping on does", async ({ player, finger }) => {
      await player.open();
      await finger.press(player.button("GAME START"));
      await finger.again(300);
      expect(await player.drops()).toBe(0);
      await finger.again(300);
      expect(await player.drops()).toBe(1);
      await player.step(40);
      await finger.again(100);
      expect(await player.drops()).toBe(2);
      await player.step(40);

      await finger.press(player.button("Pause"));
      await finger.again();
      await finger.press(player.button("Resume"), 100);
      await finger.again();
      await expect(player.card).toBeHidden();
      expect(await player.drops()).toBe(2);
    });

    test("in the warehouse, a double tap does what one does", async ({ page, forge, file, finger }) => {
      await forge.openOn(file, save(times(30)));
      for (const id of [1, 9, 13, 14, 18]) {
        await finger.press(forge.cell(id));
        await finger.again();
        await expect(page.locator(".wh-card")).toBeVisible();
        await page.keyboard.press("Escape");
      }
      expect((await forge.stored()).revision).toBe(0);

      await finger.press(forge.cell(1));
      for (const action of ["enhance", "lock"] as const) {
        await finger.press(forge.action(action), 100);
        await forge.settled();
        await finger.again(400);
        await forge.settled();
      }
      expect((await forge.stored()).items[0]).toMatchObject({ enhance: 1, locked: true });
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a confirmation under the finger waits for the tapping to stop", async ({ forge, file, finger }) => {
    await forge.openOn(file, save(times(2)));
    await forge.cell(1).click();
    const salvage = await forge.action("salvage").boundingBox();
    await finger.press(forge.action("salvage"));
    // On some screens it lies there by itself.
    await forge.dialog.evaluate((dialog, to) => {
      const from = dialog.querySelector(".primary")?.getBoundingClientRect();
      if (to && from) dialog.style.setProperty("translate", `${to.x - from.x}px ${to.y - from.y}px`);
    }, salvage);
    expect(await finger.under()).toBe("Salvage");
    for (let tap = 0; tap < 4; tap++) await finger.again(400);
    expect((await forge.stored()).items).toHaveLength(2);
    await finger.again(600);
    await expect(forge.cells).toHaveCount(1);
  });

  test("steady tapping on Enhance goes on enhancing", async ({ forge, file, finger }) => {
    await forge.openOn(file, save(times(1)));
    await forge.cell(1).click();
    await finger.press(forge.action("enhance"));
    for (let tap = 0; tap < 4; tap++) await forge.settled().then(() => finger.again(300));
    await forge.settled();
    expect((await forge.stored()).items[0].enhance).toBe(3);
  });

  test("Skip does not go on to dismiss the victory", async ({ page, player, forge, file, finger }) => {
    await page.clock.install();
    await forge.openOn(file, save([{ wornBy: "hero" }]));
    await forge.go("adventure");
    await page.clock.pauseAt(Date.now() + 60_000);
    await player.button("Fight").click();
    await finger.press(player.button("Skip"));
    await page.clock.runFor(420);
    await expect.poll(() => finger.under()).toBe("Next stage");
    await finger.again(400);
    await finger.again(400);
    await expect(page.locator(".verdict")).toContainText("Victory!");
  });

  test("the game-over card waits for a player who is still tapping", async ({ page, player, finger }) => {
    await player.openAndStart();
    // Animations then move only when this test moves them.
    await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
    const pass = (ms: number) =>
      page.evaluate((ms) => {
        for (const animation of document.getAnimations()) animation.currentTime = Number(animation.currentTime) + ms;
      }, ms);
    await player.playUntil();
    const { x, y, height } = (await player.button("Play again").boundingBox()) ?? { x: 0, y: 0, height: 0 };
    for (const offset of [30, 200, 90, 160]) {
      await pass(650);
      await finger.pressAt(x + offset, y + height / 2, 650);
      await expect(player.card).toHaveAccessibleName("Game over");
    }
    await pass(850);
    await finger.press(player.button("Play again"), 850);
    await expect(player.card).toBeHidden();
  });
});

test("a neighbour, and a button that is meant to repeat, take a quick press", async ({
  page,
  player,
  forge,
  file,
  finger,
}) => {
  await forge.openOn(file, save(times(2)));
  const { x, y, width } = (await forge.cell(1).boundingBox()) ?? { x: 0, y: 0, width: 0 };
  await finger.pressAt(x + width - 5, y + 50);
  await finger.pressAt(x + width + 15, y + 50, 100);
  await expect(forge.cell(2)).toHaveAttribute("aria-selected", "true");

  await player.open({ url: `/#replay=${golden.classic.replay}` });
  const { speed } = new Viewer(player);
  await finger.press(speed);
  await finger.again();
  await expect(speed).toContainText("4x");
  await expect(page.locator(".transport")).toHaveClass(/playing/);
});

test("in the studio a double click removes one picture, and moves one two places", async ({ player, finger }) => {
  const studio = await Studio.open(player);
  await studio.pick(figures(4));
  await expect(studio.tiles).toHaveCount(4);
  await finger.press(player.button("Remove this picture"));
  await finger.again();
  await finger.press(player.button("Larger"));
  await finger.again();
  await expect(studio.captions).toHaveText(["five", "six", "four"]);
});

test("a held Enter presses once", async ({ page, forge, file }) => {
  await forge.openOn(file, save(times(1)));
  await forge.cell(1).click();
  await forge.action("enhance").focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter").then(() => forge.settled());
  await page.keyboard.up("Enter");
  await page.keyboard.press("Enter");
  await forge.settled();
  expect((await forge.stored()).items[0].enhance).toBe(2);
});
