// What a player does at the forge, and saves to do it with.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Locator } from "@playwright/test";
import { melonforge } from "./binary.ts";
import type { Player } from "./player.ts";

export type Materials = Record<"iron" | "stone" | "gold" | "paper", number>;
export type Bonus = { stat: string; value: number };

export interface Item {
  id: number;
  template: string;
  quality: string;
  star: number;
  enhance: number;
  level: number;
  wornBy: "hero" | null;
  locked: boolean;
  identified: boolean;
  base: Bonus[];
  affixes: Bonus[];
  origin: unknown;
}

export interface Warehouse {
  revision: number;
  materials: Materials;
  cleared: number;
  idle: { since: number; paid: number };
  lastId: number;
  items: Item[];
  waiting: Item[];
  gamesPaid: string[];
}

/** What `GET /api/warehouse` adds to that, as far as it is needed here. */
export interface Tables {
  templates: { id: string; slot: string; set: string | null; qualities: string[]; stats: Bonus[] }[];
  stages: { monster: string; region: string }[];
}

export const RICH: Materials = { iron: 90_000, stone: 90_000, gold: 9_000_000, paper: 90_000 };
export const QUALITIES = ["common", "fine", "rare", "epic", "legend"];

const SWORD: Item = {
  id: 0,
  template: "wooden-sword",
  quality: "common",
  star: 0,
  enhance: 0,
  level: 1,
  wornBy: null,
  locked: false,
  identified: true,
  base: [{ stat: "attack", value: 22 }],
  affixes: [],
  origin: { kind: "gift" },
};

export function times(count: number, item: Partial<Item> = {}): Partial<Item>[] {
  return Array(count).fill(item);
}

/** A local save. Each item is a plain wooden sword but for what is given, and their ids count from 1. */
export function save(items: Partial<Item>[], rest: Partial<Warehouse> = {}): string {
  const all = items.map((item, place) => ({ ...SWORD, id: place + 1, ...item }));
  const warehouse: Warehouse = {
    revision: 0,
    materials: RICH,
    cleared: 0,
    idle: { since: 0, paid: 0 },
    lastId: all.length,
    items: all.slice(0, 2000),
    waiting: all.slice(2000),
    gamesPaid: [],
    ...rest,
  };
  return JSON.stringify({ format: "melonforge-forge", version: 1, warehouse });
}

/** `count` items of every template, in the qualities that it drops in. The same count gives the same items. */
export function assortment({ templates }: Tables, count: number): Partial<Item>[] {
  let seed = 1;
  const roll = (sides: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % sides;
  };
  return Array.from({ length: count }, () => {
    const { id: template, qualities, stats: base } = templates[roll(templates.length)];
    const [quality, star, level] = [qualities[roll(qualities.length)], roll(4) === 0 ? roll(4) : 0, 1 + roll(30)];
    const affixes = ["crit", "healthShare"].map((stat) => ({ stat, value: 10 + roll(30) }));
    const origin = { kind: "stage", stage: level, monster: "panda" };
    return { template, quality, star, level, base, affixes, origin, identified: roll(6) > 0, locked: roll(15) === 0 };
  });
}

/** What a server shows the player with `secret`. */
export async function warehouseOn(server: string, secret: string = crypto.randomUUID()): Promise<Warehouse & Tables> {
  return (await fetch(`${server}api/warehouse`, { headers: { authorization: `Bearer ${secret}` } })).json();
}

/** The game as one file on disk. */
export function exportPage(...options: string[]): { url: string } & Disposable {
  const folder = mkdtempSync(join(tmpdir(), "melonforge-"));
  const file = join(folder, "game.html");
  melonforge(["export", file, ...options]);
  return { url: pathToFileURL(file).href, [Symbol.dispose]: () => rmSync(folder, { recursive: true }) };
}

export class Forge {
  readonly cells: Locator;
  readonly box: Locator;
  readonly fuseAll: Locator;
  readonly dialog: Locator;
  readonly tip: Locator;
  readonly trouble: Locator;
  readonly doubt: Locator;

  constructor(private readonly player: Player) {
    this.cells = player.page.locator(".wh-cell");
    this.box = player.page.locator(".fuse-box");
    this.fuseAll = player.page.locator(".wh-fuse-all[data-efuseall]");
    this.dialog = player.page.locator(".forge-dialog");
    this.tip = player.page.locator(".wh-tip");
    this.trouble = player.page.locator(".forge-trouble");
    this.doubt = player.page.locator(".forge-doubt");
  }

  /** From the start screen. */
  async open(): Promise<void> {
    await this.player.page.locator(".to-forge").click();
    await this.player.page.locator(".forge-tabs").waitFor();
  }

  /** Opens a page that has no server, and its forge on `text`. */
  async openOn(url: string, text: string): Promise<void> {
    await this.player.open({ url });
    await this.player.records({ forge: text });
    await this.open();
  }

  close(): Promise<void> {
    return this.player.leave(this.player.page.locator(".forge > .toolbar > :last-child"));
  }

  go(tab: "warehouse" | "manuals" | "hero" | "adventure"): Promise<void> {
    const place = ["warehouse", "manuals", "hero", "adventure"].indexOf(tab);
    return this.player.page.locator(".forge-tabs button").nth(place).click();
  }

  /** Finds an item on its tab. A game's loot is random, so its card may have opened either. */
  async shows({ id, template }: Pick<Item, "id" | "template">): Promise<void> {
    await this.go(template.endsWith("-art") ? "manuals" : "warehouse");
    await expect(this.cell(id)).toBeVisible();
  }

  cell(id: number): Locator {
    return this.player.page.locator(`#item-${id}`);
  }

  /** Presses one of the four buttons on the chosen item's card. */
  async press(action: "identify" | "enhance" | "lock" | "salvage"): Promise<void> {
    await this.action(action).click();
    await this.settled();
  }

  action(action: "identify" | "enhance" | "lock" | "salvage"): Locator {
    return this.player.page
      .locator(".cd-actions button")
      .nth(["identify", "enhance", "lock", "salvage"].indexOf(action));
  }

  /** Presses the dialog's yellow button. */
  async agree(): Promise<void> {
    await this.dialog.locator("button.primary").click();
    await this.settled();
  }

  settled(): Promise<void> {
    return expect(this.player.page.locator(".forge-contents")).toHaveAttribute("aria-busy", "false");
  }

  /** Waits until the purse shows these amounts. */
  async holds({ iron, stone, paper, gold }: Materials): Promise<void> {
    const amounts = [iron, stone, paper, gold].map((amount) => amount.toLocaleString("en"));
    await expect(this.player.page.locator(".forge-purse b")).toHaveText(amounts);
  }

  /** The local save as it is stored. */
  async stored(): Promise<Warehouse> {
    return JSON.parse((await this.player.records()).forge).warehouse;
  }

  /** The player's own, as their server has it. */
  async onServer(server: string): Promise<Warehouse> {
    const stored = await this.player.stored();
    const player = stored[`melonforge.player ${server}`] ?? stored["melonforge.player"];
    return warehouseOn(server, JSON.parse(player).data.secret);
  }
}
