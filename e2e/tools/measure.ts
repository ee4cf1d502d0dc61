// `cargo xtask measure`: what the page costs to fetch and to run. Fails if a target is missed.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContextOptions, Page } from "@playwright/test";
import type { Ball, Mode } from "../support/console.ts";
import { BUDGET, countDownload, toFirstPaint } from "../support/download.ts";
import { groupLinkExtra } from "../support/group-link.ts";
import type { Player } from "../support/player.ts";
import { enter } from "../support/runs.ts";
import { Versus } from "../support/versus.ts";
import { fullWarehouse } from "./measure-forge.ts";
import { loudness } from "./measure-music.ts";
import { overASlowNetwork } from "./measure-online.ts";
import { photoWork, studioWork } from "./measure-studio.ts";
import { report } from "./report.ts";
import { DENSE_PHONE, fillBoard, onStage, type Stage } from "./stage.ts";

const MOST_MS = 2;
const MOST_MS_FOR_TWO = 3;
const FRAMES = 480;
const MOST_STUDIO_SECONDS = 5;
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const RIVALS = 20;

declare global {
  /** The ms that each of the page's frame callbacks took, how often it has cleared the board, and its tones of music. */
  var meter: { frames: number[]; draws: number; music: number };
}

/** Every byte that the browser receives, headers included, from a cold cache to the first drop. */
async function download(stage: Stage, codings?: "gzip"): Promise<{ kb: number; own: number; foreign: number }> {
  const player = await stage.newPlayer(DENSE_PHONE);
  const received = await countDownload(player.page, codings);
  await player.open({ realTime: true });
  await player.start();
  await player.tap(200);
  await player.page.waitForTimeout(500);
  if ((await player.drops()) !== 1) throw new Error("the tap dropped nothing");
  await player.page.close();
  const own = received.urls.filter((url) => url.startsWith(stage.url)).length;
  return { kb: received.kb, own, foreign: received.urls.length - own };
}

async function groupLink(stage: Stage): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "melonforge-"));
  const measuring = groupLinkExtra(stage.url, join(folder, "stars"), () => stage.newPlayer(DENSE_PHONE));
  const kb = await measuring.finally(() => rmSync(folder, { recursive: true }));
  report("a group's link, beside its sprites", `${kb.toFixed(1)} KB more`, kb <= BUDGET.groupLink);
}

/** Every byte of what the service worker keeps, the game included. */
async function offlineCopy({ url }: Stage): Promise<number> {
  const worker = await (await fetch(`${url}service-worker.js`)).text();
  const { files }: { files: string[] } = JSON.parse(worker.slice(worker.indexOf("{"), worker.indexOf(";")));
  const size = async (file: string) => {
    const reply = await fetch(url + file, { method: "HEAD", headers: { "accept-encoding": "br" } });
    return Number(reply.headers.get("content-length"));
  };
  return (await Promise.all(files.map(size))).reduce((sum, bytes) => sum + bytes) / 1000;
}

async function meteredPlayer(
  stage: Stage,
  startsGame = true,
  device: BrowserContextOptions = DENSE_PHONE,
): Promise<Player> {
  const player = await stage.newPlayer(device);
  await player.page.addInitScript(() => {
    globalThis.meter = { frames: [], draws: 0, music: 0 };
    const request = requestAnimationFrame;
    let now = 0;
    window.requestAnimationFrame = (callback) => {
      let start = 0;
      request(() => {
        // Each frame stands for 1/60 s, however slowly a machine with no GPU paints it.
        now += 1000 / 60;
        start = performance.now();
        callback(now);
      });
      // The clock stops in a callback of its own, so that the page's microtasks count too.
      return request(() => meter.frames.push(performance.now() - start));
    };
    const clear = CanvasRenderingContext2D.prototype.clearRect;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      meter.draws++;
      clear.apply(this, area);
    };
    const { start, stop } = OscillatorNode.prototype;
    let startedAt = 0;
    OscillatorNode.prototype.start = function (at = 0) {
      startedAt = at;
      start.call(this, at);
    };
    OscillatorNode.prototype.stop = function (at = 0) {
      // No effect has so long a tone.
      if (at - startedAt > 1.8) meter.music++;
      stop.call(this, at);
    };
  });
  await player.open({ realTime: true });
  if (startsGame) await player.start();
  return player;
}

