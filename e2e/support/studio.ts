// What a player does in the studio.

import { readFileSync } from "node:fs";
import { expect, type Locator } from "@playwright/test";
import type { Player } from "./player.ts";
import type { Pack, Upload } from "./skins.ts";

export class Studio {
  readonly tiles: Locator;
  readonly captions: Locator;
  readonly pictureName: Locator;
  readonly facts: Locator;
  readonly problems: Locator;

  constructor(readonly player: Player) {
    const { page } = player;
    this.tiles = page.locator(".tile.choice");
    this.captions = page.locator(".tile .caption");
    this.pictureName = page.getByRole("textbox", { name: "Picture name" });
    this.facts = page.locator(".finding");
    this.problems = page.locator(".problems li");
  }

  /** Opens the page, and the studio in it. */
  static async open(player: Player, url = "/"): Promise<Studio> {
    await player.open({ url, realTime: true });
    return new Studio(player).enter();
  }

  /** From the start screen. */
  async enter(): Promise<Studio> {
    await this.player.page.locator(".to-studio").click();
    await expect(this.player.page.locator(".desk > *").first()).toBeVisible();
    return this;
  }

  /** Picks files, as through the first picker on show. */
  async pick(files: Upload[] | string[]): Promise<void> {
    await this.player.page.locator("input[type=file]").first().setInputFiles(files);
  }

  /** Drops or pastes files. */
  async hand(how: "drop" | "paste", files: Upload[]): Promise<void> {
    const sent = files.map(({ name, buffer }) => ({ name, bytes: [...buffer] }));
    await this.player.page.evaluate(
      ({ how, sent }) => {
        const data = new DataTransfer();
        for (const { name, bytes } of sent) data.items.add(new File([new Uint8Array(bytes)], name));
        const event =
          how === "drop"
            ? new DragEvent(how, { dataTransfer: data, bubbles: true })
            : new ClipboardEvent(how, { clipboardData: data, bubbles: true });
        document.body.dispatchEvent(event);
      },
      { how, sent },
    );
  }

  /** Waits until the skin has `count` pictures and all are made. */
  async done(count: number): Promise<void> {
    await expect(this.tiles).toHaveCount(count);
    await expect(this.player.page.locator(".finale button")).toBeEnabled({ timeout: 60_000 });
  }

  /** Presses a button that gives a file, and saves that at `path`. Gives the name that it came with. */
  async download(button: string, path: string): Promise<string> {
    const download = this.player.page.waitForEvent("download");
    await this.player.button(button).click();
    await (await download).saveAs(path);
    return (await download).suggestedFilename();
  }

  async exported(path: string): Promise<Pack> {
    await this.download("Export skin", path);
    return JSON.parse(readFileSync(path, "utf8"));
  }

  /** A skin's row on the shelf. */
  row(name: string): Locator {
    return this.player.page.locator(".shelf li").filter({ has: this.player.page.getByRole("heading", { name }) });
  }

  /** Every key in the database, after storing `additions`. */
  async records(additions: Record<string, string> = {}): Promise<string[]> {
    return Object.keys(await this.player.records(additions));
  }
}
