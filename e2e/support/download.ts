// What the page costs to fetch, and what it may cost.

import type { Page } from "@playwright/test";
import type { Player } from "./player.ts";

/** In KB of 1000 bytes. All but the file are with Brotli, headers included. A group's link has that much beside its sprites. */
export const BUDGET = { firstPaint: 60, firstDrop: 250, singleFile: 2000, groupLink: 30 };

export interface Download {
  kb: number;
  urls: string[];
}

/** Counts every byte that the browser receives from now on. */
export async function countDownload(page: Page, codings?: string): Promise<Download> {
  const network = await page.context().newCDPSession(page);
  const [download, counted]: [Download, Set<string>] = [{ kb: 0, urls: [] }, new Set()];
  network.on("Network.requestWillBeSent", ({ requestId, request }) => {
    if (request.url.startsWith("data:")) return;
    counted.add(requestId);
    download.urls.push(request.url);
  });
  network.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    if (counted.has(requestId)) download.kb += encodedDataLength / 1000;
  });
  await network.send("Network.enable");
  if (codings) await network.send("Network.setExtraHTTPHeaders", { headers: { "accept-encoding": codings } });
  return download;
}

/** The KB that it takes to show the start screen, while the program is held back. */
export async function toFirstPaint(page: Page): Promise<number> {
  const download = await countDownload(page);
  await page.route("**/page.*.wasm", () => {});
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await page.getByRole("button", { name: "GAME START" }).waitFor();
  return download.kb;
}

/** What a cold cache takes from `url` up to the first drop. */
export async function toFirstDrop(player: Player, url = "/"): Promise<Download> {
  const download = await countDownload(player.page);
  // The timer that prefetches parts must not run out on a slow machine.
  await player.page.clock.install();
  await player.page.clock.pauseAt(Date.now() + 60_000);
  await player.open({ url });
  await player.button("GAME START").click();
  await player.click(200);
  if ((await player.drops()) !== 1) throw new Error("nothing was dropped");
  await player.page.waitForLoadState("networkidle");
  // A copy, since the count goes on for as long as the page is open.
  return structuredClone(download);
}
