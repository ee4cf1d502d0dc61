import { expect, test } from "../support/test.ts";

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page is in Chinese, down to its labels", async ({ page, player }) => {
    await player.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await player.button("开始游戏").click();
    await player.playUntil();
    await expect(player.card).toHaveAccessibleName("游戏结束");
    const spoken = await page.locator("main").evaluate((main) => {
      const labelled = [...main.querySelectorAll("[aria-label]")];
      return [main.textContent, ...labelled.map((element) => element.ariaLabel)].join(" ");
    });
    expect(spoken.match(/[A-Za-z]+/g)).toEqual(["EN", "Switch", "to", "English"]);
  });

  test("a switch to English is kept", async ({ player }) => {
    await player.open();
    await player.button("Switch to English").click();
    await player.reload();
    await expect(player.button("GAME START")).toBeVisible();
  });
});

test.describe("in a browser with neither language", () => {
  test.use({ locale: "fi-FI" });

  test("the page is in English", async ({ player }) => {
    await player.open();
    await expect(player.button("GAME START")).toBeVisible();
  });
});
