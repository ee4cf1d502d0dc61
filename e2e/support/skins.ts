// Pictures that the tests draw, and packs that the real binary makes of them.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { melonforge } from "./binary.ts";
import type { Part } from "./console.ts";

export interface Upload {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export interface Pack {
  format: number;
  name: string;
  tiers: { name: string; image: string; blur?: string; colors: string[]; parts: Part[] }[];
}

const NAMES = "three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen".split(" ");

export function upload(name: string, contents: string | Buffer): Upload {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
}

export function svg(contents: string, width = 100): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-width / 2} -50 ${width} 100">${contents}</svg>`;
}

/** Stars of three arms and up, each named for its number of arms. */
export function figures(count: number): Upload[] {
  return NAMES.slice(0, count).map((name, index) => {
    const corners = Array.from({ length: 2 * (index + 3) }, (_, corner) => {
      const [angle, reach] = [(corner * Math.PI) / (index + 3), corner % 2 ? 20 : 38];
      return `${reach * Math.sin(angle)},${-reach * Math.cos(angle)}`;
    });
    const colour = `hsl(${index * 30}, 70%, 45%)`;
    const star = `<polygon points="${corners.join(" ")}" fill="${colour}" stroke="${colour}" stroke-width="12" stroke-linejoin="round"/>`;
    return upload(`${index + 1} ${name}.svg`, svg(star));
  });
}

/** A drawing as a JPEG on white, as a camera might have it. */
export async function photograph(page: Page, drawing: Upload, width = 512, height = 512): Promise<Upload> {
  const url = await page.evaluate(
    async ({ source, width, height }) => {
      const image = new Image();
      image.src = `data:image/svg+xml;base64,${source}`;
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = canvas.getContext("2d") as CanvasRenderingContext2D;
      context.fillStyle = "#fff";
      context.fillRect(0, 0, width, height);
      context.drawImage(image, 0, 0, width, height);
      return canvas.toDataURL("image/jpeg", 0.8);
    },
    { source: drawing.buffer.toString("base64"), width, height },
  );
  return upload(drawing.name.replace(".svg", ".jpg"), Buffer.from(url.split(",")[1], "base64"));
}

/** Builds `count` figures into the folder `path`, and lets `change` edit the pack. */
export function buildPack(path: string, count: number, change: (pack: Pack) => void = () => {}): Pack {
  const pictures = `${path}-pictures`;
  mkdirSync(pictures, { recursive: true });
  for (const { name, buffer } of figures(count)) writeFileSync(join(pictures, name), buffer);
  melonforge(["skin", "build", pictures, "--out", path]);
  const pack = JSON.parse(readFileSync(join(path, "skin.json"), "utf8"));
  change(pack);
  writeFileSync(join(path, "skin.json"), JSON.stringify(pack));
  return pack;
}

/** The same figures as a one-file pack. */
export function onePack(path: string, count: number): Pack {
  const pack = buildPack(path, count);
  for (const tier of pack.tiers)
    tier.image = `data:image/webp;base64,${readFileSync(join(path, tier.image), "base64")}`;
  return pack;
}

/** A pack's circles as the game rounds them. */
export function rounded(parts: Part[]): Part[] {
  return parts.map((part) => part.map((radii) => Math.round(radii * 1024) / 1024 + 0) as Part);
}
