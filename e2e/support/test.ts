// Playwright's `test`, with a server and a player. Any error in the page fails the test.

import { type BrowserContext, type BrowserContextOptions, test as base, expect } from "@playwright/test";
import { serve } from "./binary.ts";
import { leaveOutPainting } from "./display.ts";
import { takeOverPressTimes } from "./hands.ts";
import { Player } from "./player.ts";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

interface Fixtures {
  player: Player;
  /** A player at a blank page of another browser, which shares no storage with the first. */
  newDevice(options?: BrowserContextOptions): Promise<Player>;
  expectedErrors: RegExp | undefined;
  /** Whether the page is painted, with its decorative animations. A test that looks for one, or for none, needs that. */
  animated: boolean;
}

export const test = base.extend<Fixtures, { server: string }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server.url);
      server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server),
  expectedErrors: [undefined, { option: true }],
  animated: [false, { option: true }],
  context: async ({ context, animated }, use) => {
    if (!animated) await leaveOutPainting(context);
    await takeOverPressTimes(context);
    await use(context);
  },
  newDevice: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await leaveOutPainting(context);
      await takeOverPressTimes(context);
      return new Player(await context.newPage());
    });
    for (const context of contexts) await context.close();
  },
  player: async ({ page, expectedErrors }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new Player(page));
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
});
