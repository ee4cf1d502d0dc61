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
  open(): Promise<void> {
    return this.player.page.locator(".corner button").click();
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
    await this.player.page.keyboard.press("Escape");
  }
}
