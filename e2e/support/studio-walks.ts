// Walks through the studio.

import { test } from "@playwright/test";
import { exportPage } from "./forge.ts";
import { fixed } from "./layouts.ts";
import { GINGER, loopAround, PhotoScreen, snapshot } from "./photos.ts";
import { buildPack, figures, upload } from "./skins.ts";
import { Studio } from "./studio.ts";
import type { Walk } from "./walk.ts";

const PHOTO_PARTS = "h1, button, .segments, .photo-help, .photo-stage, .zoom-help, .true-size, .close-up, .problems ul";
const PHOTO_LAYOUT = fixed(`.photo :is(${PHOTO_PARTS}), .finale button`);

export async function studio({ player, server, look }: Walk): Promise<void> {
  const { page } = player;
  await page.route("**/studio.*.wasm", (route) => route.abort(), { times: 1 });
  await player.open({ url: server, realTime: true });
  await player.shown(".to-studio").click();
  await look("failed download", ".waiting button");
  await player.shown(".waiting button").click();
  await look("empty shelf", ".shelf");
  const [studio, photo] = [new Studio(player), new PhotoScreen(player)];
  await studio.pick([...figures(9), upload("text.png", "hello")]);
  await studio.done(9);
  await look("editor, with a problem", ".problems li");
  const { buffer } = await snapshot(page, "pet");
  await studio.pick([upload("a.jpg", buffer), upload("b.jpg", buffer), upload("notes.txt", "hello")]);
  await photo.settled();
  await look("guided pass, with a problem", ".photo .problems li", PHOTO_LAYOUT);
  await photo.drag(loopAround(GINGER));
  await player.shown(".photo .segments label:nth-child(2)").waitFor();
  await photo.settled();
  await look("guided pass, after a loop", ".photo-stage");
  await player.shown(".finish").click();
  await studio.done(11);
  await studio.tiles.first().click();
  await player.shown(".adjust").click();
  await photo.settled();
  await player.shown(".photo .segments input").last().check();
  await look("photo, with the circle and a close-up", ".placing", PHOTO_LAYOUT);
  await player.shown(".finale button").click();
  await player.shown(".deleting").click();
  await look("editor with eleven pictures, deleting", ".question");
  await player.shown(".editor header > button").first().click();
  await look("shelf", ".shelf li + li");
}

export async function hostedSkin({ player, look }: Walk): Promise<void> {
  const folder = test.info().outputPath("pets");
  buildPack(folder, 1);
  using file = exportPage("--skin", folder);
  await Studio.open(player, file.url);
  await look("shelf, with a skin that came with the page", ".shelf li button + button");
}
