import { expect, test } from "../support/test.ts";

test("a game can be chosen and started by keyboard alone", async ({ page, player }) => {
  await player.open();
  await expect(player.button("GAME START")).toBeFocused();
  for (const key of ["Shift+Tab", "ArrowRight", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(player.board).toBeFocused();
  expect(await player.state()).toMatchObject({ mode: "tumble", balls: [] });
});

test.describe("in a game", () => {
  test.beforeEach(({ player }) => player.openAndStart());

  test("the arrows aim, and Space or Enter drops", async ({ page, player }) => {
    for (const key of ["ArrowLeft", "ArrowLeft", "Space"]) await page.keyboard.press(key);
    expect((await player.state()).balls[0].x).toBe(194);
    await player.step(30);
    for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
    expect((await player.state()).balls[1].x).toBe(202);
  });

  test("a held arrow glides until it is let go or the window loses the focus", async ({ page, player }) => {
    for (const stop of [
      () => page.keyboard.up("ArrowRight"),
      () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    ]) {
      const before = (await player.state()).aim;
      await page.keyboard.down("ArrowRight");
      await player.frames(16);
      await stop();
      const { aim } = await player.state();
      expect(aim - before).toBeGreaterThan(50);
      await player.frames(10);
      expect((await player.state()).aim).toBe(aim);
    }
  });

  test("R restarts", async ({ page, player }) => {
    await player.playUntil(5);
    await page.keyboard.press("r");
    expect(await player.state()).toMatchObject({ score: 0, tick: 0, balls: [] });
  });

  for (const key of ["p", "Escape"]) {
    test(`${key} pauses and resumes`, async ({ page, player }) => {
      await page.keyboard.press(key);
      await expect(player.card).toHaveAccessibleName("Paused");
      await player.frames(30);
      await player.click(60);
      expect(await player.state()).toMatchObject({ tick: 0, balls: [] });
      await page.keyboard.press(key);
      await expect(player.card).toBeHidden();
      await player.frames(30);
      expect((await player.state()).tick).toBeGreaterThan(25);
    });
  }

  test("after the end, Space and Enter do not restart", async ({ page, player }) => {
    const end = await player.playUntil();
    await expect(player.card).toBeFocused();
    for (const key of ["Space", "Enter", "Escape"]) await page.keyboard.press(key);
    expect(await player.state()).toEqual(end);
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    expect(await player.state()).toMatchObject({ over: false, balls: [] });
  });

  test("a text field keeps its keys", async ({ page, player }) => {
    await player.click(100);
    await player.step(40);
    const before = await player.state();
    await page.evaluate(() => document.body.appendChild(document.createElement("input")).focus());
    for (const key of ["r", "Space", "p", "ArrowLeft", "Enter", "Escape"]) await page.keyboard.press(key);
    await expect(page.locator("body > input")).toHaveValue("r p");
    await expect(player.card).toBeHidden();
    expect(await player.state()).toEqual(before);
  });

  test("an input method keeps its keys", async ({ page, player }) => {
    const keyboard = await page.context().newCDPSession(page);
    await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
    await player.board.dispatchEvent("keydown", { key: " ", isComposing: true });
    expect(await player.drops()).toBe(0);
    await player.board.dispatchEvent("keydown", { key: " " });
    expect(await player.drops()).toBe(1);
  });

  test("browser shortcuts stay the browser's", async ({ page, player }) => {
    await player.click(100);
    const before = await player.state();
    const allowed = await page.evaluate(() =>
      [
        { key: "r", ctrlKey: true },
        { key: "p", metaKey: true },
        { key: "ArrowLeft", altKey: true },
      ].map((keys) => dispatchEvent(new KeyboardEvent("keydown", { ...keys, cancelable: true }))),
    );
    expect(allowed).toEqual([true, true, true]);
    expect(await player.state()).toEqual(before);
  });

  test("Space drops after a button was clicked, and presses one that was tabbed to", async ({ page, player }) => {
    await player.button("切换到中文").click();
    await page.keyboard.press("Space");
    expect(await player.drops()).toBe(1);
    await player.step(40);
    for (const key of ["Tab", "Tab", "Space"]) await page.keyboard.press(key);
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    expect(await player.drops()).toBe(1);
  });
});
