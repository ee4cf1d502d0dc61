// What a player does at the daily challenge, and their clock.

import { type CDPSession, expect, type Locator } from "@playwright/test";
import type { Player } from "./player.ts";

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** The date of a moment on a clock so many hours ahead of UTC, in days since 1970. */
export function dayOf(moment: number, hoursAhead = 0): number {
  return Math.floor((moment + hoursAhead * HOUR) / DAY);
}

/** By this machine's clock and time zone, which the browser shares. */
export function today(): number {
  return dayOf(Date.now(), -new Date().getTimezoneOffset() / 60);
}

/** As the page writes it in English. */
export function written(day: number): string {
  return new Date(day * DAY).toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" });
}

export class Daily {
  /** The start screen's button that says how today stands. */
  readonly today: Locator;
  readonly winner: Locator;
  readonly badge: Locator;
  readonly screen: Locator;
  readonly facts: Locator;
  readonly lines: Locator;
  private system?: CDPSession;

  constructor(readonly player: Player) {
    this.today = player.page.locator(".daily-today");
    this.winner = player.page.locator(".daily-winner");
    this.badge = player.shown(".badge");
    this.screen = player.page.getByRole("dialog", { name: "Daily challenge" });
    this.facts = this.screen.locator(".daily-facts li");
    this.lines = this.screen.getByRole("textbox");
  }

  /** Waits until the bar says this, such as "Done 2-day streak Next in 5 h". */
  says(words: string): Promise<void> {
    return expect(this.today).toHaveAccessibleName(words);
  }

  /** Plays from the start screen and back to it, and gives the score. The game must be that of `date`. */
  async play(date: string): Promise<number> {
    await this.player.button("Daily").click();
    await expect(this.badge).toHaveText(`Daily ${date}`);
    const { score } = await this.player.playUntil();
    await this.player.card.getByRole("button", { name: "Home" }).click();
    await expect(this.today).toContainText("Done");
    return score;
  }

  /** Wakes the page in a time zone, with its clock standing at `time`. */
  async wakeIn(timezoneId: string, time: string): Promise<void> {
    const { page } = this.player;
    this.system ??= await page.context().newCDPSession(page);
    await this.system.send("Emulation.setTimezoneOverride", { timezoneId });
    await page.clock.setFixedTime(time);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  }
}

export interface Story {
  /** At each drop, and at the end. */
  scores: number[];
  /** The name of the largest fruit that was ever on the board. */
  largest: string;
  tier: number;
  /** How far the highest fruit's top is from the top of the board. */
  top: number;
}

/** Plays to the end, each drop `stride` px on from the last, and notes what the page should tell of it. */
export function playAndNote({ page }: Player, stride: number): Promise<Story> {
  return page.evaluate((stride) => {
    const [scores, fruits]: [number[], typeof __SUIKA__.FRUITS] = [[], __SUIKA__.FRUITS];
    let [now, tier] = [__SUIKA__.state, 0];
    for (let drop = 0; !now.over; drop++) {
      if (__SUIKA__.drop((drop * stride) % 420)) scores.push(now.score);
      __SUIKA__.step(35);
      now = __SUIKA__.state;
      tier = Math.max(tier, ...now.balls.map((ball) => ball.tier));
    }
    const top = Math.min(...now.balls.map((ball) => ball.y - fruits[ball.tier].radius));
    return { scores: [...scores, now.score], largest: fruits[tier].label, tier, top };
  }, stride);
}
