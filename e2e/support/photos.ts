// Busy photos that the tests draw, and what a player does on a photo's screen.

import { expect, type Locator, type Page } from "@playwright/test";
import type { Player, Point } from "./player.ts";
import { type Upload, upload } from "./skins.ts";

/** Fractions of a photo's width and height. */
export type Place = [x: number, y: number];

/** An oval with furry strokes of one hue. */
export interface Pet {
  at: Place;
  radii: Place;
  hue: number;
}

export interface Scene {
  pets?: Pet[];
  size?: [width: number, height: number];
  type?: "jpeg" | "png" | "webp";
  /** Whether every pixel differs a little, which makes the file as large as a camera's. */
  grain?: boolean;
}

export interface Recipe {
  shape: "outline" | "disc";
  around: Place[];
  strokes: { keeps: boolean; points: Place[] }[];
  crop: { start: Place; end: Place } | null;
  turns: number;
}

export const GINGER: Pet = { at: [0.3, 0.5], radii: [0.18, 0.15], hue: 25 };
export const BLUE: Pet = { at: [0.75, 0.45], radii: [0.1, 0.25], hue: 225 };
/** Around the whole photo, on its screen. */
const MARGIN = 14;

/** Pets among leaves and stones. */
export async function snapshot(page: Page, name: string, scene: Scene = {}): Promise<Upload> {
  const { pets = [GINGER], size = [480, 360], type = "jpeg", grain = false } = scene;
  const url = await page.evaluate(
    ({ pets, size: [width, height], type, grain }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = canvas.getContext("2d") as CanvasRenderingContext2D;
      let seed = 1;
      const random = () => {
        seed = (seed * 48_271) % 2_147_483_647;
        return seed / 2_147_483_647;
      };
      const scatter = (hue: number, hues: number, lightest: number, side: number) => {
        context.fillStyle = `hsl(${hue} 50% 35%)`;
        context.fillRect(0, 0, 1, 1);
        for (let speck = 0; speck < 3000; speck++) {
          context.fillStyle = `hsl(${hue + hues * random()} ${30 + 50 * random()}% ${lightest - 25 * random()}%)`;
          context.fillRect(random() - side / 2, random() - side / 2, side * random(), side * random());
        }
      };
      context.scale(width, height);
      scatter(80, 70, 45, 0.08);
      for (const { at, radii, hue } of pets) {
        context.save();
        context.beginPath();
        context.ellipse(...at, ...radii, 0, 0, 7);
        context.clip();
        scatter(hue, 10, 65, 0.03);
        context.restore();
      }
      if (grain) {
        const pixels = context.getImageData(0, 0, width, height);
        for (let at = 0; at < pixels.data.length; at++) if (at % 4 < 3) pixels.data[at] += 24 * random() - 12;
        context.putImageData(pixels, 0, 0);
      }
      return canvas.toDataURL(`image/${type}`, 0.9);
    },
    { pets, size, type, grain },
  );
  return upload(`${name}.${type}`, Buffer.from(url.split(",")[1], "base64"));
}

/** A wobbly line around a pet, left a little open. */
export function loopAround({ at, radii }: Pet): Place[] {
  return Array.from({ length: 15 }, (_, step) => {
    const [angle, reach] = [(step * Math.PI) / 8, 1.25 + 0.05 * Math.sin(step)];
    return [at[0] + reach * radii[0] * Math.cos(angle), at[1] + reach * radii[1] * Math.sin(angle)];
  });
}

export class PhotoScreen {
  readonly stage: Locator;
  readonly title: Locator;
  readonly help: Locator;
  readonly sprite: Locator;
  /** The width over the height of the photo on show. */
  aspect = 4 / 3;

  constructor(readonly player: Player) {
    this.stage = player.page.locator(".photo-stage");
    this.title = player.page.locator(".photo h1");
    this.help = player.page.locator(".photo-help");
    this.sprite = player.page.locator(".true-size .cutout:not(.working) img");
  }

  /** Waits until the photo is on show and its latest gesture has its sprite. */
  async settled(): Promise<void> {
    await expect(this.player.page.locator(".photo-stage:not(.waiting-for-photo)")).toBeVisible();
    await expect(this.sprite).toBeVisible({ timeout: 20_000 });
  }

  tool(name: "Loop" | "Keep" | "Erase" | "Circle"): Locator {
    return this.player.page.getByRole("radio", { name, exact: true });
  }

  /** Where places are on the screen while the whole photo shows. */
  async onScreen(places: Place[]): Promise<Point[]> {
    const box = await this.stage.locator("canvas").first().boundingBox();
    if (!box) throw new Error("no photo is shown");
    const height = Math.min((box.width - 2 * MARGIN) / this.aspect, box.height - 2 * MARGIN);
    return places.map(([x, y]) => ({
      x: box.x + box.width / 2 + (x - 0.5) * height * this.aspect,
      y: box.y + box.height / 2 + (y - 0.5) * height,
    }));
  }

  /** One line for each finger, all drawn at once. */
  async touch(...lines: Place[][]): Promise<void> {
    const fingers = await Promise.all(lines.map((line) => this.onScreen(line)));
    for (const step of fingers[0].keys()) {
      const points = fingers.map((finger, id) => ({ ...finger[step], id }));
      await this.player.touch(step === 0 ? "touchStart" : "touchMove", ...points);
    }
    await this.player.touch("touchEnd");
  }

  async drag(line: Place[]): Promise<void> {
    const { mouse } = this.player.page;
    for (const [step, { x, y }] of (await this.onScreen(line)).entries()) {
      await mouse.move(x, y);
      if (step === 0) await mouse.down();
    }
    await mouse.up();
  }

  /** The stored recipes of the first skin's pictures. */
  async recipes(): Promise<Recipe[]> {
    const draft = Object.entries(await this.player.records()).find(([key]) => key.startsWith("draft/"));
    return JSON.parse(draft?.[1] ?? "null").data.pictures.map(({ recipe }: { recipe: Recipe }) => recipe);
  }
}

/** What a sprite shows within its rim: that part's width over its height, and the share that has a pet's hue. */
export function contentOf(sprite: Locator, { hue }: Pet): Promise<{ aspect: number; share: number }> {
  return sprite.evaluate(async (image: HTMLImageElement, hue) => {
    await image.decode();
    const side = image.naturalWidth;
    const context = new OffscreenCanvas(side, side).getContext("2d") as OffscreenCanvasRenderingContext2D;
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, side, side);
    const places = Array.from({ length: side * side }, (_, at): [number, number] => [at % side, Math.floor(at / side)]);
    const isSolid = (x: number, y: number) => x >= 0 && x < side && data[4 * (y * side + x) + 3] > 200;
    const rim = Math.round(0.13 * side);
    const inner = places.filter(([x, y]) => [-rim, rim].every((by) => isSolid(x + by, y) && isSolid(x, y + by)));
    const hasHue = ([x, y]: [number, number]) => {
      const [red, green, blue] = data.subarray(4 * (y * side + x));
      const angle = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
      return Math.abs(((angle - hue + 540) % 360) - 180) < 30;
    };
    const extent = (axis: number) => new Set(inner.map((place) => place[axis])).size;
    return { aspect: extent(0) / extent(1), share: inner.filter(hasHue).length / inner.length };
  }, hue);
}
