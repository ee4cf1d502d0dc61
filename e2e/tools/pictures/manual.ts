// The pictures of the manual and the README: real screens in frames, each with a caption.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exportPage, Forge, warehouseOn } from "../../support/forge.ts";
import type { Player } from "../../support/player.ts";
import { fillBoard, type Stage } from "../stage.ts";
import { midGame } from "./forge-tour.ts";
import { groupShots } from "./groups.ts";
import { image, row, sheet, shoot } from "./sheet.ts";
import { studioShots } from "./studio.ts";
import { versusShots } from "./versus.ts";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const WIDE = { viewport: { width: 1200, height: 844 }, deviceScaleFactor: 2 };
/** What links in the pictures begin with. The stage's server answers for it, as the browser's proxy. */
const SITE = "http://melon.example.org/";
const FONT = new URL("../../../crates/web/page/fonts/fredoka.woff2", import.meta.url);

/** In CSS px: a screen's height, its frame, and the room around it. */
const [HEIGHT, FRAME, GAP] = [562, 5, 20];

type Panel = [caption: string, shot: Buffer];

/** From the header of a PNG. */
function widthOf(shot: Buffer): number {
  return Math.round((HEIGHT * shot.readUInt32BE(16)) / shot.readUInt32BE(20));
}

function panel([caption, shot]: Panel): string {
  const frame = `border:${FRAME}px solid #4a2c1a;border-radius:26px;box-shadow:0 5px 0 #4a2c1a33`;
  const screen = image("png", shot, `display:block;width:${widthOf(shot)}px;height:${HEIGHT}px;${frame}`);
  return `<div>${screen}<div style="margin-top:16px;text-align:center">${caption}</div></div>`;
}

function strip(stage: Stage, path: string, panels: Panel[], scale = 1.6): Promise<void> {
  const font = `<style>@font-face { font-family: Caption; src: url(data:font/woff2;base64,${readFileSync(FONT, "base64")}) }</style>`;
  const style = `gap:${GAP}px;padding:${GAP}px;border-radius:24px;background:#ffedc8;color:#4a2c1a;font:21px Caption`;
  const width = panels.reduce((sum, [, shot]) => sum + widthOf(shot) + 2 * FRAME + GAP, GAP);
  return sheet(stage, path, width, [font, row(panels.map(panel), style)], scale);
}

async function gameShot(player: Player): Promise<Buffer> {
  await player.open();
  await fillBoard(player, "tumble", 40, 215);
  await player.frames(40);
  const shot = await shoot(player);
  await player.page.close();
  return shot;
}

async function forgeShot(player: Player, server: string): Promise<Buffer> {
  using file = exportPage();
  const forge = new Forge(player);
  await forge.openOn(file.url, midGame(await warehouseOn(server)));
  await forge.go("adventure");
  const shot = await shoot(player);
  await player.page.close();
  return shot;
}

/** One player makes a skin, and then a group with it. */
async function petShots(stage: Stage) {
  const folder = mkdtempSync(join(tmpdir(), "melonforge-"));
  const pack = join(folder, "pets.json");
  const player = await stage.newPlayer({ ...PHONE, baseURL: SITE, proxy: { server: stage.url } });
  try {
    return { studio: await studioShots(player, pack), group: await groupShots(player, stage.url, pack) };
  } finally {
    await player.page.close();
    rmSync(folder, { recursive: true });
  }
}

export async function manualPictures(stage: Stage): Promise<void> {
  const { studio, group } = await petShots(stage);
  await strip(stage, "docs/pictures/studio.webp", [
    ["1. Draw a loop", studio.loop],
    ["2. Put them in order", studio.editor],
    ["3. Play", studio.game],
  ]);
  await strip(stage, "docs/pictures/group-making.webp", [
    ["Make the group", group.form],
    ["Send the link", group.invitation],
  ]);
  await strip(stage, "docs/pictures/group-playing.webp", [
    ["What the link opens", group.standings],
    ["When the round ends", group.podium],
  ]);

  const phone = await versusShots(await stage.newPlayer(PHONE));
  const wide = await versusShots(await stage.newPlayer(WIDE));
  await strip(stage, "docs/pictures/versus.webp", [
    ["Choose a match", phone.choice],
    ["Attack on a wide screen", wide.attack],
    ["Attack on a phone", phone.attack],
  ]);

  const overview: Panel[] = [
    ["Merge fruit", await gameShot(await stage.newPlayer(PHONE))],
    ["Use your own photos", studio.loop],
    ["Share one link", group.standings],
    ["Play versus", phone.attack],
    ["Arm a hero in the forge", await forgeShot(await stage.newPlayer(PHONE), stage.url)],
  ];
  await strip(stage, "docs/screenshot.png", overview, 1.2);
}
