// What the tools share: a server, a browser, and a player who fills the board.

import { type BrowserContextOptions, chromium } from "@playwright/test";
import { serve } from "../support/binary.ts";
import { LAUNCH } from "../support/chromium.ts";
import type { Mode } from "../support/console.ts";
import { takeOverPressTimes } from "../support/hands.ts";
import { Player } from "../support/player.ts";
import { PHONE } from "../support/test.ts";

export const DENSE_PHONE = { ...PHONE, deviceScaleFactor: 3 };

export interface Stage {
  url: string;
  /** A player with an empty cache and empty storage, at a blank page. */
  newPlayer(options: BrowserContextOptions): Promise<Player>;
}

export async function onStage(work: (stage: Stage) => Promise<void>): Promise<void> {
  const server = await serve();
  try {
    await using browser = await chromium.launch(LAUNCH);
    const newPlayer = async (options: BrowserContextOptions) => {
      const page = await browser.newPage({ baseURL: server.url, locale: "en", serviceWorkers: "block", ...options });
      // tsx names functions through this helper, also those that it sends to the page.
      await page.addInitScript("globalThis.__name = (named) => named");
      await takeOverPressTimes(page);
      return new Player(page);
    };
    await work({ url: server.url, newPlayer });
  } finally {
    server.stop();
  }
}

/**
 * Plays a seeded game until the pile's top is above `top`. Each fruit goes onto its like or else by
 * size, unless play is `careless`, which leaves more fruit and smaller.
 */
export function fillBoard(player: Player, mode: Mode, seed: number, top: number, careless = false): Promise<void> {
  return player.page.evaluate(
    ({ mode, seed, top, careless }) => {
      __SUIKA__.reset({ mode, seed });
      const fruits = __SUIKA__.FRUITS;
      const topOf = (ball: { tier: number; y: number }) => ball.y - fruits[ball.tier].radius;
      while (!__SUIKA__.state.over && __SUIKA__.state.balls.every((ball) => topOf(ball) > top)) {
        const { balls, held } = __SUIKA__.state;
        const open = balls.filter((ball) =>
          balls.every((other) => other.y >= ball.y || Math.abs(other.x - ball.x) > fruits[other.tier].radius),
        );
        const target = open.find((ball) => ball.tier === held) ?? open.find((ball) => ball.tier === held + 1);
        __SUIKA__.drop(careless ? (__SUIKA__.state.tick * 1.3) % 420 : (target?.x ?? 400 - held * 90));
        __SUIKA__.step(75);
      }
    },
    { mode, seed, top, careless },
  );
}
