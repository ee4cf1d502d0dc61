// A walk through the forge's screens, for `cargo xtask pictures`.

import { assortment, Forge, save, type Tables, times } from "../../support/forge.ts";
import type { Player } from "../../support/player.ts";

/** A few days' worth of play. */
export function midGame(tables: Tables): string {
  const of = (template: string) => ({ template, base: tables.templates.find(({ id }) => id === template)?.stats });
  const sabre = { ...of("frost-sabre"), quality: "legend", level: 14 };
  const worn = (template: string, quality: string, star: number, enhance: number) =>
    ({ ...of(template), quality, star, enhance, level: 9, wornBy: "hero", origin: { kind: "fused" } }) as const;
  const items = [
    { ...sabre, star: 3, enhance: 3, origin: { kind: "fused" }, affixes: [{ stat: "crit", value: 24 }] },
    ...times(2, { ...sabre, star: 3 }),
    ...times(2, { ...of("dragon-helm"), quality: "legend" }),
    worn("bamboo-sword", "epic", 2, 10),
    worn("bamboo-hat", "epic", 0, 6),
    worn("frost-robe", "rare", 1, 4),
    worn("straw-sandals", "fine", 3, 0),
    worn("seed-sword-art", "rare", 1, 2),
    worn("evergreen-art", "fine", 0, 0),
    ...times(4, { ...of("treasure-art"), quality: "epic", star: 1 }),
    ...times(9, of("wooden-sword")),
    ...assortment(tables, 70).filter(({ quality }) => quality !== "legend"),
  ];
  const idle = { since: Date.now() - 317 * 60_000, paid: 0 };
  return save(items, { materials: { iron: 412, stone: 298, gold: 36_400, paper: 85 }, cleared: 8, idle });
}

/** Calls `shoot` with the name of each view. */
export async function tour(player: Player, url: string, tables: Tables, shoot: (name: string) => Promise<void>) {
  const [forge, { page }] = [new Forge(player), player];
  await forge.openOn(url, midGame(tables));
  await shoot("grid");
  await forge.cell(1).hover();
  await shoot("tooltip");
  await forge.cell(1).click();
  await shoot("panel");
  await forge.box.getByRole("button").click();
  await shoot("confirm");
  await forge.agree();
  await page.waitForTimeout(1500);
  await shoot("fused");
  await forge.agree();
  await page.keyboard.press("Escape");
  await forge.fuseAll.click();
  await shoot("confirm-all");
  await page.keyboard.press("Escape");
  await forge.go("manuals");
  await shoot("manuals");
  await forge.go("hero");
  await shoot("hero");
  await forge.go("adventure");
  await shoot("adventure");
  await page.locator(".duel button").click();
  await shoot("fight");
  await forge.settled();
  await shoot("verdict");
  await page.locator(".idle-loot button").click();
  await shoot("claim");
  await forge.agree();
  await page.locator(".backdrops input").nth(1).check();
  await shoot("backdrops");
  await forge.close();
  await shoot("start");
  await page.locator(".go").click();
  await player.playUntil(150);
  // Gives the fruit's drawings time to load, and then plays on to the next find.
  await player.frames(2);
  await page.waitForTimeout(1200);
  await player.playUntil(250);
  await player.frames(2);
  await shoot("pouch");
  await player.playUntil();
  await page.locator("#loot *").first().waitFor();
  await player.frames(100);
  await shoot("loot");
}
