// What a player does at the leaderboard.

import { expect, type Locator } from "@playwright/test";
import type { Player } from "./player.ts";

export class Leaderboard {
  readonly dialog: Locator;
  readonly recovery: Locator;
  readonly rows: Locator;
  readonly nickname: Locator;
  readonly remark: Locator;
  readonly backlog: Locator;
  /** The line on the game-over card. */
  readonly standing: Locator;

  constructor(private readonly player: Player) {
    this.dialog = player.page.getByRole("dialog", { name: /Leaderboard|排行榜/ });
    this.recovery = player.page.getByRole("dialog", { name: /Recovery code|恢复码/ });
    this.rows = this.dialog.locator(".rows li");
    this.nickname = this.dialog.getByRole("textbox", { name: /Nickname|昵称/ });
    this.remark = this.dialog.or(this.recovery).locator(".remark");
    this.backlog = this.dialog.locator(".backlog");
    this.standing = player.page.locator(".standing");
  }

  /** From the start screen, or by way of it from a game that is over. */
  async open(): Promise<void> {
    if (await this.player.board.isVisible()) await this.player.home();
    await this.player.button("Leaderboard").click();
  }

  /** Has the page fetch the leaderboard's part, as it does by itself after a few seconds. */
  async prefetch(): Promise<void> {
    await this.open();
    await expect(this.nickname).toBeVisible();
    await this.player.button("Close").click();
  }

  choose(name: string): Promise<void> {
    return this.dialog.getByRole("radio", { name }).check();
  }

  async rename(name: string): Promise<void> {
    await this.nickname.fill(name);
    await this.nickname.press("Enter");
  }

  /** Gives this device's code, by way of a board that is open. */
  async code(): Promise<string> {
    await this.openRecovery();
    const code = await this.recovery.getByRole("textbox", { name: "Your recovery code" }).inputValue();
    await this.closeRecovery();
    return code;
  }

  /** Becomes the player who has `code`, by way of a board that is open. */
  async recover(code: string): Promise<void> {
    await this.openRecovery();
    await this.recovery.getByPlaceholder("Enter its code").fill(code);
    await this.player.button("Use").click();
    await this.player.button("Replace").click();
    await expect(this.remark).toHaveText("Welcome back!");
    await this.closeRecovery();
  }

  async openRecovery(): Promise<void> {
    await this.player.button("Recovery code").click();
    await expect(this.recovery).toBeVisible();
  }

  closeRecovery(): Promise<void> {
    return this.player.leave(this.player.button("Close"));
  }

  /** Waits until the rows have these names and scores, from the top. */
  async shows(rows: { name: string; score: number }[]): Promise<void> {
    await expect(this.rows.locator("strong")).toHaveText(rows.map(({ score }) => `${score}`));
    await expect(this.rows.locator(".name")).toHaveText(rows.map(({ name }) => name));
  }

  /** Plays a new game of the player's own to its end, and gives the score. */
  async finishGame(): Promise<number> {
    await this.player.page.evaluate(() => __SUIKA__.reset({ mode: "classic" }));
    return (await this.player.playUntil()).score;
  }

  /** The scores of the games that are stored as unsent or refused. */
  async queued(): Promise<number[]> {
    const records = Object.entries(await this.player.stored()).filter(([key]) => key.includes(".outbox"));
    return records.flatMap(([, text]) => JSON.parse(text).data.games.map((game: { score: number }) => game.score));
  }
}

export function byScore<T extends { score: number }>(rows: T[]): T[] {
  return [...rows].sort((a, b) => b.score - a.score);
}
