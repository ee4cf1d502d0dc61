// Sheets to judge the look by: the fruit, the main screens and the forge, at several sizes.

import { drawings } from "../../support/art.ts";
import type { Mode } from "../../support/console.ts";
import { exportPage, warehouseOn } from "../../support/forge.ts";
import type { Player } from "../../support/player.ts";
import { fillBoard, type Stage } from "../stage.ts";
import { tour } from "./forge-tour.ts";
import { image, row, sheet, shoot } from "./sheet.ts";

const OUT = "target/pictures";
const MODES: Mode[] = ["classic", "tumble"];
const RADII = [17, 23, 31, 39, 48, 58, 69, 81, 94, 108, 124];
/** CSS px for each px of the board on a phone 390 px wide. */
const PHONE_SCALE = 374 / 420;
const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
];
/** Games that reach the top with a good mix of fruit. */
const SEEDS = { classic: 18, tumble: 40 };

/** Two sets of pictures then show both languages and both looks. */
function setting(locale: string) {
  return { locale, colorScheme: locale === "en" ? "light" : "dark" } as const;
}

function fruitRow(mode: Mode, zoom: number, filter = "none"): string {
  const fruit = (svg: string, tier: number) =>
    image("svg+xml", Buffer.from(svg), `width:${RADII[tier] * 2.4 * PHONE_SCALE * zoom}px`);
  const background = mode === "classic" ? "#e6f6fb" : "#fff5dc";
  return row(drawings(mode).map(fruit), `background:${background};filter:${filter}`);
}

async function fullBoard(player: Player, mode: Mode): Promise<Buffer> {
  await fillBoard(player, mode, SEEDS[mode], 215);
  await player.frames(40);
  return shoot(player);
}

async function screens(stage: Stage, viewport: (typeof SIZES)[0], locale: string, mode: Mode): Promise<Buffer[]> {
  const touch = viewport.width < 1000;
  const player = await stage.newPlayer({
    viewport,
    ...setting(locale),
    hasTouch: touch,
    isMobile: touch,
    deviceScaleFactor: 2,
  });
  await player.open();
  await player.page.locator(`input[value=${mode}]`).check();
  const shots = [await shoot(player), await fullBoard(player, mode)];
  await player.playUntil();
  if ((await player.state()).coins > 0) await player.card.getByRole("button").last().click();
  await player.frames(100);
  shots.push(await shoot(player));
  await player.page.close();
  return shots;
}

async function forgeScreens(stage: Stage, viewport: (typeof SIZES)[0], locale: string): Promise<Buffer[]> {
  using file = exportPage();
  const player = await stage.newPlayer({ viewport, ...setting(locale), deviceScaleFactor: 2 });
  const shots: Buffer[] = [];
  await tour(player, file.url, await warehouseOn(stage.url), async () => {
    await player.page.waitForTimeout(500);
    shots.push(await player.page.screenshot());
    await player.page.mouse.move(0, 0);
  });
  await player.page.close();
  return shots;
}

export async function fruitSheets(stage: Stage): Promise<void> {
  const real = ["none", "grayscale(1)"].flatMap((filter) => MODES.map((mode) => fruitRow(mode, 1, filter)));
  await sheet(stage, `${OUT}/fruit.png`, 1500, real);
  await sheet(
    stage,
    `${OUT}/fruit-4x.png`,
    3000,
    MODES.map((mode) => fruitRow(mode, 4)),
  );
}

export async function screenSheets(stage: Stage): Promise<void> {
  for (const size of SIZES) {
    const sets = [await screens(stage, size, "en", "classic"), await screens(stage, size, "zh", "tumble")];
    const columns = size.width < size.height ? 6 : 2;
    const cells = (columns === 6 ? sets.flat() : sets[0].flatMap((shot, index) => [shot, sets[1][index]])).map((shot) =>
      image("png", shot, `width:${size.width}px;margin:4px`),
    );
    await sheet(stage, `${OUT}/${size.width}x${size.height}.png`, (size.width + 8) * columns, [
      row(cells, "background:#888"),
    ]);
  }
}

export async function forgeSheets(stage: Stage): Promise<void> {
  for (const size of SIZES.slice(1)) {
    for (const locale of ["en", "zh"]) {
      const shots = await forgeScreens(stage, size, locale);
      const cells = shots.map((shot) => image("png", shot, `width:${size.width}px;margin:4px`));
      const width = (size.width + 8) * (size.width < size.height ? 6 : 3);
      await sheet(stage, `${OUT}/forge-${size.width}x${size.height}-${locale}.png`, width, [
        row(cells, "background:#888"),
      ]);
    }
  }
}
