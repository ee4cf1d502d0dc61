// Every view's layout, and axe-core's verdict on it. A finding of any impact fails.

import type { Page } from "@playwright/test";
import { findings } from "../support/axe.ts";
import { exportPage, Forge } from "../support/forge.ts";
import { Inspector } from "../support/inspector.ts";
import { forgeView, inSight, PLAY } from "../support/layouts.ts";
import { test as base, expect } from "../support/ranked.ts";
import { PHONE } from "../support/test.ts";
import type { Walk } from "../support/walk.ts";
import { WALKS } from "../support/walks.ts";

const test = base.extend<{ inspector: Inspector }>({
  viewport: null,
  locale: "zh-CN",
  inspector: async ({ page }, use) => use(await Inspector.of(page)),
});

for (const [name, walk] of Object.entries(WALKS)) {
  test(`each view of the ${name} walk fits, and axe finds nothing`, async ({ player, inspector, site }) => {
    test.slow();
    using file = exportPage();
    const appears = (selector: string) => player.shown(selector).first().waitFor();
    const look: Walk["look"] = async (view, selector, layout) => {
      await appears(selector);
      if (layout) expect.soft(await inspector.layoutFaults(layout), view).toEqual([]);
      expect.soft(await inspector.accessFaults(() => appears(selector)), view).toEqual([]);
    };
    const hover: Walk["hover"] = async (view, selector, subject) => {
      const reach = () => subject.hover().then(() => appears(selector));
      expect.soft(await inspector.accessFaults(reach), view).toEqual([]);
    };
    await walk({ player, server: site.url, file: file.url, look, hover });
  });
}

/** The page's policy forbids a style element. */
function spoil(page: Page, rule: string): Promise<void> {
  return page.evaluate((rule) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rule);
    document.adoptedStyleSheets.push(sheet);
  }, rule);
}

test.describe("with a mouse, in a narrow window", () => {
  test.use({ viewport: PHONE.viewport, locale: "en-GB" });

  test("axe finds what is wrong, and judges text that is fading in as it will be", async ({ page, player }) => {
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
});

test("axe judges a desktop in English, and a touch screen in Chinese by day and by night", async ({
  page,
  player,
  inspector,
}) => {
  await player.open();
  await spoil(
    page,
    `.to-studio:lang(en) span { display: none } .for-touch:lang(zh) { color: #ccc }
     @media (prefers-color-scheme: dark) { .for-touch:lang(zh) { color: #447 } }`,
  );
  expect(await inspector.accessFaults()).toEqual([
    expect.stringContaining("1280x800 en: critical button-name at .to-studio"),
    expect.stringContaining("390x844 zh-Hans: serious color-contrast at .for-touch"),
    expect.stringContaining("390x844 at night: serious color-contrast at .for-touch"),
  ]);
});

/** Where each kind of fault was found. */
function kinds(faults: string[]): string[] {
  return [...new Set(faults.map((fault) => fault.split(": ", 2).join(": ")))].sort();
}

test("a layout that is broken at one size and in one language is found there", async ({ page, player, inspector }) => {
  await player.open();
  await page.evaluate(() => __SUIKA__.reset({}));
  await spoil(
    page,
    `@media (width: 320px) { .mute:lang(en) { scale: 0.9 } }
     @media (width: 393px) { .scores:lang(zh) { translate: 0 -40px } }
     @media (width: 568px) { html:lang(zh) body { padding-bottom: 200vh } }
     @media (width: 768px) { .mute:lang(en) { translate: 15px } }
     @media (width: 1366px) { .mute:lang(zh) { pointer-events: none !important } }
     @media (width: 2560px) { #board:lang(en) { width: 90% } }`,
  );
  expect(kinds(await inspector.layoutFaults(PLAY))).toEqual([
    "1366x600 zh-Hans: is covered",
    "2560x1300 en: wrong board",
    "320x568 en: does not fit",
    "393x852 zh-Hans: does not fit",
    "568x320 zh-Hans: scrolls",
    "768x768 en: overlap",
  ]);
});

test("a forge that is broken at one size and in one language is found there", async ({ page, player, inspector }) => {
  await player.open();
  await new Forge(player).open();
  await spoil(
    page,
    `@media (width: 667px) { .wh-fuse-all:lang(en) { min-width: 101vw !important } }
     @media (width: 768px) { .forge-tabs:lang(zh) { translate: 0 -100vh } }`,
  );
  expect(kinds(await inspector.layoutFaults(forgeView(inSight(".forge-tabs"))))).toEqual([
    "667x375 en: does not fit",
    "768x1024 zh-Hans: is out of sight",
  ]);
});
