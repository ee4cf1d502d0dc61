// Playwright's `test` for the leaderboards: a server with empty boards, and requests that may fail.

import { type Server, serve } from "./binary.ts";
import { Leaderboard } from "./leaderboard.ts";
import { test as base } from "./test.ts";

export { expect } from "./test.ts";

export const test = base.extend<{ site: Server; board: Leaderboard }>({
  // Chromium logs every refused or failed request, however the page deals with it.
  expectedErrors: /^(Failed to load resource|Access to fetch)/,
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    using site = await serve();
    await use(site);
  },
  baseURL: ({ site }, use) => use(site.url),
  board: ({ player }, use) => use(new Leaderboard(player)),
});