/** Runs a second of `scene` at a time until `FRAMES` frames are drawn. Gives their times in order. */
async function timeFrames(page: Page, scene: () => Promise<unknown>, hasMusic = true): Promise<number[]> {
  const times: number[] = [];
  let music = 0;
  while (times.length < FRAMES) {
    await scene();
    await page.evaluate(() => Object.assign(meter, { frames: [], music: 0 }));
    await page.waitForFunction(() => meter.frames.length >= 60 || __SUIKA__.state.over, null, { polling: 100 });
    times.push(...(await page.evaluate(() => meter.frames.slice(0, 60))));
    music += await page.evaluate(() => meter.music);
  }
  if (hasMusic && music === 0) report("the music, in the next scene", "silent", false);
  return times.sort((a, b) => a - b);
}

function reportFrames(what: string, times: number[], limit?: number): void {
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  const slow = times[Math.floor(0.95 * times.length)];
  report(what, `${mean.toFixed(2)} ms a frame, 95% within ${slow.toFixed(1)} ms`, limit ? slow < limit : undefined);
}

/** A real game takes minutes to fill the board. This gives the page a moment to catch up. */
async function rest({ page }: Player): Promise<void> {
  await page.keyboard.press("p");
  await page.waitForTimeout(2000);
  await page.keyboard.press("p");
}

async function fillAndRest(player: Player, mode: Mode, seed: number): Promise<Ball[]> {
  await fillBoard(player, mode, seed, 175, true);
  await rest(player);
  return (await player.state()).balls;
}

async function fullBoard(player: Player, mode: Mode): Promise<void> {
  const counts: number[] = [];
  const times = await timeFrames(player.page, async () => {
    counts.push((await fillAndRest(player, mode, counts.length + 1)).length);
    await player.page.evaluate(() => __SUIKA__.drop(210));
  });
  reportFrames(`full board, ${mode}, ${Math.min(...counts)} to ${Math.max(...counts)} fruit`, times, MOST_MS);
}

/** A game that counts for a leaderboard, since no other has rivals. So its fruit are not the same each time. */
async function withSidePanels(stage: Stage): Promise<void> {
  for (let rival = 1; rival <= RIVALS; rival++) await enter(stage.url, `Rival ${rival}`);
  const player = await meteredPlayer(stage, true, DESKTOP);
  const { page } = player;
  const times = await timeFrames(page, async () => {
    await page.evaluate(() => {
      __SUIKA__.reset({ mode: "classic" });
      const topOf = ({ y, tier }: Ball) => y - __SUIKA__.FRUITS[tier].radius;
      for (let drop = 0; !__SUIKA__.state.over && __SUIKA__.state.balls.every((ball) => topOf(ball) > 200); drop++) {
        __SUIKA__.drop((drop * 97) % 420);
        __SUIKA__.step(75);
      }
    });
    await page.locator(".standings-panel li").nth(RIVALS).waitFor({ state: "attached" });
    await rest(player);
    await page.evaluate(() => __SUIKA__.drop(210));
  });
  reportFrames("full board, 1280 x 800, with side panels", times, MOST_MS);
  await page.close();
}

/** Both boards of a duel, which the hard computer thinks about meanwhile. The fuller it is, the longer that takes. */
async function twoFullBoards(stage: Stage): Promise<void> {
  const player = await meteredPlayer(stage, false);
  await new Versus(player).play("duel", "dragonfruit");
  await player.page.evaluate(() => {
    // At this pace the careless player's board fills about as fast as the computer's.
    const topOf = ({ y, tier }: Ball) => y - __SUIKA__.FRUITS[tier].radius;
    for (let drop = 0; __SUIKA__.state.balls.every((ball) => topOf(ball) > 220); drop++) {
      __SUIKA__.drop((drop * 97) % 420);
      __SUIKA__.step(170);
    }
  });
  const times = await timeFrames(player.page, async () => {});
  const scores = await player.page.evaluate(() => __SUIKA__.match?.sides.map(({ score }) => score));
  reportFrames(`two full boards, at ${scores?.join(" : ")}`, times, MOST_MS_FOR_TWO);
  await player.page.close();
}

