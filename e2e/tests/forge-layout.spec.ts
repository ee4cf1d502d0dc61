import type { Page } from "@playwright/test";
import { save, times } from "../support/forge.ts";
import { expect, test } from "../support/smithy.ts";

/** What is wider than its place or than the screen, or is a control under 44 px or a picture of no size. */
function misfits(page: Page): Promise<string[]> {
  const parts = ".forge :is(button, select, input, img, h2, .tp-sec, .banner, .forge-page, .column, .wh-side, .body)";
  return page.locator(parts).evaluateAll((elements) => {
    for (const animation of document.getAnimations()) animation.cancel();
    const misfits = elements.filter((element) => {
      const { left, right, width, height } = element.getBoundingClientRect();
      const small = Math.min(width, height) < (element.matches("button, select, input") ? 44 : 12);
      const hasOverhang = element.matches(".round, .spoken, .forge-tabs *, .fighter > .body");
      const spills = !hasOverhang && element.scrollWidth > element.clientWidth + 1;
      return element.checkVisibility() && (small || spills || left < 0 || right > innerWidth);
    });
    return misfits.map((element) => element.outerHTML.slice(0, 140));
  });
}

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [667, 375],
  [844, 390],
  [768, 1024],
  [1280, 800],
]) {
  test(`the forge's screens fit at ${width}x${height}`, async ({ page, forge, file }) => {
    const fitsInBothLanguages = async () => {
      for (const _ of ["zh", "en"]) {
        await page.locator(".language:visible").dispatchEvent("click");
        expect(await misfits(page)).toEqual([]);
      }
    };
    // The longest figures: the dearest enhancement, and a fuse-all that runs short.
    const base = ["defence", "health"].map((stat) => ({ stat, value: 190 }));
    const items = [
      ...times(3, { template: "dragon-mail", quality: "legend", star: 4, enhance: 9, base }),
      ...times(30),
    ];
    const materials = { iron: 390, stone: 1234, gold: 123_456, paper: 1234 };
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await forge.openOn(file, save(items, { materials, cleared: 19 }));
    await fitsInBothLanguages();
    await forge.cell(1).click();
    await fitsInBothLanguages();
    await forge.box.getByRole("button").click();
    for (const _ of ["the question", "the result"]) {
      await fitsInBothLanguages();
      await expect(forge.dialog).toBeInViewport({ ratio: 1 });
      await forge.agree();
    }
    await page.keyboard.press("Escape");
    for (const tab of ["hero", "adventure"] as const) {
      await forge.go(tab);
      await fitsInBothLanguages();
    }
    // The tab's red dot is about the idle loot, which must not need looking for.
    await expect(page.locator(".idle-loot button")).toBeInViewport();
  });
}
