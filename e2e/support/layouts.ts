// The sizes at which each kind of view is laid out, and the rules that it keeps there.

import type { Page } from "@playwright/test";
import * as faults from "./faults.ts";
import { type Device, device } from "./screen.ts";

type Rule = (page: Page, device: Device) => Promise<string[]>;

export interface Layout {
  devices: Device[];
  rules: Rule[];
}

const EVERYWHERE = [device(320, 568), device(390, 844), device(844, 390), device(1280, 800)];

const GAME_DEVICES = [
  ...EVERYWHERE,
  // A phone with a notch and a home bar.
  device(393, 852, { insets: { top: 59, right: 0, bottom: 34, left: 0 } }),
  device(852, 393, { insets: { top: 0, right: 59, bottom: 21, left: 59 } }),
  device(568, 320),
  device(768, 768),
  device(1366, 600),
  device(2560, 1300),
];

/** A view of the game, where nothing scrolls, every button can be pressed, and no two of `apart` overlap. */
export function fixed(apart: string, ...rules: Rule[]): Layout {
  return {
    devices: GAME_DEVICES,
    rules: [
      (page, { insets }) => page.evaluate(faults.misfits, insets),
      (page) => page.evaluate(faults.scrollers),
      (page) => page.evaluate(faults.overlaps, apart),
      pressable("button"),
      ...rules,
    ],
  };
}

const PANEL = ".toolbar button, .scores > div, .strip, .pouch, .side-panel";

export const PLAY = fixed(`#board, ${PANEL}`, (page, { insets }) => page.evaluate(faults.boardFaults, insets));
export const CARD = fixed(`.card, ${PANEL}`);

export function sheet(apart: string): Layout {
  return fixed(`.sheet :is(${apart})`);
}

/** A sheet that scrolls up and down. */
export const SCROLLING: Layout = {
  devices: [...EVERYWHERE, device(568, 320)],
  rules: [
    (page) =>
      page.evaluate(faults.sidewaysMisfits, ".sheet :is(button, input, section, dd, dt, h3, h4, table, .scroll)"),
    pressable(".sheet :is(button, input)"),
  ],
};

const FORGE_PARTS =
  ".forge :is(button, select, input, img, h2, .tp-sec, .banner, .forge-page, .column, .wh-side, .body)";

/** A view of the forge, which may scroll up and down. */
export function forgeView(...rules: Rule[]): Layout {
  return {
    devices: [...EVERYWHERE, device(667, 375), device(768, 1024)],
    rules: [(page) => page.evaluate(faults.sidewaysMisfits, FORGE_PARTS), ...rules],
  };
}

/** A view in which nothing of one element is cut off sideways, or is outside the screen. */
export function whole(selector: string, ...rules: Rule[]): Layout {
  const isCutOff = (element: Element) => element.scrollWidth > element.clientWidth;
  const cutOff: Rule = async (page) =>
    (await page.locator(selector).evaluate(isCutOff)) ? [`is cut off: ${selector}`] : [];
  return { devices: GAME_DEVICES, rules: [cutOff, inSight(selector, 1), ...rules] };
}

export function pressable(selector: string): Rule {
  return (page) => page.evaluate(faults.covered, selector);
}

export function inSight(selector: string, share = 0): Rule {
  return (page) => page.evaluate(faults.outOfSight, { selector, share });
}
