// What a player does at the replay viewer.

import { crc32 } from "node:zlib";
import type { Locator } from "@playwright/test";
import type { Player } from "./player.ts";

export class Viewer {
  readonly slider: Locator;
  readonly speed: Locator;
  readonly clock: Locator;

  constructor(private readonly player: Player) {
    this.slider = player.page.getByRole("slider", { name: "Position" });
    this.speed = player.page.getByRole("button", { name: "Speed" });
    this.clock = player.page.locator(".scores .time dd");
  }

  /** A replay with its bytes changed and its checksum made right again. */
  static edited(replay: string, change: (bytes: Buffer) => void): string {
    const bytes = Buffer.from(replay.slice(6), "base64url");
    change(bytes);
    bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
    return replay.slice(0, 6) + bytes.toString("base64url");
  }

  /** Follows a link without loading the page again. */
  async follow(replay: string): Promise<void> {
    await this.player.page.evaluate(async (replay) => {
      const followed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
      location.hash = `replay=${replay}`;
      await followed;
    }, replay);
  }

  /** Shows frames until the viewer has checked the whole replay. */
  async checked(): Promise<void> {
    const share = this.player.page.getByRole("button", { name: /^(Share|分享)$/ });
    while (!(await share.isVisible())) await this.player.frames(20);
  }

  /** Moves the slider, and shows frames until the board is there. */
  async seek(second: number): Promise<void> {
    await this.slider.fill(`${second}`);
    while (Math.abs((await this.player.state()).tick - 60 * second) >= 60) await this.player.frames(1);
    await this.player.frames(3);
  }
}