/** Clears a pair of the largest fruit, and lays `balls` out under the confetti. */
function celebrate({ page }: Player, balls: Pick<Ball, "tier" | "x" | "y">[]): Promise<number[]> {
  return timeFrames(page, () =>
    page.evaluate((balls) => {
      __SUIKA__.reset({ seed: 1 });
      for (const y of [560, 312]) __SUIKA__.place(10, 210, y);
      __SUIKA__.step(1);
      for (const { tier, x, y } of balls) __SUIKA__.place(tier, x, y);
    }, balls),
  );
}

async function celebrations(player: Player): Promise<void> {
  reportFrames("full board under confetti", await celebrate(player, await fillAndRest(player, "classic", 1)), MOST_MS);
  const grid = [...Array(77).keys()].map((at) => ({
    tier: at % 3,
    x: 40 + (at % 7) * 56,
    y: 660 - Math.floor(at / 7) * 56,
  }));
  reportFrames("past real play: 77 fruit all merging", await celebrate(player, grid));
}

/** The machine's own pace: a bare script that stamps 25 turned bitmaps and simulates nothing. */
async function yardstick({ page }: Player): Promise<void> {
  await page.evaluate(() => {
    const board = (document.querySelector("#board") as HTMLCanvasElement).getContext("2d") as CanvasRenderingContext2D;
    const bitmap = Object.assign(document.createElement("canvas"), { width: 300, height: 300 });
    bitmap.getContext("2d")?.fillRect(20, 20, 260, 260);
    requestAnimationFrame(function frame(now) {
      board.reset();
      for (let index = 0; index < 25; index++) {
        board.setTransform(new DOMMatrix().translate(200 + (index % 5) * 180, 500 + index * 50).rotate(now / 50));
        board.drawImage(bitmap, -150, -150);
      }
      requestAnimationFrame(frame);
    });
  });
  reportFrames("for comparison: 25 bitmaps, bare script", await timeFrames(page, async () => {}, false));
}

async function stillness(player: Player, what: string, stop: () => Promise<unknown>): Promise<void> {
  await fillBoard(player, "classic", 1, 300);
  await player.page.evaluate(() => __SUIKA__.drop(210));
  await stop();
  await player.page.waitForTimeout(1500);
  const before = await player.page.evaluate(() => meter.draws);
  await player.page.waitForTimeout(3000);
  const [draws, animations] = await player.page.evaluate(() => [meter.draws, document.getAnimations().length]);
  report(
    `${what}, over 3 s`,
    `${draws - before} frames drawn, ${animations} animations`,
    draws - before + animations === 0,
  );
}

await onStage(async (stage) => {
  const { page } = await stage.newPlayer(DENSE_PHONE);
  const firstPaint = await toFirstPaint(page);
  await page.close();
  report("to the first paint", `${firstPaint.toFixed(1)} KB`, firstPaint <= BUDGET.firstPaint);
  const { kb, own, foreign } = await download(stage);
  report("to the first drop", `${kb.toFixed(1)} KB in ${own} requests`, kb <= BUDGET.firstDrop);
  report("to other origins", `${foreign} requests`, foreign === 0);
  report("the same without Brotli, as on plain http", `${(await download(stage, "gzip")).kb.toFixed(1)} KB`);
  await groupLink(stage);
  report("the whole offline copy", `${(await offlineCopy(stage)).toFixed(1)} KB`);

  await fullWarehouse(stage, "phone", DENSE_PHONE);
  await fullWarehouse(stage, "desktop", DESKTOP);

  await studioWork(stage, 512, 512, MOST_STUDIO_SECONDS);
  await studioWork(stage, 4000, 3000);
  await photoWork(stage);

  await loudness(stage);

  await overASlowNetwork(stage);
  await twoFullBoards(stage);
  await withSidePanels(stage);
  const player = await meteredPlayer(stage);
  await fullBoard(player, "classic");
  await fullBoard(player, "tumble");
  await celebrations(player);
  await stillness(player, "paused", () => player.page.keyboard.press("p"));
  await stillness(player, "hidden", () =>
    player.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }),
  );
  await yardstick(player);
});
