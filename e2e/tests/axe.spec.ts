// axe-core's verdict on every view. A finding of any impact fails.

import { findings } from "../support/axe.ts";
import { exportPage } from "../support/forge.ts";
import { expect, test } from "../support/ranked.ts";
import { PHONE } from "../support/test.ts";
import { WALKS } from "../support/walks.ts";

for (const [device, options] of Object.entries({
  "a phone, in Chinese": { ...PHONE, deviceScaleFactor: 1, locale: "zh-CN" },
  "a desktop, in English": {},
})) {
  test.describe(`on ${device}`, () => {
    test.use(options);
    for (const [name, walk] of Object.entries(WALKS)) {
      test(`axe finds nothing on the ${name} walk`, async ({ page, player, site }) => {
        using file = exportPage();
        const look = async (view: string, selector: string) => {
          await page.locator(selector).first().waitFor();
          expect.soft(await findings(page), view).toEqual([]);
        };
        await walk({ player, server: site.url, file: file.url, look });
      });
    }
  });
}

test("axe finds what is wrong, and judges text that is fading in as it will be", async ({ page, player }) => {
  await page.setViewportSize(PHONE.viewport);
  await player.open();
  expect(await findings(page)).toEqual([]);
  await page.evaluate(() => {
    document.querySelector(".to-studio span")?.remove();
    document.querySelector<HTMLElement>(".for-mouse")?.style.setProperty("color", "#ccc");
    document.querySelector(".go")?.animate({ color: ["#fff", "#000"] }, 600_000);
  });
  expect(await findings(page)).toEqual([
    expect.stringContaining("critical button-name at .to-studio"),
    expect.stringContaining("serious color-contrast at .for-mouse"),
  ]);
});
