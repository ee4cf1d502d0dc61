// A host that caches, as GitHub Pages does, may serve a page whose files are gone.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { melonforge } from "../support/binary.ts";
import { host } from "../support/host.ts";
import { expect, test } from "../support/test.ts";

test.use({ expectedErrors: /^Failed to load resource|was answered with status 404|^Refused to apply style/ });

/** Exports a site, and gives its page as it is and as an earlier release had it, with another file of one type. */
function exported(folder: string, type: string) {
  melonforge(["export", folder]);
  const index = join(folder, "index.html");
  const present = readFileSync(index, "utf8");
  const earlier = present
    .replace(/data-release="\w+"/, 'data-release="000000000000"')
    .replace(new RegExp(`page\\.\\w{12}\\.${type}`), `page.000000000000.${type}`);
  return { present, earlier, publish: (page: string) => writeFileSync(index, page) };
}

for (const type of ["js", "css", "wasm"]) {
  test(`a cached page whose .${type} file is gone fetches the present one by itself`, async ({
    page,
    player,
  }, info) => {
    const { present, earlier, publish } = exported(info.outputPath("site"), type);
    using pages = await host(info.outputPath("site"), "max-age=600");
    publish(earlier);
    await page.goto(`${pages.url}licences.txt`);
    await page.evaluate((url) => fetch(url).then((reply) => reply.text()), pages.url);
    publish(present);
    await page.goto(pages.url, { waitUntil: "commit" });
    await expect(page.locator("[data-release]")).not.toHaveAttribute("data-release", "000000000000");
    await expect(player.button("GAME START")).toHaveCSS("background-color", "rgb(255, 210, 63)");
    expect(pages.missed).toEqual([expect.stringContaining(`page.000000000000.${type}`)]);
    await expect(page.locator("#failure")).toBeHidden();
  });
}

test("one that the host goes on serving says so, and does not reload for ever", async ({ page }, info) => {
  const { earlier, publish } = exported(info.outputPath("site"), "js");
  using pages = await host(info.outputPath("site"));
  publish(earlier);
  await page.goto(pages.url);
  await expect(page.locator("#failure")).toHaveClass("failure");
  await expect(page.getByText("The game could not start")).toBeVisible();
  expect(pages.missed).toHaveLength(1);
});

test("a server's page whose script never comes says so after a while", async ({ page, player }) => {
  await player.page.route("**/page.*.js", (route) => route.abort());
  await page.goto("/");
  await expect(page.locator("#failure")).toBeHidden();
  await page.evaluate(() => document.getAnimations()[0].finish());
  await expect(page.getByText("The game could not start")).toBeVisible();
});
