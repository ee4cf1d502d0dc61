// Reads a QR code off the screen, as a phone would.

import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { screenshot } from "./display.ts";

export async function scanQrCode(page: Page): Promise<string | undefined> {
  const png = (await screenshot(page, page.locator(".invitation"))).toString("base64");
  const { pixels, width, height } = await page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D;
    context.drawImage(image, 0, 0);
    return { pixels: context.getImageData(0, 0, width, height).data, width, height };
  }, png);
  return jsQR.default(pixels, width, height, { inversionAttempts: "dontInvert" })?.data;
}
