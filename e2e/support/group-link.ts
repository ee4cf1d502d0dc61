// What a group's link costs to fetch.

import { toFirstDrop } from "./download.ts";
import { Hosted } from "./groups.ts";
import type { Player } from "./player.ts";
import { played } from "./runs.ts";
import { onePack } from "./skins.ts";

/**
 * The KB to the first drop, less those of the ordinary game and of the sprites. The group has eleven
 * stars, which are built at `path`, and more players than its start screen shows.
 */
export async function groupLinkExtra(server: string, path: string, newPlayer: () => Promise<Player>): Promise<number> {
  const group = await Hosted.create(server, "Our game", onePack(path, 11));
  for (const name of ["Ann", "Bo", "Cy", "Dee"]) await group.enter(name, played("classic", "random", "--skin", path));
  const sprites = await group.pictures();
  const spriteBytes = sprites.reduce((sum, image) => sum + Buffer.byteLength(image.split(",")[1], "base64"), 0);
  const ordinary = await toFirstDrop(await newPlayer(), server);
  const linked = await toFirstDrop(await newPlayer(), group.link);
  return linked.kb - ordinary.kb - spriteBytes / 1000;
}
