import type { Page } from "@playwright/test";
import { audioStates, listen, type Note, openEars } from "../support/ears.ts";
import type { Player } from "../support/player.ts";
import { expect, PHONE, test } from "../support/test.ts";

const pitches = (notes: Note[]) => notes.map((note) => note.pitch);
/** +1 for each step up and -1 for each step down. */
const contour = (pitches: number[]) => pitches.slice(1).map((pitch, index) => Math.sign(pitch - pitches[index]));
const semitonesAboveC = (pitch: number) => Math.round(12 * Math.log2(pitch / 261.63)) % 12;

async function expectAudio(page: Page, ...states: string[]) {
  await expect.poll(() => audioStates(page)).toEqual(states);
}

async function merge(player: Player, tier: number): Promise<Note[]> {
  await player.pair(tier);
  await listen(player.page);
  await player.step(1);
  return listen(player.page);
}

test("audio starts at the first gesture, and not before", async ({ page, player }) => {
  await openEars(page);
  await player.open();
  await merge(player, 0);
  expect(await page.evaluate(() => [ears.contexts.length, ears.buzzes.length])).toEqual([0, 0]);
  await page.keyboard.press("Space");
  expect(await listen(page)).toHaveLength(1);
  await expectAudio(page, "running");
});

test.describe("in a game", () => {
  test.beforeEach(async ({ page, player }) => {
    await openEars(page);
    await player.openAndStart("tumble");
    await expectAudio(page, "running");
  });

  test("a start and a restart are two rising notes", async ({ page }) => {
    expect(contour(pitches(await listen(page)))).toEqual([1]);
    await page.keyboard.press("r");
    expect(contour(pitches(await listen(page)))).toEqual([1]);
  });

  test("a drop sounds, then its hard landing; a soft landing and a pile are silent", async ({ page, player }) => {
    await listen(page);
    await player.click(60);
    expect(await listen(page)).toHaveLength(1);
    await player.step(45);
    expect(await listen(page)).toHaveLength(1);
    await player.step(200);
    await listen(page);
    await player.place([6, 330, 590], [5, 200, 610], [7, 250, 470]);
    await player.step(300);
    expect(await listen(page)).toEqual([]);
  });

  test("pops rise with the tier on a pentatonic scale, and each one buzzes", async ({ page, player }) => {
    const pops = [];
    for (let tier = 0; tier < 10; tier++) pops.push((await merge(player, tier))[0].pitch);
    expect(contour(pops)).toEqual(Array(9).fill(1));
    expect(new Set(pops.map(semitonesAboveC))).toEqual(new Set([0, 2, 4, 7, 9]));
    const buzzes = await page.evaluate(() => ears.buzzes);
    expect(buzzes).toHaveLength(10);
    expect(Math.max(...buzzes)).toBeLessThanOrEqual(30);
  });

  test("a new tier adds an arpeggio, the first time only", async ({ player }) => {
    const [first, second] = [await merge(player, 4), await merge(player, 4)];
    expect(contour(pitches(first.slice(second.length)))).toEqual([1, 1, 1, 1]);
  });

  test("making tier 10 and clearing a pair of them each bring a two-second fanfare", async ({ player }) => {
    const length = async (tier: number) => Math.max(...(await merge(player, tier)).map((note) => note.end));
    expect(await length(9)).toBeCloseTo(2, 1);
    expect(await length(10)).toBeCloseTo(2, 1);
    expect(await length(8)).toBeLessThan(1.2);
  });

  test("a coin chimes, the end is three falling notes, and a revive sounds", async ({ page, player }) => {
    await merge(player, 9);
    const [withoutCoin, withCoin] = [await merge(player, 9), await merge(player, 10)];
    expect(withCoin.length).toBeGreaterThan(withoutCoin.length);
    await player.playUntil();
    expect(contour(pitches((await listen(page)).slice(-3)))).toEqual([-1, -1]);
    await player.button("Revive").click();
    expect(await listen(page)).toHaveLength(1);
  });

  test("mute cuts off what is sounding, silences every event and the buzz, and is kept", async ({ page, player }) => {
    await player.button("Mute").click();
    await expectAudio(page, "closed");
    await listen(page);
    for (const _ of ["before a reload", "after it"]) {
      await expect(player.button("Mute")).toHaveAttribute("aria-pressed", "true");
      await page.keyboard.press("r");
      await player.pair(10);
      await player.playUntil();
      await player.button("Revive").click();
      expect(await page.evaluate(() => [ears.notes, ears.buzzes])).toEqual([[], []]);
      await player.reload();
      await page.evaluate(() => __SUIKA__.reset());
    }
    await player.button("Mute").click();
    await expectAudio(page, "running");
    expect(await merge(player, 0)).not.toEqual([]);
  });

  test("muting another tab silences this one too", async ({ page, player }) => {
    await (await player.newTab()).button("Mute").click();
    await expect(player.button("Mute")).toHaveAttribute("aria-pressed", "true");
    await listen(page);
    await page.keyboard.press("r");
    expect(await listen(page)).toEqual([]);
  });

  test("audio returns at the next gesture after a suspend or a close", async ({ page, player }) => {
    await page.evaluate(() => ears.contexts[0].suspend());
    await page.keyboard.press("ArrowLeft");
    await expectAudio(page, "running");
    await page.evaluate(() => ears.contexts[0].close());
    await page.keyboard.press("ArrowLeft");
    await expectAudio(page, "closed", "running");
    expect(await merge(player, 0)).not.toEqual([]);
  });

  test("through an interruption, as on iOS, no notes are saved up, and audio then returns", async ({
    page,
    player,
  }) => {
    await page.evaluate(async () => {
      await ears.contexts[0].suspend();
      Object.defineProperties(ears.contexts[0], {
        state: { value: "interrupted", configurable: true },
        resume: { value: () => Promise.reject(new Error("on a call")), configurable: true },
      });
    });
    expect(await merge(player, 9)).toEqual([]);
    await page.evaluate(() => Reflect.deleteProperty(ears.contexts[0], "resume"));
    await page.keyboard.press("ArrowLeft");
    await page.evaluate(() => Reflect.deleteProperty(ears.contexts[0], "state"));
    await expectAudio(page, "running");
    expect(await merge(player, 0)).not.toEqual([]);
  });

  test("a hidden page lets go of the speaker", async ({ page }) => {
    await page.evaluate(() => dispatchEvent(new Event("pagehide")));
    await expectAudio(page, "closed");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on the board brings suspended audio back", async ({ page, player }) => {
    await openEars(page);
    await player.openAndStart();
    await page.evaluate(() => ears.contexts[0].suspend());
    await listen(page);
    await player.tap(200);
    await expectAudio(page, "running");
    expect(await listen(page)).toHaveLength(1);
  });
});

