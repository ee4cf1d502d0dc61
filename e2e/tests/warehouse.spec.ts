// The warehouse screen, in Chinese, whose wording is fixed.

import type { Locator } from "@playwright/test";
import { assortment, type Item, QUALITIES, RICH, save, times, warehouseOn } from "../support/forge.ts";
import { expect, test } from "../support/forge-test.ts";
import { Leaderboard } from "../support/leaderboard.ts";

test.use({ locale: "zh-CN" });

const HAT = { template: "straw-hat" };
const MANUAL = { template: "iron-rind-art" };

/** Where a mark is in its cell, in px from each edge. */
function placeOf(mark: Locator) {
  return mark.evaluate((mark) => {
    const [own, cell] = [mark, mark.closest(".wh-cell") as Element].map((each) => each.getBoundingClientRect());
    const [top, left] = [own.top - cell.top, own.left - cell.left];
    return { top, left, right: cell.right - own.right, bottom: cell.bottom - own.bottom, width: own.width };
  });
}

test("a star band has five stars, of which the item's own are lit, and is absent at none", async ({ forge, file }) => {
  await forge.openOn(file, save([0, 1, 2, 3, 4, 5].map((star) => ({ star }))));
  await expect(forge.cell(1).locator(".art-stars")).toHaveCount(0);
  for (const star of [1, 2, 3, 4, 5]) {
    const band = forge.cell(star + 1).locator(".art-stars");
    const looks = await band.locator("i").evaluateAll((all) => all.map((it) => getComputedStyle(it).backgroundImage));
    expect(looks.map((look) => look === looks[0])).toEqual([1, 2, 3, 4, 5].map((place) => place <= star));
    await expect(band.locator(".on")).toHaveCount(star);
  }
  const band = forge.cell(4).locator(".art-stars");
  const [place, first, second] = await Promise.all([band, ...(await band.locator("i").all())].map(placeOf));
  expect(place.top).toBe(24);
  expect(place.left).toBeCloseTo(place.right, 1);
  expect([first.width, second.left - first.left]).toEqual([11, 12.5]);
  await expect(band).toHaveCSS("pointer-events", "none");
  await expect(band).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("a seal counts eligible items: none for one, 2/3 for two, and gold for three", async ({ forge, file }) => {
  const items = [
    ...[{ quality: "fine" }, ...times(2, HAT), { ...HAT, locked: true }, { ...HAT, wornBy: "hero" } as const],
    ...[...times(3), ...times(3, { star: 5 }), ...times(3, MANUAL)],
  ];
  await forge.openOn(file, save(items, { materials: { iron: 0, stone: 0, gold: 0, paper: 0 } }));
  const seals = ["", "2/3", "2/3", "", "", "合", "合", "合", "", "", ""];
  for (const [place, seal] of seals.entries()) {
    await expect(forge.cell(place + 1).locator(".art-fuse")).toHaveText(seal ? [seal] : []);
    expect((await forge.cell(place + 1).getAttribute("class"))?.includes("can-fuse")).toBe(seal === "合");
  }
  expect(await placeOf(forge.cell(6).locator(".art-fuse"))).toMatchObject({ left: 3, bottom: 22 });
  await expect(forge.cells.locator("button")).toHaveCount(0);

  await forge.go("manuals");
  await expect(forge.cells).toHaveClass([/art-cell/, /art-cell/, /art-cell/]);
  const [seal, dot] = await Promise.all([".art-fuse", ".art-dot"].map((mark) => placeOf(forge.cell(12).locator(mark))));
  expect(seal).toMatchObject({ right: 3, bottom: 22 });
  expect(dot.top > seal.top && dot.left > seal.left).toBe(true);
});

test.describe("with animations", () => {
  test.use({ animated: true });

  test("a legend cell that can fuse has both its ring and its animated border", async ({ page, forge, file }) => {
    await forge.openOn(file, save([...times(3, { quality: "legend" }), { ...HAT, quality: "legend" }]));
    const look = (id: number) =>
      forge.cell(id).evaluate((cell) => {
        const { content, inset, borderTopColor, boxShadow } = getComputedStyle(cell, "::after");
        const frames = cell.getAnimations().flatMap((it) => (it.effect as KeyframeEffect).getKeyframes());
        return { content, inset, borderTopColor, boxShadow, shadows: new Set(frames.map((it) => it.boxShadow)).size };
      });
    const gold = "rgb(240, 164, 0)";
    expect(await look(1)).toEqual({ content: '""', inset: "1px", borderTopColor: gold, boxShadow: "none", shadows: 2 });
    expect(await look(4)).toMatchObject({ content: "none", shadows: 2 });
    // A border is cut to whole pixels of the display, so its half shows only when it is magnified.
    await page.addStyleTag({ content: ".wh-cell { zoom: 2 }" });
    expect(await forge.cell(1).evaluate((cell) => getComputedStyle(cell, "::after").borderTopWidth)).toBe("1.5px");
  });
});

test("the fuse box has five parts and gives the reason in each of its four states", async ({ page, forge, file }) => {
  const items = [...times(6), ...times(3, { star: 2, quality: "fine" }), { star: 5 }, HAT, ...times(3, { star: 1 })];
  const materials = { iron: 28, stone: 30, gold: 1300, paper: 0 };
  await forge.openOn(file, save([...items, ...times(3, { ...MANUAL, quality: "rare" })], { materials }));
  const [button, hint] = [forge.box.locator(".fuse-act button"), forge.box.locator(".fuse-act .fuse-hint")];
  for (const [id, isReady, words, colour] of [
    [1, true, "可合 2 组", "rgb(125, 92, 69)"],
    [12, true, "", "rgb(125, 92, 69)"],
    [11, false, "还差 2 件同款同品质同星级的装备", "rgb(125, 92, 69)"],
    [10, false, "已是 5 星（满）", "rgb(125, 92, 69)"],
    [7, false, "铁差 12 · 金币差 1,700", "rgb(207, 39, 64)"],
  ] as const) {
    await forge.cell(id).click();
    await expect(hint).toHaveText(words);
    await expect(hint).toHaveCSS("color", colour);
    await expect(button).toBeEnabled({ enabled: isReady });
    await expect(forge.box).toHaveClass(isReady ? "fuse-box ready" : "fuse-box");
  }
  await expect(hint).toHaveClass(/lack/);
  await expect(forge.box.locator("> *")).toHaveClass(["fuse-h", "fuse-parts", /fuse-cost/, "fuse-act", /fuse-hint/]);
  await expect(forge.box.locator(".fuse-h")).toHaveText(/^装备合成/);
  await expect(forge.box.locator(".fuse-h em")).toContainText("三合一");
  await expect(forge.box.locator(".fuse-parts > *")).toHaveClass([/fp-ic/, "fp-x", "fp-arrow", /fp-ic/, "fp-star"]);
  await expect(forge.box.locator(".fuse-parts")).toHaveText("×3★3");
  await expect(forge.box.locator(".fc-item")).toHaveText(["铁 ×40", "石 ×30", "金币 ×3,000"]);
  await expect(button).toHaveText("合成");
  await expect(page.locator(".cd-actions button > :first-child")).toHaveText(["鉴定", "加工", "锁定", "分解"]);

  await forge.go("manuals");
  await forge.cell(15).click();
  await expect(forge.box.locator(".fc-item")).toHaveText(["纸 ×13", "金币 ×960"]);
  await expect(hint).toHaveText("纸差 13");
});

test("fuse-all counts chained groups, whatever the filters, and says when materials run short", async ({
  page,
  forge,
  file,
}) => {
  const materials = { ...RICH, iron: 20 };
  await forge.openOn(file, save([...times(9), ...times(3, HAT)], { materials }));
  const shortfall = page.locator(".fa-lack");
  await page.getByRole("searchbox").fill("斗笠");
  await expect(forge.cells).toHaveCount(3);
  await expect(page.locator(".wh-filter > :last-child")).toHaveText("一键合成 5 组");
  await expect(forge.fuseAll).toHaveAttribute("title", /不受筛选/);
  await expect(shortfall).toHaveText("材料只够合 2/5 组");
  await expect(shortfall).toHaveCSS("color", "rgb(207, 39, 64)");

  await forge.fuseAll.click();
  await expect(forge.dialog.locator("h2")).toHaveText("一键合成 2 组？");
  await expect(forge.dialog.locator(".cost .fc-item")).toHaveText(["铁 ×16", "石 ×12", "金币 ×1,200"]);
  await forge.agree();
  await forge.agree();
  await forge.holds({ ...RICH, iron: 4, stone: RICH.stone - 12, gold: RICH.gold - 1200 });
  await expect(forge.fuseAll.locator(".fa-n")).toHaveText("3 组");
  await expect(shortfall).toHaveText("材料只够合 0/3 组");
  await expect(forge.fuseAll).toBeDisabled();
});

test("one tooltip and the card tell stars and enhancement apart, in both languages", async ({ page, forge, file }) => {
  const items = [{ star: 3, enhance: 3, origin: { kind: "fused" } }, { wornBy: "hero", enhance: 10 } as const];
  await forge.openOn(file, save([...items, { origin: { kind: "stage", stage: 1, monster: "caterpillar" } }]));
  await forge.cell(1).click();
  await forge.cell(3).hover();
  await expect(forge.tip.locator(".tp-row dd").last()).toHaveText("第 1 关 · 青石村口 · 蒙面毛虫");
  for (const [note, working, row, difference] of [
    [
      "1 项 · 含加工 +3 · ★3 ×3.38",
      "基础 22 ×3.38（含加工 +3）",
      ["星级 ★3 · 属性 ×3.38", "加工 +3/+10", "出处 合成所得"],
      "攻击 +60",
    ],
    [
      "1 stat · incl. +3 · ★3 ×3.38",
      "Base 22 ×3.38 (incl. enhancement +3)",
      ["Stars ★3 · Stats ×3.38", "Enhanced +3/+10", "Origin Fused"],
      "Attack +60",
    ],
  ] as const) {
    await forge.cell(1).hover();
    for (const place of [forge.tip, page.locator(".wh-card")]) {
      await expect(place.locator(".tp-head .tp-star")).toHaveText("★3 ×3.38");
      await expect(place.locator(".tp-sec em").first()).toHaveText(note);
      expect((await place.locator(".tp-sec").first().boundingBox())?.height).toBeLessThan(24);
      await expect(place.locator(".tp-value")).toHaveText("111");
      await expect(place.locator(".tp-base")).toHaveText(working);
      await expect(place.locator(".tp-row > div")).toHaveText(row);
      await expect(place.locator(".tp-diff")).toContainText(difference);
    }
    await expect(forge.tip).toHaveCSS("pointer-events", "none");
    await expect(forge.tip).toBeInViewport({ ratio: 1 });
    await expect(forge.tip.locator("button")).toHaveCount(0);
    await page.locator(".language:visible").click();
    await expect(forge.tip).toBeHidden();
  }
  await forge.cell(2).click();
  await expect(forge.action("enhance")).toBeDisabled();
  await expect(forge.action("enhance")).toHaveAttribute("title", "已达上限 +10");
  await forge.go("hero");
  await page.locator(".gear-slot .it-frame").first().hover();
  await expect(forge.tip.locator(".tp-value")).toHaveText("51");
});

test("the confirm dialog shows exactly what goes and comes, and warns of enhancement", async ({ forge, file }) => {
  await forge.openOn(file, save([{ level: 4 }, { locked: true }, { enhance: 2 }, { level: 7 }, { level: 9 }]));
  await forge.cell(5).click();
  await forge.box.getByRole("button").click();
  await expect(forge.dialog.locator(".goes .it-caption")).toHaveText(["木剑 4 级", "木剑 1 级", "木剑 7 级"]);
  await expect(forge.dialog.locator(".comes .item-tile")).toHaveText(["★1木剑 7 级"]);
  await expect(forge.dialog.locator(".warning")).toHaveText("加工将会丢失：木剑 +2");
  await forge.dialog.getByRole("button", { name: "取消" }).click();
  expect((await forge.stored()).revision).toBe(0);
});

/** Every way to pick one value for each field. */
function combinations(fields: { [Field in keyof Item]?: Item[Field][] }): Partial<Item>[] {
  return Object.entries(fields).reduce<Partial<Item>[]>(
    (items, [field, values]) => items.flatMap((item) => values.map((value) => ({ ...item, [field]: value }))),
    [{}],
  );
}

test("at 88 px no two marks overlap or leave the cell, in any combination", async ({
  page,
  player,
  forge,
  file,
  server,
}) => {
  const { templates } = await warehouseOn(server);
  await forge.openOn(file, save(templates.map(({ id }) => ({ template: id }))));
  await page.addStyleTag({ content: ".wh-grid { grid-template-columns: repeat(7, 88px) !important }" });
  const seen = new Set<string>();
  const inspectBothPages = async () => {
    for (const tab of ["manuals", "warehouse"] as const) {
      await page
        .locator(".forge-tabs button")
        .nth(tab === "manuals" ? 1 : 0)
        .dispatchEvent("click");
      for (const _ of ["en", "zh"]) {
        await page.locator(".language:visible").dispatchEvent("click");
        const { faults, combinations } = await inspect(forge.cells);
        expect(faults).toEqual([]);
        for (const combination of combinations) seen.add(combination);
      }
    }
  };
  await inspectBothPages();

  // Groups of one, two and three, and a locked and a worn item; and in another slot, one that is both.
  const kinds = [...[1, 2, 3].flatMap((size) => times(size, { quality: QUALITIES[size] })), { locked: true }];
  const items = [
    ["bamboo-sword", "bamboo-hat"],
    ["straw-sandals", "rope-belt"],
    ["star-plucking-art", "treasure-art"],
  ].flatMap(([template, other]): Partial<Item>[] => [
    ...kinds.map((kind) => ({ template, ...kind })),
    { template, wornBy: "hero" },
    { template: other, wornBy: "hero", locked: true },
  ]);
  const rounds = combinations({ star: [0, 4], enhance: [0, 10], identified: [true, false], level: [30] });
  for (const [iron, marks] of rounds.entries()) {
    const materials = { ...RICH, iron };
    await player.records({
      forge: save(
        items.map((item) => ({ ...item, ...marks })),
        { materials },
      ),
    });
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await forge.holds(materials);
    await inspectBothPages();
  }
  // In a set, in none, or a manual; in each round; with each of three seals, or locked, worn or both.
  expect(seen.size).toBe(3 * rounds.length * 6);
});

function inspect(cells: Locator): Promise<{ faults: string[]; combinations: string[] }> {
  return cells.evaluateAll((cells) => {
    const faults: string[] = [];
    const combinations = cells.map((cell) => {
      const outer = cell.getBoundingClientRect();
      const marks = [...cell.querySelectorAll(":scope > :not(.wh-badges), .wh-badges > *")];
      if (outer.width !== 88) faults.push(`a cell is ${outer.width} px wide`);
      for (const [index, mark] of marks.entries()) {
        const a = mark.getBoundingClientRect();
        const isInside =
          a.left >= outer.left && a.right <= outer.right && a.top >= outer.top && a.bottom <= outer.bottom;
        if (!isInside || a.width === 0 || mark.scrollWidth > mark.clientWidth) faults.push(`${mark.outerHTML} spills`);
        for (const other of marks.slice(0, index)) {
          const b = other.getBoundingClientRect();
          if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) {
            faults.push(`${mark.className} overlaps ${other.className}`);
          }
        }
      }
      return marks.map((mark) => mark.className).join();
    });
    return { faults, combinations };
  });
}

test("filters narrow the grid, and salvaging what is shown spares what is precious", async ({ page, forge, file }) => {
  const items = [...times(3), { locked: true }, { star: 1, level: 9 }, { enhance: 1 }, { ...HAT, quality: "rare" }];
  await forge.openOn(file, save(items));
  const shows = (...ids: number[]) =>
    expect.poll(() => forge.cells.evaluateAll((all) => all.map(({ id }) => +id.slice(5)))).toEqual(ids);
  const choose = (name: string, label: string) => page.getByRole("combobox", { name }).selectOption({ label });
  await shows(7, 5, 1, 2, 3, 4, 6);
  await choose("排序", "按星级");
  await shows(5, 7, 1, 2, 3, 4, 6);
  await choose("排序", "最新获得");
  await choose("品质", "稀有");
  await shows(7);
  await choose("部位", "兵器");
  await expect(page.getByText("没有符合条件的物品")).toBeVisible();
  await choose("品质", "全部品质");
  await page.getByRole("checkbox", { name: "可合成" }).check();
  await shows(6, 3, 2, 1);
  await page.getByRole("checkbox", { name: "可合成" }).uncheck();
  await page.getByRole("searchbox").fill(" SWORD ");
  await page.getByRole("button", { name: "分解这 3 件" }).click();
  await expect(forge.dialog.locator(".comes .fc-item")).toHaveText(["铁 ×3", "石 ×3", "金币 ×120"]);
  await forge.agree();
  await shows(6, 5, 4);
});

test("a full warehouse keeps few cells in the page, reaches its last, and holds loot back", async ({
  page,
  forge,
  file,
  server,
}) => {
  const items = assortment(await warehouseOn(server), 2600).filter(({ template }) => !template?.endsWith("-art"));
  await forge.openOn(file, save(items.slice(0, 2003)));
  await page.getByRole("combobox", { name: "排序" }).selectOption({ label: "最新获得" });
  await expect(forge.cells.first()).toHaveId("item-2000");
  await page.getByRole("listbox").press("End");
  await expect(forge.cell(1)).toBeInViewport({ ratio: 1 });
  await expect(forge.cell(1)).toHaveAttribute("aria-selected", "true");
  await page.locator(".wh-scroll").evaluate((scroller) => scroller.scrollTo(0, 100 * 125));
  await expect(forge.cell(2000 - 100 * 7)).toBeInViewport({ ratio: 1 });
  expect(await forge.cells.count()).toBeLessThan(120);

  const claim = page.getByRole("button", { name: "领取暂存的 3 件" });
  await claim.click();
  await expect(forge.trouble).toContainText("仓库已满");
  await forge.fuseAll.click();
  await forge.dialog.locator(".goes .it-more").click();
  await expect(forge.dialog.locator(".goes .it-more")).toBeHidden();
  const listed = await forge.dialog
    .locator(".goes .item-tile")
    .evaluateAll((tiles) =>
      tiles.reduce((sum, tile) => sum + Number(tile.querySelector(".it-count")?.textContent?.slice(1) ?? 1), 0),
    );
  await forge.agree();
  await forge.agree();
  expect((await forge.stored()).items.filter(({ id }) => id <= 2000)).toHaveLength(2000 - listed);
  await claim.click();
  await expect(claim).toBeHidden();
  expect((await forge.stored()).items.map(({ id }) => id)).toEqual(expect.arrayContaining([2001, 2002, 2003]));
});

test("between games it is laid out unseen, and is gone before a tap could meet it", async ({
  player,
  file,
  server,
}) => {
  const { page } = player;
  await player.open({ url: file });
  await player.records({ forge: save(assortment(await warehouseOn(server), 200)) });
  const rehearsal = page.evaluate(
    () =>
      new Promise((report) => {
        let cells = 0;
        const nextTask = new MessageChannel();
        nextTask.port1.onmessage = () => report({ cells, isLeft: document.querySelector(".forge") !== null });
        new MutationObserver(() => {
          cells = Math.max(cells, document.querySelectorAll(".unseen .wh-cell").length);
          if (document.querySelector(".unseen .forge")) nextTask.port2.postMessage(null);
        }).observe(document.body, { childList: true, subtree: true });
      }),
  );
  await new Leaderboard(player).finishGame();
  // Seven columns of the five rows in sight, which the grid makes only once it has measured itself.
  expect(await rehearsal).toEqual({ cells: 35, isLeft: false });
});

test("a set's badge is a word, in either language", async ({ page, forge, file }) => {
  await forge.openOn(file, save([{ template: "bamboo-sword", quality: "rare" }, {}]));
  await expect(page.locator(".wh-set")).toHaveText(["套"]);
  await page.locator(".language:visible").click();
  await expect(page.locator(".wh-set")).toHaveText(["SET"]);
});

test("the filter's controls show the filter that holds, however it came to", async ({ page, forge, file }) => {
  await forge.openOn(file, save([...times(3), HAT]));
  const [search, fusable, quality] = [
    page.getByRole("searchbox"),
    page.getByRole("checkbox"),
    page.locator("[name=quality]"),
  ];
  const shows = async (text: string, checked: boolean, place: string, cells: number) => {
    await expect(search).toHaveValue(text);
    await expect(fusable).toBeChecked({ checked });
    await expect(quality).toHaveValue(place);
    await expect(forge.cells).toHaveCount(cells);
  };
  await search.fill("木");
  await fusable.check();
  await quality.selectOption("1");
  await forge.close();
  await forge.open();
  await shows("木", true, "1", 3);
  await forge.go("warehouse");
  await shows("", false, "0", 4);
});

test("the keyboard keeps its place when the button that it pressed is disabled", async ({ page, forge, file }) => {
  await forge.openOn(file, save([{ quality: "fine", identified: false }]));
  await forge.cell(1).click();
  await forge.action("identify").press("Enter");
  await expect(forge.action("identify")).toBeDisabled();
  await expect(page.locator(".cd-actions")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(forge.action("enhance")).toBeFocused();
  await expect(page.locator(".cd-actions")).not.toHaveAttribute("tabindex");
});
