import type { Page } from "@playwright/test";
import { Player } from "../support/player.ts";
import { expect, test } from "../support/test.ts";

const cells = (page: Page) => page.getByRole("list", { name: "Fruit, from smallest to largest" }).getByRole("listitem");

/** A cell each: `?` for a hidden tier, `!` for one that pops in, and `o` for a plain picture. */
function expectStrip(page: Page, strip: string) {
  const read = () =>
    cells(page).evaluateAll((cells) =>
      cells.map((cell) => cell.textContent || (cell.matches(".fresh") ? "!" : "o")).join(""),
    );
  return expect.poll(read).toBe(strip);
}

async function make(player: Player, tier: number) {
  await player.pair(tier - 1);
  await player.step(1);
}

test.describe("with animations", () => {
  test.use({ animated: true });

  test("a tier is revealed once, by making it, and stays so in its mode", async ({ page, player }) => {
    await player.openAndStart();
    await expectStrip(page, "ooooo??????");
    await expect(cells(page).nth(6)).toHaveAccessibleName("Not made yet");
    await make(player, 2);
    await player.place([8, 110, 300]);
    await expectStrip(page, "ooooo??????");

    await make(player, 6);
    await expectStrip(page, "ooooo?!????");
    await expect(cells(page).nth(6)).toHaveAccessibleName("pear");
    await expect(cells(page).nth(6).locator(".fruit")).toHaveCSS("animation-name", "found");
    await make(player, 6);
    await expectStrip(page, "ooooo?o????");

    await player.reload();
    await player.start("tumble");
    await expectStrip(page, "ooooo??????");
    await page.evaluate(() => __SUIKA__.reset({ mode: "classic" }));
    await expectStrip(page, "ooooo?o????");
  });
});

test("two tabs keep each other's finds", async ({ context, page, player }) => {
  const other = new Player(await context.newPage());
  await other.open();
  await player.openAndStart();
  await make(player, 5);
  await make(other, 7);
  await player.reload();
  await player.start();
  await expectStrip(page, "oooooo?o???");
});
