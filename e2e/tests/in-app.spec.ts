// Inside a messenger no file can be saved. What is offered instead must carry everything to a browser.

import type { Page } from "@playwright/test";
import { APPS, BROWSERS, WECHAT } from "../support/apps.ts";
import { Backup } from "../support/backup.ts";
import { Forge } from "../support/forge.ts";
import { expect, test } from "../support/forge-test.ts";
import { Leaderboard } from "../support/leaderboard.ts";
import { figures } from "../support/skins.ts";
import { Studio } from "../support/studio.ts";
import { PHONE } from "../support/test.ts";

test.use({ ...PHONE, userAgent: WECHAT, permissions: ["clipboard-read"] });
test.beforeEach(({ page }) => void page.on("download", () => expect("a download").toBe("none")));
const BROWSER = { userAgent: BROWSERS[1] };

/** Copies the text that the dialog offers, and closes it. */
async function copied(page: Page): Promise<string> {
  const dialog = page.getByRole("dialog", { name: "This app cannot save files" });
  await expect(dialog).toContainText("Open in browser");
  await dialog.getByRole("button", { name: "Copy" }).first().click();
  await expect(dialog.getByRole("status")).toHaveText("Copied!");
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("apps are told from browsers, and Share then says to hold the picture", async ({ newDevice, server }) => {
  for (const userAgent of [...APPS, ...BROWSERS]) {
    const player = await newDevice({ userAgent });
    await player.open({ url: server });
    await new Leaderboard(player).finishGame();
    await player.button("Share").click();
    await expect(player.page.locator(".portrait img")).toHaveAttribute("src", /^data:image\/png/);
    const visible = APPS.includes(userAgent);
    await expect(player.page.getByText("Press and hold the picture"), userAgent).toBeVisible({ visible });
    await expect(player.button("Save picture")).toBeVisible({ visible: !visible });
    await player.page.close();
  }
});

test("a backup goes as text, and nothing says that it was saved", async ({ page, player, forge, file, newDevice }) => {
  await player.open({ url: file });
  const score = await new Leaderboard(player).finishGame();
  await page.locator("#loot .capsules").waitFor();
  await player.shown(".card .tile").last().click();
  await new Backup(player).open();
  await player.button("Save backup").click();
  const text = await copied(page);
  await expect(page.locator(".backup .remark")).toBeEmpty();

  const elsewhere = await newDevice(BROWSER);
  const [backup, field] = [new Backup(elsewhere), elsewhere.page.getByRole("textbox")];
  await elsewhere.open({ url: file });
  await backup.open();
  await field.fill(text.slice(0, -101));
  await expect(backup.remark).toContainText("cut short");
  await field.fill(` ${text.replace(/.{76}/g, "$& ")}`);
  await backup.agree();
  await expect(elsewhere.page.locator(".mode .record b").first()).toHaveText(`${score}`);
  expect(await new Forge(elsewhere).stored()).toEqual(await forge.stored());
});

test("a forge save goes as text", async ({ page, player, forge, file, newDevice }) => {
  await player.open({ url: file });
  await forge.open();
  await forge.cell(1).click();
  await forge.press("enhance");
  await page.keyboard.press("Escape");
  await forge.go("hero");
  await player.button("Export").click();
  const text = await copied(page);
  await expect(page.locator(".hero-page")).toBeVisible();

  const elsewhere = await newDevice(BROWSER);
  const theirs = new Forge(elsewhere);
  await elsewhere.open({ url: file });
  await theirs.open();
  await theirs.go("hero");
  await elsewhere.page.getByRole("textbox").fill(text);
  await theirs.agree();
  await theirs.holds((await forge.stored()).materials);
});

test("a skin goes as text, to a browser that can download its game", async ({ page, player, server, newDevice }) => {
  const studio = await Studio.open(player);
  await studio.pick(figures(2));
  await studio.done(2);
  await player.button("Download my game").click();
  const text = await copied(page);
  await expect(page.getByText("Now send it to a friend")).toHaveCount(0);

  const elsewhere = await Studio.open(await newDevice(BROWSER), server);
  await elsewhere.player.page.getByRole("textbox").fill(text);
  await elsewhere.done(2);
  await expect(elsewhere.captions).toHaveText(["three", "four"]);
  expect(await elsewhere.download("Download my game", test.info().outputPath("game.html"))).toBe("My skin.html");
});
