// When the music plays. What it plays is tested in `crates/play`, and `cargo xtask measure` finds how loud it is.

import type { Page } from "@playwright/test";
import { listenFor, MUSIC_PART, type Note, openEars } from "../support/ears.ts";
import { expect, test } from "../support/test.ts";

/** What is heard once a change has had time to tell. */
async function music(page: Page): Promise<Note[]> {
  await listenFor(page, 5);
  return listenFor(page, 10);
}

/** In beats a minute. The shortest time between two notes is half a beat. */
function tempo(notes: Note[]): number {
  const gaps = notes.slice(1).map((note, index) => note.start - notes[index].start);
  return 30 / Math.min(...gaps.filter((gap) => gap > 0.01));
}

const loudest = (notes: Note[]) => Math.max(...notes.map(({ volume }) => volume));

test("it comes with the first drop, follows the pile and its volume, and stops with the game", async ({
  page,
  player,
}) => {
  let fetches = 0;
  page.on("request", (request) => MUSIC_PART.test(request.url()) && fetches++);
  await openEars(page, { music: true });
  await player.openAndStart();
  const prefetched = page.waitForResponse(/\/settings\.\w+\.wasm$/);
  expect(await music(page)).toEqual([]);
  await prefetched;
  expect(fetches).toBe(0);
  await page.keyboard.press("Space");
  await expect.poll(() => music(page)).not.toEqual([]);
  expect(fetches).toBe(1);
  const calm = await music(page);

  await player.place([10, 130, 560], [9, 290, 380], [8, 120, 250], [7, 320, 190]);
  await player.step(60);
  expect(tempo(await music(page))).toBeGreaterThan(1.25 * tempo(calm));
  await page.keyboard.press("r");
  expect(tempo(await music(page))).toBeLessThan(1.05 * tempo(calm));

  const pause = () => page.keyboard.press("p");
  const mute = () => player.button("Mute").click();
  const hide = () => page.evaluate(() => dispatchEvent(new Event("pagehide")));
  const setVolume = async (volume: number) => {
    await pause();
    await player.button("Settings").click();
    await page.getByRole("slider", { name: "Music" }).fill(`${volume}`);
    expect((await listenFor(page, 5)).length > 0, "a sample").toBe(volume > 0);
    expect(await music(page), "and no more").toEqual([]);
    await player.leave(player.button("Close"));
    await pause();
  };
  for (const [why, stop, goOn] of [
    ["paused", pause, pause],
    ["muted", mute, mute],
    ["hidden", hide, pause],
    ["over", () => player.playUntil(), () => page.keyboard.press("r")],
    ["at volume 0", () => setVolume(0), () => setVolume(10)],
  ] as const) {
    await stop();
    expect(await music(page), why).toEqual([]);
    await goOn();
    expect(await music(page), `no longer ${why}`).not.toEqual([]);
  }
  expect(loudest(await listenFor(page, 60))).toBeGreaterThan(2 * loudest(calm));
});
