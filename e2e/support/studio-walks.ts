// Walks through the studio.

import { fixed } from "./layouts.ts";
import { GINGER, loopAround, PhotoScreen, snapshot } from "./photos.ts";
import { figures, upload } from "./skins.ts";
import { Studio } from "./studio.ts";
import type { Walk } from "./walk.ts";

const PHOTO_LAYOUT = fixed(".photo :is(h1, button, .options, .photo-help, .photo-stage, .true-size), .finale button");

export async function studio({ player, server, look }: Walk): Promise<void> {
  const { page } = player;
  await page.route("**/studio.*.wasm", (route) => route.abort(), { times: 1 });
  await player.open({ url: server, realTime: true });
  await player.shown(".to-studio").click();
  await look("failed download", ".waiting button");
  await player.shown(".waiting button").click();
  await page.locator(".shelf").waitFor();
  const studio = new Studio(player);
  await studio.pick([...figures(2), upload("text.png", "hello")]);
  await studio.done(2);
  await look("editor, with a problem", ".problems li");
  await player.shown(".problems button").click();
  await studio.pick([await snapshot(page, "pet")]);
  const photo = new PhotoScreen(player);
  await photo.settled();
  await look("guided pass", ".photo-stage", PHOTO_LAYOUT);
  await photo.drag(loopAround(GINGER));
  await player.shown(".finale button").click();
  await studio.done(3);
  await player.shown(".adjust").click();
  await photo.settled();
  await look("photo", ".photo-stage", PHOTO_LAYOUT);
  await player.shown(".finale button").click();
  await player.shown(".deleting button").last().click();
  await look("deleting", ".deleting p");
  await player.shown(".editor header > button").first().click();
  await look("shelf", ".shelf li + li");
}
