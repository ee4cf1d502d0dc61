import { Gamepad } from "../support/gamepads.ts";
import { expect, test } from "../support/test.ts";
import { COUNTDOWN, Versus } from "../support/versus.ts";

test("a gamepad starts, plays and pauses a solo game, and pauses it when it is unplugged", async ({ player }) => {
  await player.open();
  const pad = await Gamepad.connect(player);
  await expect(player.button("GAME START"), "the press that woke it did nothing").toBeFocused();
  await pad.press("A");
  await expect(player.board).toBeFocused();
  await pad.hold([], 10, 0.5);
  const nudged = (await player.state()).aim;
  expect(nudged).toBeGreaterThan(215);
  await pad.hold(["Left"], 60);
  await pad.press("A");
  expect((await player.state()).balls).toMatchObject([{ x: expect.closeTo(40, -2) }]);

  await pad.press("Start");
  await expect(player.card).toHaveAccessibleName("Paused");
  await pad.press("Down");
  await expect(player.button("Resume")).toBeFocused();
  await expect(player.button("Resume")).toHaveCSS("outline-style", "solid");
  await pad.press("A");
  await expect(player.card).toHaveCount(0);
  await pad.unplug();
  await expect(player.card).toHaveAccessibleName("Paused");
  await player.frames(2);
  expect(await player.frames(5), "nothing is polled any more").toBe(0);
});

test("two gamepads work the menus up to a match, and each plays its own side", async ({ page, player }) => {
  const versus = new Versus(player);
  await player.open();
  const [first, second] = [await Gamepad.connect(player, 1), await Gamepad.connect(player, 3)];
  await first.press("Down", "Right");
  await expect(player.button("Versus")).toBeFocused();
  await first.press("A");
  await expect(player.button("Start")).toBeVisible();
  await first.press("B");
  await player.button("Versus").focus();
  await first.press("A");
  await page.locator("input[value=sprout]").focus();
  await second.press("Down", "A");
  await expect(page.locator("input[value=friend]")).toBeChecked();
  await second.press("Down", "Down", "A");
  await player.frames(COUNTDOWN);

  await second.hold(["Left"], 60);
  await second.press("A");
  await player.step(90);
  expect([await versus.pileAt(0), await versus.pileAt(1)]).toEqual([null, expect.closeTo(40, -2)]);
  await first.hold([], 60, 1);
  await first.press("A");
  await player.step(90);
  expect(await versus.pileAt(0)).toBeGreaterThan(340);
  await second.press("Start");
  await expect(player.card).toHaveAccessibleName("Paused");
});
