// A forge action whose request or reply is lost. `crates/play` tests the verdicts; these test what is shown.

import type { Route } from "@playwright/test";
import { Forge } from "../support/forge.ts";
import { test as base, expect } from "../support/ranked.ts";

/** At the question whether to fuse the first three swords. */
const test = base.extend<{ forge: Forge }>({
  forge: async ({ player }, use) => {
    const forge = new Forge(player);
    await player.open();
    await forge.open();
    await forge.cell(1).click();
    await forge.box.getByRole("button").click();
    await use(forge);
  },
});

const NEW = { iron: 60, stone: 45, paper: 20, gold: 5000 };
const AFTER_A_FUSION = { iron: 52, stone: 39, paper: 20, gold: 4400 };
const WENT_THROUGH = "That went through, and cost Iron 8 · Stone 6 · Gold 600.";

test("replies that are lost are asked for under the key, and the page then says that it was done", async ({
  page,
  forge,
  site,
}) => {
  const keys = new Set<string>();
  await page.route("**/fuse", async (route) => {
    keys.add(route.request().headers()["idempotency-key"]);
    await route.fetch();
    await route.abort();
  });
  await forge.dialog.locator(".primary").click();
  await expect(forge.doubt).toContainText("Finding out whether that went through");
  await expect(forge.trouble).toBeEmpty();
  await page.unrouteAll({ behavior: "wait" });
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(forge.dialog).toHaveAccessibleName("Fused!");
  await expect(forge.trouble).toHaveText(WENT_THROUGH);
  await expect(forge.doubt).toBeEmpty();
  await forge.holds(AFTER_A_FUSION);
  expect([...keys]).toEqual([expect.stringMatching(/^\S{32}$/)]);
  expect(await forge.onServer(site.url)).toMatchObject({ revision: 1, materials: AFTER_A_FUSION });
});

test("Cancel works while the server hangs, and the request can then no longer count", async ({ page, forge, site }) => {
  const hanging = new Promise<Route>((held) => page.route("**/fuse", held, { times: 1 }));
  await forge.dialog.locator(".primary").click();
  const request = await hanging;
  await forge.dialog.getByRole("button", { name: "Cancel" }).click();
  await expect(forge.dialog).toBeHidden();
  await expect(forge.trouble).toHaveText("Cancelled. Nothing was used up.");
  await forge.settled();
  expect((await request.fetch()).status()).toBe(422);
  expect(await forge.onServer(site.url)).toMatchObject({ revision: 0, materials: NEW });
});

test("a Cancel that comes too late says so", async ({ page, forge }) => {
  const done = new Promise((arrived) => page.route("**/fuse", (route) => route.fetch().then(arrived), { times: 1 }));
  await forge.dialog.locator(".primary").click();
  await done;
  await page.keyboard.press("Escape");
  await expect(forge.trouble).toHaveText(WENT_THROUGH);
  await forge.holds(AFTER_A_FUSION);
});

test("a verdict that comes after the forge has been left is still told", async ({ page, forge }) => {
  await page.route("**/fuse", (route) => route.fulfill({ status: 502, body: "<html>" }));
  await forge.dialog.locator(".primary").click();
  await expect(forge.doubt).toContainText("error 502");
  await page.goBack();
  await expect(page.locator(".start")).toBeVisible();
  await page.unrouteAll({ behavior: "wait" });
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.locator(".notice")).toContainText("What you last did in the forge went through.");
  await forge.open();
  await forge.holds(AFTER_A_FUSION);
  await expect(forge.dialog).toBeHidden();
});
