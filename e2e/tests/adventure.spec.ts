import { save, warehouseOn } from "../support/forge.ts";
import { expect, test } from "../support/forge-test.ts";

const NOTHING = { iron: 0, stone: 0, gold: 0, paper: 0 };
const HOUR = 3_600_000;

test("the hero wears the best, and his stats are the cards' numbers", async ({ page, player, forge, file }) => {
  const manual = { template: "seed-sword-art", base: [{ stat: "attackShare", value: 100 }] };
  await forge.openOn(file, save([{}, { star: 3, enhance: 3 }, { star: 1 }, manual]));
  await forge.go("hero");
  const attack = page.locator(".hero-sheet dd").first();
  await expect(attack).toHaveText("10");
  await player.button("Wear the best").click();
  await expect(attack).toHaveText(`${Math.round((10 + 111) * 1.1)}`);
  await expect(player.button("Wear the best")).toBeDisabled();
  await expect(page.locator(".figure .weapon")).toBeVisible();
  await page.locator(".gear-slot").first().click();
  await expect(page.getByRole("combobox", { name: "Slot" }).locator(":checked")).toHaveText("Weapon");
  await expect(page.locator(".wh-card .tp-value")).toHaveText("111");
});

test("a fight is shown blow by blow, and only its end gives the result away", async ({ page, player, forge, file }) => {
  await page.clock.install();
  await forge.openOn(file, save([{ wornBy: "hero", base: [{ stat: "attack", value: 4 }] }], { materials: NOTHING }));
  await forge.go("adventure");
  await expect(page.locator(".arena h2")).toHaveText("Stage 1 Bluestone Gate");
  await page.clock.pauseAt(Date.now() + HOUR);
  await player.button("Fight").click();
  const health = (side: string) =>
    page.locator(`.${side} progress`).evaluate((bar: HTMLProgressElement) => bar.position);
  await expect(page.locator(".theirs .damage")).toBeVisible();
  expect([await health("ours"), (await health("theirs")) < 1]).toEqual([1, true]);
  await page.clock.runFor(420);
  await expect(page.locator(".ours .damage")).toBeVisible();
  await forge.holds(NOTHING);
  await player.button("Skip").click();
  await page.clock.runFor(420);
  await expect(page.locator(".verdict")).toContainText("Victory!");
  await forge.holds({ iron: 6, stone: 4, paper: 2, gold: 480 });
  await player.button("Next stage").click();
  await expect(page.locator(".arena h2")).toHaveText("Stage 2 Melon Patch Path");
  await expect(page.locator(".node:enabled")).toHaveCount(2);
});

test("idle loot runs again after a clock that was a year ahead", async ({ forge, file }) => {
  await forge.openOn(file, save([], { cleared: 1, idle: { since: Date.now() + 365 * 24 * HOUR, paid: 0 } }));
  await expect.poll(async () => (await forge.stored()).idle.since).toBeLessThan(Date.now() + HOUR);
});

test("a defeat costs nothing", async ({ page, player, forge, file }) => {
  await forge.openOn(file, save([], { cleared: 20, materials: NOTHING }));
  await forge.go("adventure");
  await expect(page.locator(".odds")).toHaveText("Chance to win: <5%");
  await player.button("Fight").click();
  await expect(page.locator(".verdict")).toContainText("Defeated");
  expect(await forge.stored()).toMatchObject({ cleared: 20, materials: NOTHING });
});

test("idle loot grows with the clock up to eight hours, and is what the chest promised", async ({
  page,
  player,
  forge,
  file,
}) => {
  await page.clock.install();
  await forge.openOn(
    file,
    save([], { cleared: 1, materials: NOTHING, idle: { since: Date.now() - 1.5 * HOUR - 5000, paid: 0 } }),
  );
  await forge.go("adventure");
  const chest = page.locator(".idle-loot");
  await expect(chest).toContainText("1 h 30 min of 8 h");
  await page.clock.fastForward(30 * HOUR);
  await expect(chest.locator(".due .fc-item")).toHaveText([
    "Iron ×24",
    "Stone ×16",
    "Paper ×8",
    "Gold ×1,920",
    "Items ×12",
  ]);
  await player.button("Claim").click();
  await forge.agree();
  await forge.holds({ iron: 24, stone: 16, paper: 8, gold: 1920 });
  expect((await forge.stored()).items).toHaveLength(12);
  await expect(player.button("Claim")).toBeDisabled();
});

