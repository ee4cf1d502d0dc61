// A running 1.0.0 becomes this release, with its database and its player's browser together.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, expect, test } from "@playwright/test";
import { serve, serveBy } from "../support/binary.ts";
import { LAUNCH } from "../support/chromium.ts";
import { postgres } from "../support/postgres.ts";
import { KILLED, parseSample, putInBrowser, readSample } from "../support/released.ts";
import { type Before, expectNothingLost, exportTo, newTabs, playUntilKilled } from "../support/upgrade.ts";

test("what a killed 1.0.0 and its player's browser left behind goes on with nothing lost", async ({ browser }, {
  outputDir,
}) => {
  mkdirSync(outputDir, { recursive: true });
  for (const name of ["runs.sqlite", "runs.sqlite-wal", "runs.sqlite-shm"])
    writeFileSync(join(outputDir, name), readSample(KILLED, name));
  using server = await serve("--database", join(outputDir, "runs.sqlite"));
  const before: Before = parseSample(KILLED, "before.json", { server: server.url });
  await using context = await browser.newContext();
  const tabs = await newTabs(context);
  await putInBrowser(tabs.served.page, before.served.storage, server.url);
  await putInBrowser(tabs.exported.page, before.exported.storage);

  await tabs.served.open({ url: server.url, realTime: true });
  await tabs.exported.open({ url: exportTo(outputDir), realTime: true });
  await expectNothingLost(tabs, server.url, before);
});

for (const engine of ["SQLite", "PostgreSQL"]) {
  test(`1.0.0 on ${engine} is replaced under an open tab, which takes the update @soak`, async ({ locale }, {
    outputDir,
  }) => {
    test.slow();
    const binary = process.env.FIRST_RELEASE_BINARY;
    if (!binary) throw new Error("set FIRST_RELEASE_BINARY to a build of 1.0.0, as `cargo xtask soak` does");
    mkdirSync(outputDir, { recursive: true });
    using cluster = engine === "PostgreSQL" ? await postgres() : undefined;
    const database = ["--database", cluster?.url ?? join(outputDir, "runs.sqlite")];
    using earlier = await serveBy(binary, ...database, "--run-interval", "0");
    const options = { ...LAUNCH, locale, serviceWorkers: "allow" } as const;
    await using context = await chromium.launchPersistentContext(join(outputDir, "profile"), options);
    const tabs = await newTabs(context);
    const before = await playUntilKilled(tabs, binary, earlier, outputDir);
    const { page } = tabs.served;
    const release = () => page.locator("[data-release]").getAttribute("data-release");
    const first = await release();

    using server = await serve(...database, "--listen", new URL(earlier.url).host);
    await context.setOffline(false);
    // The page looks for an update when its player comes back to it.
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await Promise.all([page.waitForEvent("load"), tabs.served.button("Update").click()]);
    expect(await release()).not.toBe(first);
    exportTo(outputDir);
    await tabs.exported.reload();
    await expectNothingLost(tabs, server.url, before);
  });
}
