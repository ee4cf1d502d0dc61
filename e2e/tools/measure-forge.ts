// The part of `cargo xtask measure` that times a full warehouse. The save is local, so the page does all the work.

import type { BrowserContextOptions, Page } from "@playwright/test";
import { assortment, exportPage, Forge, save, warehouseOn } from "../support/forge.ts";
import { report } from "./report.ts";
import type { Stage } from "./stage.ts";

const MOST_MS = 100;
const ROUNDS = 7;

/** The ms from a click, or from typing `text`, to the end of the first frame in which `done` is in the page. */
function time(page: Page, target: string, done: string, text?: string): Promise<number> {
  return page.evaluate(
    async ({ target, done, text }) => {
      const element = document.querySelector(target) as HTMLInputElement;
      const start = performance.now();
      if (text === undefined) element.click();
      else Object.assign(element, { value: text }).dispatchEvent(new Event("input"));
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(done));
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    },
    { target, done, text },
  );
}

/** Plays until a material has dropped, and leaves that game for the start screen. */
async function makeAFind(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (let drop = 0; !document.querySelector(".find"); drop++) {
      if (drop === 0 || __SUIKA__.state.over) __SUIKA__.reset({ mode: "classic" });
      __SUIKA__.drop((drop * 97) % 420);
      __SUIKA__.step(35);
      await Promise.resolve();
    }
  });
  await page.getByRole("button", { name: "Home" }).click();
  await page.getByRole("button", { name: "Leave" }).click();
}

export async function fullWarehouse(stage: Stage, name: string, screen: BrowserContextOptions): Promise<void> {
  using file = exportPage();
  const tables = await warehouseOn(stage.url);
  const equipment = tables.templates.filter(({ slot }) => slot !== "manual");
  const items = assortment({ ...tables, templates: equipment }, 2000);
  const player = await stage.newPlayer(screen);
  const [forge, { page }] = [new Forge(player), player];
  const times = new Map<string, number[]>();
  const note = async (what: string, ...how: [string, string, string?]) => {
    // Lets the last step's animations end, which a machine with no GPU paints slowly.
    await page.waitForTimeout(1000);
    times.set(what, [...(times.get(what) ?? []), await time(page, ...how)]);
  };
  /** A game loads the forge's part at its first find. */
  const visit = async (contents: typeof items, isLoaded: boolean) => {
    await player.records({ forge: save(contents) });
    if (await page.locator(".forge-contents").count()) await page.goBack();
    await player.reload();
    if (isLoaded) await makeAFind(page);
    // The start screen has its opening to play, and the board its fruit to prepare.
    await page.waitForTimeout(2000);
  };
  await player.open({ url: file.url, realTime: true });
  for (let round = 0; round < ROUNDS; round++) {
    await visit(items.slice(0, 100), true);
    await note("(first opening, 100 items)", ".to-forge", ".wh-cell:nth-child(9)");
    await visit(items, false);
    await note("(loading the part too)", ".to-forge", ".wh-cell:nth-child(9)");
    await visit(items, true);
    await note("first opening", ".to-forge", ".wh-cell:nth-child(9)");
    await forge.close();
    await note("opening again", ".to-forge", ".wh-cell:nth-child(9)");
    await note("filtering", ".wh-filter [type=search]", '.wh-cell[aria-label*="Bamboo"]:first-child', "bamboo");
    await note("previewing fuse-all", ".wh-fuse-all", ".confirm");
    await note("fuse-all", ".confirm .primary", ".fused");
  }
  const fusions = await forge.dialog.locator(".aside").innerText();
  for (const [what, all] of times) {
    const [median, worst] = [all.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)], Math.max(...all)];
    const figure = `${median.toFixed(0)} ms, at worst ${worst.toFixed(0)}${what === "fuse-all" ? `; ${fusions}` : ""}`;
    report(`${name}, ${what}`, figure, what.startsWith("(") ? undefined : median < MOST_MS);
  }
  await page.close();
}