test("a server's idle loot goes by its own clock, not the device's", async ({ page, player, forge }) => {
  await page.clock.install({ time: Date.now() + 5 * HOUR });
  await player.open();
  await forge.open();
  await forge.go("hero");
  await player.button("Wear the best").click();
  await forge.settled();
  await forge.go("adventure");
  await player.button("Fight").click();
  await expect(page.locator(".idle-loot")).toContainText("0 h 0 min of 8 h");
});

test("a boss unlocks a backdrop, which the board keeps without the forge", async ({ page, player, forge, file }) => {
  await forge.openOn(file, save([{ wornBy: "hero", base: [{ stat: "attack", value: 9000 }] }], { cleared: 5 }));
  await forge.go("adventure");
  const [village, own] = ["Bluestone Village", "Original"].map((name) => page.getByRole("radio", { name }));
  const scenery = page.locator(".crate");
  await expect(village).toBeDisabled();
  await player.button("Fight").click();
  await expect(page.locator(".verdict")).toContainText("New backdrop: Bluestone Village");
  await village.check();
  await forge.close();
  await player.reload();
  await player.start("tumble");
  await expect(scenery).toHaveCSS("background-image", /village/i);
  const styles = await page.evaluate(() =>
    document.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)),
  );
  expect(styles.join(), "the forge's part is not loaded").not.toContain(".forge-contents");
  await player.reload();
  await player.home();
  await forge.open();
  await forge.go("adventure");
  await expect(village).toBeChecked();
  await own.check();
  await expect(scenery).toHaveCSS("background-image", /pond/i);
});

test("every template, stage, monster and region has its own name in both languages and its own picture", async ({
  page,
  forge,
  file,
  server,
}) => {
  const { templates, stages } = await warehouseOn(server);
  await forge.openOn(
    file,
    save(
      templates.map(({ id }) => ({ template: id })),
      { cleared: 30 },
    ),
  );
  const all = (selector: string, property: "textContent" | "src" | "title") =>
    page
      .locator(selector)
      .evaluateAll((all, property) => all.map((it) => (it as HTMLImageElement)[property] ?? ""), property);
  for (const script of [/^[A-Z][A-Za-z' -]+$/, /^\p{Script=Han}+$/u]) {
    const [names, pictures]: string[][] = [[], []];
    for (const tab of ["warehouse", "manuals"] as const) {
      await forge.go(tab);
      await expect(forge.cells).toHaveCount(tab === "manuals" ? 6 : 24);
      names.push(...(await all(".wh-name", "textContent")));
      pictures.push(...(await all(".wh-icon", "src")));
    }
    await forge.go("adventure");
    names.push(
      ...(await all(".node", "title")).map((title) => title.split(" · ")[1]),
      ...(await all(".region h2", "textContent")),
    );
    pictures.push(...(await all(".node img, .region .scenery, .backdrops img", "src")));
    for (const node of await page.locator(".node").all()) {
      await node.dispatchEvent("click");
      names.push(await page.locator(".theirs b").innerText());
    }
    const monsters = new Set(stages.map(({ monster }) => monster)).size;
    expect(names.filter((name) => !script.test(name))).toEqual([]);
    expect([new Set(names).size, new Set(pictures).size]).toEqual([30 + 30 + 5 + monsters, 30 + monsters + 5 + 6]);
    await page.locator(".language:visible").click();
  }
  expect(await page.locator(".node").first().getAttribute("title")).toContain("Bluestone Gate");
});

test("a fight that is left for another tab has its result waiting, and its loot marked", async ({
  page,
  player,
  forge,
  file,
}) => {
  await page.clock.install();
  await forge.openOn(file, save([{ wornBy: "hero" }]));
  await forge.go("adventure");
  await page.clock.pauseAt(Date.now() + HOUR);
  await player.button("Fight").click();
  await expect(page.locator(".damage")).toBeVisible();
  await forge.go("hero");
  await page.clock.runFor(420);
  await forge.settled();
  const dot = page.locator(".forge-tabs button").last().locator(".dot");
  await expect(dot).toBeVisible();
  await forge.go("adventure");
  await expect(page.locator(".verdict")).toContainText("Victory!");
  await expect(page.locator(".arena h2")).toContainText("Stage 1");
  await expect(dot).toBeHidden();
  const [, loot] = (await forge.stored()).items;
  await forge.go(loot.template.endsWith("-art") ? "manuals" : "warehouse");
  await expect(forge.cell(loot.id).locator(".new")).toBeVisible();
});
