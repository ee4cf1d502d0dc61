// Playwright's `test`, with a server and a player. Any error in the page fails the test.

import { test as base, expect } from "@playwright/test";
import { serve } from "./binary.ts";
import { Player } from "./player.ts";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export const test = base.extend<{ player: Player; expectedErrors: RegExp | undefined }, { server: string }>({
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
  player: async ({ page, expectedErrors }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new Player(page));
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
});
