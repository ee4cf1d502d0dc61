// What a player does at their profile.

import { expect, type Locator } from "@playwright/test";
import type { Player } from "./player.ts";

export class Profile {
  readonly screen: Locator;
  /** The line that says where it is kept. */
  readonly kept: Locator;
  /** The dates of the calendar that were played. Each has its number, and then its score. */
  readonly dates: Locator;

  constructor(private readonly player: Player) {
    this.screen = player.page.getByRole("dialog", { name: "Profile" });
    this.kept = this.screen.locator(".kept");
    this.dates = this.screen.locator(".calendar li:has(b)");
  }

  /** From the start screen, or by way of it from a game that is over. */
  async open(): Promise<void> {
    if (await this.player.board.isVisible()) await this.player.home();
    await this.player.button("Profile").click();
  }

  close(): Promise<void> {
    return this.player.leave(this.screen.getByRole("button", { name: "Close" }));
  }

  figure(name: string): Locator {
    return this.screen.locator(`.figures dt:text-is("${name}") + dd`);
  }

  /** Waits until the plot and the lifetime figures are those of games with these scores, oldest first. */
  async counts(scores: number[]): Promise<void> {
    const plot = this.screen.locator(".score-plot").getByRole("img");
    await expect(plot).toHaveAccessibleName(`Scores of the last games, oldest first: ${scores.join(", ")}`);
    await expect(this.figure("Games")).toHaveText(`${scores.length}`);
    const points = scores.reduce((sum, score) => sum + score);
    await expect(this.figure("Average")).toHaveText(`${Math.floor(points / scores.length)}`);
  }

  /** Waits until these are the opponents, each with the matches won, lost and drawn. */
  faced(...rows: [string, number, number, number][]): Promise<void> {
    return expect(this.screen.locator("tbody :is(bdi, td)")).toHaveText(rows.flat().map(String));
  }
}
