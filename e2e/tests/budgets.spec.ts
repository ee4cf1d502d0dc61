import { statSync } from "node:fs";
import { melonforge } from "../support/binary.ts";
import { BUDGET, toFirstDrop, toFirstPaint } from "../support/download.ts";
import { Hosted } from "../support/groups.ts";
import { played } from "../support/runs.ts";
import { onePack } from "../support/skins.ts";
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

test("a group's link costs no more than that, its sprites and 30 KB", async ({ player, newDevice, server }) => {
  const group = await Hosted.create(server, "Our game", onePack(test.info().outputPath("stars"), 11));
  const withItsShapes = ["--skin", test.info().outputPath("stars")];
  for (const name of ["Ann", "Bo", "Cy", "Dee"]) await group.enter(name, played("classic", "random", ...withItsShapes));
  const sprites = (await group.send("GET", "/skin")).tiers.map(({ image }: { image: string }) => image.split(",")[1]);
  const spriteKb = Buffer.byteLength(sprites.join("").replaceAll("=", ""), "base64") / 1000;
  const [ordinary, linked] = [
    await toFirstDrop(await newDevice({ serviceWorkers: "block" }), server),
    await toFirstDrop(player, group.link),
  ];
  expect(linked.kb - ordinary.kb, "the sprites were counted").toBeGreaterThan(spriteKb);
  expect(linked.kb - ordinary.kb - spriteKb).toBeLessThanOrEqual(BUDGET.groupLink);
});

test("the single file keeps to its budget", () => {
  const file = test.info().outputPath("game.html");
  melonforge(["export", file]);
  expect(statSync(file).size / 1000).toBeLessThanOrEqual(BUDGET.singleFile);
});
