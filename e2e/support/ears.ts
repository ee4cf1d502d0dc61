// Listens to the page's real Web Audio, on a clock that the test winds.

import type { Page } from "@playwright/test";

export interface Note {
  /** In Hz, after any slide. */
  pitch: number;
  /** In seconds since the last listen. */
  start: number;
  end: number;
}

declare global {
  var ears: { clock: number; contexts: AudioContext[]; notes: Note[]; buzzes: number[] };
}

export async function openEars(page: Page): Promise<void> {
  await page.addInitScript(() => {
    globalThis.ears = { clock: 0, contexts: [], notes: [], buzzes: [] };
    navigator.vibrate = (pattern) => ears.buzzes.push(Number(pattern)) > 0;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        ears.contexts.push(this);
      }

      override get currentTime() {
        return ears.clock;
      }

      override createOscillator() {
        const tone = super.createOscillator();
        const note = { pitch: 0, start: 0, end: 0 };
        const spy = <T extends object>(target: T, name: keyof T, hear: (value: number) => void) => {
          const real = (target[name] as (...values: number[]) => unknown).bind(target);
          const heard = (...values: number[]) => {
            hear(values[0]);
            return real(...values);
          };
          Object.assign(target, { [name]: heard });
        };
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

/** The state of each audio context that the page has made. */
export function audioStates(page: Page): Promise<string[]> {
  return page.evaluate(() => ears.contexts.map((context) => context.state));
}
