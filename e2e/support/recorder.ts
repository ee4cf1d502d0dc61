// Renders the page's real audio graph to memory, on a clock that is wound faster than time.

import type { Page } from "@playwright/test";
import { takeOverTimers } from "./timers.ts";

export const SAMPLE_RATE = 48_000;

declare global {
  var recorder: {
    /** How many tones the page has made. */
    tones: number;
    /** Calls `tick` for each 1/60 s, and gives what was heard as 32-bit samples in base 64. */
    record(tick: (count: number) => void): Promise<string>;
  };
}

/** Until `record` is called the page's timers run as ever, and what it plays is lost. */
export async function setUpRecorder(page: Page, seconds: number): Promise<void> {
  await takeOverTimers(page);
  await page.addInitScript(
    ({ seconds, rate }) => {
      const TICKS_PER_SLICE = 12;
      let ticks = 0;
      let speaker: OfflineAudioContext;

      class Speaker extends OfflineAudioContext {
        constructor() {
          super(1, seconds * rate, rate);
          Object.defineProperty(this, "state", { value: "running", configurable: true });
          Object.defineProperty(this, "currentTime", { get: () => ticks / 60 });
          speaker = this;
        }

        async close() {
          Object.defineProperty(this, "state", { value: "closed" });
        }

        override createOscillator() {
          recorder.tones++;
          return super.createOscillator();
        }
      }

      Object.assign(window, { AudioContext: Speaker });

      const record = async (tick: (count: number) => void) => {
        timers.areRunning = false;
        // The page opens a new speaker at the first gesture after it has lost one.
        await (speaker as Speaker).close();
        dispatchEvent(new KeyboardEvent("keydown"));
        // A slice at a time, since every tone that waits its turn slows the rendering.
        for (let first = 0; first < 60 * seconds; first += TICKS_PER_SLICE) {
          speaker.suspend(first / 60).then(() => {
            for (; ticks < first + TICKS_PER_SLICE; ticks++) {
              tick(ticks);
              timers.wind(1000 / 60);
            }
            speaker.resume();
          });
        }
        const samples = (await speaker.startRendering()).getChannelData(0);
        const reader = new FileReader();
        reader.readAsDataURL(new Blob([samples]));
        await new Promise((done) => reader.addEventListener("load", done));
        return String(reader.result).split(",")[1];
      };
      globalThis.recorder = { tones: 0, record };
    },
    { seconds, rate: SAMPLE_RATE },
  );
}
