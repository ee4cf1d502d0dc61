// Drawn stand-ins for a player's photos, each with the loop that a finger would draw around its pet.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Place } from "../../support/photos.ts";
import { type Upload, upload } from "../../support/skins.ts";

export interface PetPhoto {
  file: Upload;
  loop: Place[];
}

/** From smallest to largest: a name, an id in `pets.svg`, and one in `places.svg`. */
const PETS = [
  ["Pip", "chick", "garden"],
  ["Pickle", "frog", "room"],
  ["Nibbles", "hamster", "garden"],
  ["Sky", "budgie", "room"],
  ["Truffle", "piglet", "garden"],
  ["Conker", "hedgehog", "garden"],
  ["Clover", "rabbit", "garden"],
  ["Mango", "ginger-cat", "garden"],
  ["Socks", "grey-cat", "garden"],
  ["Turbo", "tortoise", "room"],
  ["Biscuit", "corgi", "garden"],
];

const [WIDTH, HEIGHT] = [960, 1200];
export const PHOTO_ASPECT = WIDTH / HEIGHT;

const drawings = ["pets.svg", "places.svg"].map((name) => readFileSync(new URL(name, import.meta.url), "utf8"));

function picture(contents: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 320 400" width="${WIDTH}" height="${HEIGHT}">
    <defs>${drawings.join("")}</defs>${contents}</svg>`;
  return `data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`;
}

function asJpeg(page: Page, source: string): Promise<string> {
  return page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    return canvas.toDataURL("image/jpeg", 0.92).split(",")[1];
  }, source);
}

/** A smooth, slightly wobbly line outside all that is solid in a picture. It is left a little open. */
function loopAround(page: Page, source: string): Promise<Place[]> {
  return page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const [side, steps, middle] = [200, 48, [0.5, 0.6]];
    const context = new OffscreenCanvas(side, side).getContext("2d") as OffscreenCanvasRenderingContext2D;
    context.drawImage(image, 0, 0, side, side);
    const { data } = context.getImageData(0, 0, side, side);
    const placeAt = (step: number, reach: number): Place => {
      const angle = (2 * Math.PI * step) / steps;
      return [middle[0] + reach * Math.cos(angle), middle[1] + reach * Math.sin(angle)];
    };
    const isSolid = ([x, y]: Place) => data[4 * (Math.floor(y * side) * side + Math.floor(x * side)) + 3] > 127;
    const edge = (step: number) => {
      let reach = 0.49;
      while (!isSolid(placeAt(step, reach))) reach -= 0.005;
      return reach;
    };
    const widest = (step: number) => Math.max(...[-1, -0.5, 0, 0.5, 1].map((by) => edge(step + by)));
    return Array.from({ length: steps }, (_, step) => {
      const smoothed = (widest(step - 1) + widest(step) + widest(step + 1)) / 3;
      return placeAt(step, smoothed + 0.04 + 0.005 * Math.sin(step / 2));
    });
  }, source);
}

export async function petPhotos(page: Page): Promise<PetPhoto[]> {
  const photos = [];
  for (const [index, [name, id, place]] of PETS.entries()) {
    const pet = `<use href="#${id}" transform="translate(50 125) scale(1.1)"/>`;
    const shadow = `<ellipse cx="160" cy="338" rx="84" ry="12" opacity=".15"/>`;
    const jpeg = await asJpeg(page, picture(`<use href="#${place}"/>${shadow}${pet}`));
    const file = upload(`${index + 1} ${name}.jpg`, Buffer.from(jpeg, "base64"));
    photos.push({ file, loop: await loopAround(page, picture(pet)) });
  }
  return photos;
}
