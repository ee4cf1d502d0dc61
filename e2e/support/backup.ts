// What a player does at the backup screen.

import { readFileSync } from "node:fs";
import { expect, type Locator } from "@playwright/test";
import type { Player } from "./player.ts";
import { upload } from "./skins.ts";

export class Backup {
  readonly screen: Locator;
  readonly remark: Locator;

  constructor(private readonly player: Player) {
    this.screen = player.page.locator(".backup");
    this.remark = this.screen.locator(".remark");
  }

  /** From the start screen. */
  async open(): Promise<void> {
    await this.player.page.locator(".corner button").last().click();
    await this.player.page.locator(".settings .to-backup").click();
  }

  /** Goes back to where it was opened from, through the settings if they are under it. */
  async close(): Promise<void> {
    const { page } = this.player;
    const hasSettings = await page.evaluate(() => history.state.includes('"settings"'));
    await page.keyboard.press("Escape");
    if (hasSettings) await page.locator(".sheet.settings").waitFor();
    if (hasSettings) await page.keyboard.press("Escape");
  }

  async save(): Promise<Buffer> {
    const download = this.player.page.waitForEvent("download");
    await this.screen.locator(".primary").click();
    expect((await download).suggestedFilename()).toMatch(/^melonforge-\d{4}-\d\d-\d\d\.backup$/);
    return readFileSync(await (await download).path());
  }

  pick(file: Buffer | string): Promise<void> {
    return this.screen.locator("input[type=file]").setInputFiles(upload("mine.backup", file));
  }

  /** Agrees to the file that was picked, and goes back to the start screen. */
  async agree(): Promise<void> {
    await this.screen.locator(".pair .primary").click();
    await expect(this.remark).toHaveText(/Restored|已恢复/);
    await this.close();
  }
}
