import { statSync } from "node:fs";
import { melonforge } from "../support/binary.ts";
import { BUDGET, toFirstDrop, toFirstPaint } from "../support/download.ts";
import { groupLinkExtra } from "../support/group-link.ts";
import { expect, test } from "../support/test.ts";

test("the first paint keeps to its budget", async ({ page }) => {
  const kb = await toFirstPaint(page);
  expect(kb, "the bytes were counted").toBeGreaterThan(10);
  expect(kb).toBeLessThanOrEqual(BUDGET.firstPaint);
});

test("the first drop keeps to its budget, and needs no part", async ({ player }) => {
  const download = await toFirstDrop(player);
  expect(download.urls.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  expect(download.kb, "the bytes were counted").toBeGreaterThan(100);
  expect(download.kb).toBeLessThanOrEqual(BUDGET.firstDrop);
});

test("a group's link costs no more than that, its sprites and 30 KB", async ({ newDevice, server }, info) => {
  const kb = await groupLinkExtra(server, info.outputPath("stars"), () => newDevice({ serviceWorkers: "block" }));
  expect(kb, "the sprites were counted").toBeGreaterThan(0);
  expect(kb).toBeLessThanOrEqual(BUDGET.groupLink);
});

test("the single file keeps to its budget", () => {
  const file = test.info().outputPath("game.html");
  melonforge(["export", file]);
  expect(statSync(file).size / 1000).toBeLessThanOrEqual(BUDGET.singleFile);
});
