import type { Page } from "@playwright/test";
import { expect, test } from "../support/test.ts";

/** The words in Latin letters that the page shows or speaks. */
async function latinWords(page: Page): Promise<Set<string>> {
  const spoken = await page.locator("main").evaluate((main) => {
    const labelled = [...main.querySelectorAll("[aria-label], [alt]")];
    const texts = [...main.querySelectorAll("*")].flatMap((part) => [...part.childNodes]).map((node) => node.nodeValue);
    return [...texts, ...labelled.map((part) => part.ariaLabel ?? part.getAttribute("alt"))].join(" ");
  });
  return new Set(spoken.match(/[A-Za-z]+/g));
}

const SWITCH = new Set(["EN", "Switch", "to", "English"]);

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page is in Chinese, down to its labels", async ({ page, player }) => {
    await player.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await player.button("开始游戏").click();
    await player.playUntil();
    await expect(player.card).toHaveAccessibleName("游戏结束");
    expect(await latinWords(page)).toEqual(SWITCH);
    await player.button("分享").click();
    await expect(player.button("保存图片")).toBeVisible();
    expect(await latinWords(page)).toEqual(SWITCH);
    await player.button("关闭").click();
    await player.button("回放").click();
    await expect(player.button("暂停")).toBeVisible();
    // The speed's key and its unit.
    expect(await latinWords(page)).toEqual(new Set([...SWITCH, "S", "x"]));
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
