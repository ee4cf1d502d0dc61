// Playwright's `test` for the forge, with the game as a file on disk, which has a local save.

import { exportPage, Forge } from "./forge.ts";
import { test as base } from "./test.ts";

export { expect } from "./test.ts";

export const test = base.extend<{ forge: Forge }, { file: string }>({
  file: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      using page = exportPage();
      await use(page.url);
    },
    { scope: "worker" },
  ],
  forge: ({ player }, use) => use(new Forge(player)),
});