test("the loudest chain of merges does not clip", async ({ page, player }) => {
  await page.addInitScript(() => {
    // Renders to memory, on the game's clock.
    class Recorder extends OfflineAudioContext {
      constructor() {
        super(1, 6 * 44100, 44100);
        Object.defineProperty(this, "state", { value: "running" });
        Object.defineProperty(this, "currentTime", { get: () => ticks / 60 });
        Object.assign(window, { record: () => this.startRendering() });
      }
    }
    let ticks = 0;
    Object.assign(window, { AudioContext: Recorder, tick: () => ticks++ });
  });
  await player.openAndStart("tumble");
  const peak = await page.evaluate(async () => {
    const { tick, record } = window as unknown as { tick(): void; record(): Promise<AudioBuffer> };
    // Every cue at once, over and over: a restart, a drop, hard hits, new tiers, fanfares and coins.
    for (let round = 0; round < 60; round++) {
      __SUIKA__.reset();
      __SUIKA__.drop(30);
      for (const tier of [10, 10, round % 10, round % 10]) __SUIKA__.place(tier, 280, tier === 10 ? 560 : 200);
      __SUIKA__.step(60);
      for (const _ of [1, 2, 3]) tick();
    }
    return (await record()).getChannelData(0).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  });
  expect(peak).toBeGreaterThan(0.3);
  expect(peak).toBeLessThan(0.95);
});

for (const [fault, script] of [
  ["no AudioContext and no vibration", "delete window.AudioContext; delete Navigator.prototype.vibrate"],
  ["an AudioContext that throws", "window.AudioContext = class { constructor() { throw new Error('no device') } }"],
]) {
  test(`with ${fault}, the game plays`, async ({ page, player }) => {
    await page.addInitScript(script);
    await player.openAndStart();
    await player.button("Mute").dblclick();
    expect((await player.playUntil()).score).toBeGreaterThan(100);
    await player.button("Play again").click();
    await expect(player.figure("score")).toHaveText("0");
  });
}
