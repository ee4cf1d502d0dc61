import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./support/chromium.ts";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  grepInvert: process.env.SOAK ? undefined : /@soak/,
  // One more than two cores, since some tests wait for the page's own timers.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    launchOptions: LAUNCH,
    // A worker's requests would pass by the routes that tests set.
    serviceWorkers: "block",
  },
});
