// Listens to the page's real Web Audio, on a clock that the test winds.

import type { Page } from "@playwright/test";
import { takeOverTimers } from "./timers.ts";

export interface Note {
  /** In Hz, after any slide. */
  pitch: number;
  /** In seconds since the last listen. */
  start: number;
  end: number;
  /** From 0 to 1. */
  volume: number;
}

declare global {
  var ears: { clock: number; contexts: AudioContext[]; notes: Note[]; buzzes: number[] };
}

export const MUSIC_PART = /\/music\.\w+\.wasm$/;

/** Unless there is to be `music`, its part never arrives, so that every note is an effect's. */
export async function openEars(page: Page, { music = false } = {}): Promise<void> {
  await (music ? takeOverTimers(page) : page.route(MUSIC_PART, () => {}));
  await page.addInitScript(() => {
    globalThis.ears = { clock: 0, contexts: [], notes: [], buzzes: [] };
    navigator.vibrate = (pattern) => ears.buzzes.push(Number(pattern)) > 0;
    const spy = <T extends object>(target: T, name: keyof T, hear: (value: number) => void) => {
      const real = (target[name] as (...values: number[]) => unknown).bind(target);
      const heard = (...values: number[]) => {
        hear(values[0]);
        return real(...values);
      };
      Object.assign(target, { [name]: heard });
    };
    let latest: Note;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        ears.contexts.push(this);
      }

      override get currentTime() {
        return ears.clock;
      }

      override createGain() {
        const envelope = super.createGain();
        spy(envelope.gain, "linearRampToValueAtTime", (volume) => {
          latest.volume = Math.max(latest.volume, volume);
        });
        return envelope;
      }

      override createOscillator() {
        const tone = super.createOscillator();
        const note = { pitch: 0, start: 0, end: 0, volume: 0 };
        latest = note;
        spy(tone.frequency, "exponentialRampToValueAtTime", (pitch) => Object.assign(note, { pitch }));
        spy(tone, "start", (at) => ears.notes.push(Object.assign(note, { start: at - ears.clock })));
        spy(tone, "stop", (at) => Object.assign(note, { end: at - ears.clock }));
        return tone;
      }
    };
  });
}

/** The notes started since the last listen. Ten seconds then pass, so that the next start afresh. */
export function listen(page: Page): Promise<Note[]> {
  return page.evaluate(() => {
    ears.clock += 10;
    return ears.notes.splice(0);
  });
}

/** The notes of the next `seconds`, through which the page's timers run and no game moves. It needs `music`. */
export function listenFor(page: Page, seconds: number): Promise<Note[]> {
  return page.evaluate((seconds) => {
    ears.notes.length = 0;
    const since = ears.clock;
    const heard: Note[] = [];
    for (let slice = 0; slice < 20 * seconds; slice++) {
      ears.clock += 0.05;
      timers.wind(50);
      const late = ears.clock - since;
      heard.push(...ears.notes.splice(0).map((note) => ({ ...note, start: note.start + late, end: note.end + late })));
    }
    return heard;
  }, seconds);
}

/** The state of each audio context that the page has made. */
export function audioStates(page: Page): Promise<string[]> {
  return page.evaluate(() => ears.contexts.map((context) => context.state));
}
