// The studio's part of `cargo xtask measure`.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { GINGER, loopAround, type Pet, PhotoScreen, snapshot } from "../support/photos.ts";
import type { Player } from "../support/player.ts";
import { figures, photograph } from "../support/skins.ts";
import { Studio } from "../support/studio.ts";
import { report } from "./report.ts";
import { DENSE_PHONE, type Stage } from "./stage.ts";

const [MOST_LOOP_MS, MOST_DAB_MS, MOST_MB] = [700, 300, 400];
const FOLDER = fileURLToPath(new URL("../../target/large-photos", import.meta.url));
const PET: Pet = { ...GINGER, at: [0.5, 0.5], radii: [0.3, 0.33] };

/** The ms from a finger's lifting until the cut-out is drawn over the photo, and until its sprite is made. */
type Wait = [cutout: number, sprite: number];

declare global {
  var latestWait: Promise<Wait>;
}

/** From picking eleven pictures to a playable skin, and the longest that the page went without a turn. */
export async function studioWork(stage: Stage, width: number, height: number, limit?: number): Promise<void> {
  const player = await stage.newPlayer(DENSE_PHONE);
  const photos = await Promise.all(figures(11).map((figure) => photograph(player.page, figure, width, height)));
  const studio = await Studio.open(player);
  const watching = player.page.evaluate(async () => {
    await new Promise((resolve) => addEventListener("change", resolve, true));
    const start = performance.now();
    let [last, stall] = [start, 0];
    while (document.querySelectorAll(".tile .cutout:not(.working)").length < 11) {
      await new Promise((resolve) => setTimeout(resolve, 5));
      [last, stall] = [performance.now(), Math.max(stall, performance.now() - last)];
    }
    return { seconds: (last - start) / 1000, stall };
  });
  await studio.pick(photos);
  const { seconds, stall } = await watching;
  const figure = `${seconds.toFixed(1)} s, longest stall ${stall.toFixed(0)} ms`;
  report(`studio, eleven ${width} x ${height} photos`, figure, limit ? seconds < limit : undefined);
  await player.page.close();
}

/** Loops and dabs each of eleven 12-megapixel photos in the guided pass, as soon as it is on show. */
export async function photoWork(stage: Stage): Promise<void> {
  const photos = await largePhotos(stage);
  const player = await stage.newPlayer(DENSE_PHONE);
  const [studio, photo] = [await Studio.open(player), new PhotoScreen(player)];
  await watchGestures(player);
  await studio.pick(photos);
  const [loops, dabs]: Wait[][] = [[], []];
  for (const number of photos.keys()) {
    await photo.title.getByText(`Photo ${number + 1} of`).waitFor();
    await photo.settled();
    await photo.touch(loopAround(PET));
    loops.push(await player.page.evaluate(() => latestWait));
    await photo.tool("Erase").tap();
    await photo.touch([[0.75, 0.5]]);
    dabs.push(await player.page.evaluate(() => latestWait));
    await player.page.locator(".finale button").tap();
  }
  await studio.done(photos.length);
  reportWaits("a loop", loops, MOST_LOOP_MS);
  reportWaits("a dab", dabs, MOST_DAB_MS);
  await reportMemory(player, "peak memory, looping eleven of them");

  const hasty = await stage.newPlayer(DENSE_PHONE);
  const skipping = await Studio.open(hasty);
  await skipping.pick(photos);
  await hasty.button("Finish now").tap();
  await skipping.done(photos.length);
  await reportMemory(hasty, "peak memory, skipping them all");
}

async function reportMemory(player: Player, what: string): Promise<void> {
  const megabytes = await peakMegabytes(player);
  report(what, `${megabytes.toFixed(0)} MB`, megabytes < MOST_MB);
  await player.page.close();
}

/** Files on disk, drawn in a page of their own. Handing their bytes to a page would count in its memory. */
async function largePhotos(stage: Stage): Promise<string[]> {
  const { page } = await stage.newPlayer({});
  await page.goto("about:blank");
  const { buffer } = await snapshot(page, "pet", { pets: [PET], size: [4000, 3000], grain: true });
  await page.close();
  mkdirSync(FOLDER, { recursive: true });
  const paths = Array.from({ length: 11 }, (_, number) => join(FOLDER, `${number}.jpg`));
  for (const path of paths) writeFileSync(path, buffer);
  return paths;
}

function watchGestures({ page }: Player): Promise<void> {
  return page.evaluate(() => {
    const [seen, { drawImage }] = [new WeakSet(), CanvasRenderingContext2D.prototype];
    let drawn = 0;
    function watched(this: CanvasRenderingContext2D, source: object, ...place: number[]) {
      Reflect.apply(drawImage, this, [source, ...place]);
      if (!seen.has(source) && this.canvas.matches(".photo-stage canvas:nth-child(2)")) drawn ||= performance.now();
      seen.add(source);
    }
    Object.assign(CanvasRenderingContext2D.prototype, { drawImage: watched });
    const time = async (): Promise<Wait> => {
      const start = performance.now();
      drawn = 0;
      while (!drawn || document.querySelector(".true-size .working")) {
        if (performance.now() > start + 20_000) throw new Error(`no ${drawn ? "sprite" : "cut-out"} came`);
        await new Promise((go) => setTimeout(go, 10));
      }
      return [drawn - start, performance.now() - start];
    };
    const lifted = ({ target }: Event) => {
      if ((target as Element).closest(".photo-stage")) globalThis.latestWait = time();
    };
    addEventListener("pointerup", lifted, true);
  });
}

function reportWaits(what: string, waits: Wait[], limit: number): void {
  const [cutouts, sprites] = [0, 1].map((part) => waits.map((wait) => Math.round(wait[part])).sort((a, b) => a - b));
  const [middle, slowest] = [waits.length >> 1, cutouts[waits.length - 1]];
  const figure = `${cutouts[middle]} ms, at most ${slowest} ms; its sprite after ${sprites[middle]} ms`;
  report(`${what} on a 12-megapixel photo`, figure, slowest <= limit);
}

/** The most that the page's process has had resident, workers included, less the browser's own code. Linux only. */
async function peakMegabytes({ page }: Player): Promise<number> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const processes = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  const peak = ({ id }: { id: number }) => {
    const status = readFileSync(`/proc/${id}/status`, "utf8");
    const [most, code] = [/VmHWM:\s*(\d+)/, /RssFile:\s*(\d+)/].map((line) => Number(status.match(line)?.[1]));
    return (most - code) * 0.001024;
  };
  return Math.max(...processes.filter(({ type }) => type === "renderer").map(peak));
}
