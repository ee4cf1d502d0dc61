// Makes a skin of the drawn pets in the real studio, and plays with it.

import { PhotoScreen } from "../../support/photos.ts";
import type { Player } from "../../support/player.ts";
import { Studio } from "../../support/studio.ts";
import { fillBoard } from "../stage.ts";
import { type PetPhoto, PHOTO_ASPECT, petPhotos } from "./pets.ts";
import { shoot } from "./sheet.ts";

/** The photo whose loop the manual shows. */
const SHOWN = 7;
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
/** How high the pile gets, in px from the board's top. */
const TOP = 215;

/** Draws a loop on each photo of the guided pass, and gives a screenshot of one. */
async function guidedPass(player: Player, photos: PetPhoto[]): Promise<Buffer> {
  const screen = Object.assign(new PhotoScreen(player), { aspect: PHOTO_ASPECT });
  const shots = [];
  for (const [index, { loop }] of photos.entries()) {
    await screen.title.getByText(`Photo ${index + 1} of`).waitFor();
    await player.frames(2);
    await screen.settled();
    await screen.touch(loop);
    await screen.tool("Erase").waitFor();
    await screen.settled();
    if (index === SHOWN) shots.push(await shoot(player));
    await player.shown(".finale button").click();
  }
  return shots[0];
}

/** The least change to a cut-out changes every game, so no one seed stays good to look at. */
async function playFullestGame(player: Player): Promise<void> {
  let best = { seed: 0, area: 0 };
  for (const seed of SEEDS) {
    await fillBoard(player, "classic", seed, TOP);
    const area = await player.page.evaluate(() =>
      __SUIKA__.state.balls.reduce((sum, { tier }) => sum + __SUIKA__.FRUITS[tier].radius ** 2, 0),
    );
    if (area > best.area) best = { seed, area };
  }
  await fillBoard(player, "classic", best.seed, TOP);
}

/** Leaves the player with the skin on, and a copy of it at `pack`. */
export async function studioShots(player: Player, pack: string) {
  await player.open();
  const [studio, photos] = [await new Studio(player).enter(), await petPhotos(player.page)];
  await studio.pick(photos.map(({ file }) => file));
  const loop = await guidedPass(player, photos);
  await studio.done(photos.length);
  await player.page.getByRole("textbox", { name: "Skin name" }).fill("Our pets");
  await studio.exported(pack);
  await studio.tiles.last().click();
  await player.page.locator(".workspace").evaluate((workspace) => workspace.scrollTo(0, 0));
  const editor = await shoot(player);
  await player.button("Play").click();
  await player.board.waitFor();
  await playFullestGame(player);
  await player.frames(40);
  return { loop, editor, game: await shoot(player) };
}
