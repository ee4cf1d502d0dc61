// Taking screenshots, and laying them out as one picture.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Page } from "@playwright/test";
import type { Player } from "../../support/player.ts";
import type { Stage } from "../stage.ts";

/** Plays out the page's opening animations and effects first. */
export async function shoot(player: Player): Promise<Buffer> {
  await player.page.waitForTimeout(1300);
  await player.frames(2);
  return player.page.screenshot();
}

export function image(type: string, bytes: Buffer, style: string): string {
  return `<img src="data:image/${type};base64,${bytes.toString("base64")}" style="${style}">`;
}

export function row(images: string[], style = ""): string {
  return `<div style="display:flex;flex-wrap:wrap;align-items:center;${style}">${images.join("")}</div>`;
}

/** Saves `rows` of HTML as a PNG or a WebP, by the end of `path`. */
export async function sheet(stage: Stage, path: string, width: number, rows: string[], deviceScaleFactor = 1) {
  const { page } = await stage.newPlayer({ viewport: { width, height: 100 }, deviceScaleFactor });
  await page.setContent(`<body style="margin:0">${rows.join("")}`);
  const png = await page.screenshot({ fullPage: true, omitBackground: true });
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, path.endsWith(".webp") ? await asWebp(page, png) : png);
  await page.close();
  console.log(path);
}

async function asWebp(page: Page, png: Buffer): Promise<Buffer> {
  const url = await page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    return canvas.toDataURL("image/webp", 0.88);
  }, png.toString("base64"));
  return Buffer.from(url.split(",")[1], "base64");
}
