// Watches what the page draws on the board, call by call.

import type { Page } from "@playwright/test";

export interface Sprite {
  /** A drawing's title, or the address of a skin's picture. */
  name: string;
  /** The same number for the same picture, so each face of a fruit has its own. */
  face: number;
  /** A new number each time that a picture is made into a bitmap. */
  bitmap: number;
  /** In px of the board. */
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
  angle: number;
  opacity: number;
}

export interface Frame {
  sprites: Sprite[];
  /** `x` and `y` are where the origin was. */
  paints: { call: "fill" | "stroke"; colour: string; opacity: number; dashed: boolean; x: number; y: number }[];
  labels: { text: string; y: number }[];
}

declare global {
  var lastFrame: Frame;
}

export async function openEyes(page: Page): Promise<void> {
  await page.addInitScript(() => {
    type Context = CanvasRenderingContext2D;
    const [faces, bitmaps]: unknown[][] = [[], []];
    const numberIn = (seen: unknown[], item: unknown) =>
      seen.includes(item) ? seen.indexOf(item) : seen.push(item) - 1;
    // What each bitmap was made from: a picture, or lettering.
    const sources = new WeakMap<object, string>();
    const spy = (name: keyof Context, see: (context: Context, first: unknown) => void) => {
      const real = CanvasRenderingContext2D.prototype[name] as (...values: unknown[]) => void;
      function seen(this: Context, ...values: unknown[]) {
        see(this, values[0]);
        real.apply(this, values);
      }
      Object.assign(CanvasRenderingContext2D.prototype, { [name]: seen });
    };
    const placing = (context: Context) =>
      new DOMMatrix().scale(420 / context.canvas.width).multiply(context.getTransform());

    spy("clearRect", () => {
      globalThis.lastFrame = { sprites: [], paints: [], labels: [] };
    });
    spy("drawImage", (context, picture) => {
      if (picture instanceof HTMLImageElement) return void sources.set(context.canvas, decodeURIComponent(picture.src));
      const source = sources.get(picture as object) ?? "";
      const { a, b, c, d, e, f } = placing(context);
      const name = source.match(/<title>(.*?)</)?.[1] ?? source.match(/^(data|http):.*/)?.[0];
      if (!name) return void lastFrame.labels.push({ text: source, y: f });
      lastFrame.sprites.push({
        name,
        face: numberIn(faces, source),
        bitmap: numberIn(bitmaps, picture),
        x: e,
        y: f,
        halfWidth: Math.hypot(a, c),
        halfHeight: Math.hypot(b, d),
        angle: Math.atan2(b, a),
        opacity: context.globalAlpha,
      });
    });
    for (const call of ["fill", "stroke"] as const) {
      spy(call, (context) => {
        const { e, f } = placing(context);
        lastFrame.paints.push({
          call,
          colour: String(context[`${call}Style`]),
          opacity: context.globalAlpha,
          dashed: context.getLineDash().length > 0,
          x: e,
          y: f,
        });
      });
    }
    spy("fillText", (context, text) => sources.set(context.canvas, String(text)));
  });
}

/** Shows `count` frames at 60 Hz and gives what was on the board at each. */
export function watch(page: Page, count: number): Promise<Frame[]> {
  return page.evaluate(async (count) => {
    // Pictures load in real time, which must not count as frames.
    const loading: Promise<unknown>[] = [];
    const source = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src") as PropertyDescriptor;
    Object.defineProperty(HTMLImageElement.prototype, "src", {
      set(url) {
        source.set?.call(this, url);
        loading.push(this.decode().catch(() => {}));
      },
    });
    const { decode } = HTMLImageElement.prototype;
    HTMLImageElement.prototype.decode = function () {
      const decoding = decode.call(this);
      loading.push(decoding.catch(() => {}));
      return decoding;
    };
    const frames = [];
    for (let frame = 0; frame < count; frame++) {
      await showFrames(1);
      while (loading.length > 0) {
        await Promise.all(loading.splice(0));
        await new Promise((resolve) => setTimeout(resolve));
      }
      __SUIKA__.render();
      frames.push(lastFrame);
    }
    Object.defineProperty(HTMLImageElement.prototype, "src", source);
    HTMLImageElement.prototype.decode = decode;
    return frames;
  }, count);
}
