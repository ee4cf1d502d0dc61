// Making a skin in the page.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { melonforge } from "../support/binary.ts";
import { openEyes, watch } from "../support/eyes.ts";
import { snapshot } from "../support/photos.ts";
import type { Player } from "../support/player.ts";
import { buildPack, figures, photograph, rounded, svg, upload } from "../support/skins.ts";
import { Studio } from "../support/studio.ts";
import { expect, test } from "../support/test.ts";

const labels = (page: Page, count: number) =>
  page.evaluate((count) => __SUIKA__.FRUITS.slice(0, count).map(({ label }) => label), count);

test("pictures become a game that plays, downloads, and plays again offline", async ({
  newDevice,
  context,
  page,
  player,
}, { outputDir }) => {
  const requests: string[] = [];
  context.on(
    "request",
    (request) => request.url().startsWith("http") && requests.push(`${request.method()} ${request.url()}`),
  );
  const photos = await Promise.all(figures(11).map((figure) => photograph(page, figure)));
  const studio = await Studio.open(player);
  // It fetches all of the page's files, and from then on needs no network.
  await page.waitForFunction(() => {
    const fetched = performance
      .getEntriesByType("resource")
      .filter((entry) => (entry as PerformanceResourceTiming).initiatorType === "fetch");
    const names = fetched.map(({ name }) => name);
    const links = [...document.querySelectorAll<HTMLLinkElement & HTMLScriptElement>("[data-file]")];
    return links.every((link) => names.includes(link.href ?? link.src));
  });
  await page.waitForLoadState("networkidle");
  await context.setOffline(true);
  await studio.pick(photos.toReversed());
  await expect(page.getByRole("progressbar")).toBeVisible();
  await studio.done(11);
  await expect(studio.captions).toHaveText(photos.map(({ name }) => name.split(/[ .]/)[1]));
  await expect(studio.facts).toContainText(/^\d+ collision shapes · More tolerance/);
  await page.getByRole("textbox", { name: "Skin name" }).fill("Stars </script> 星");
  expect(await studio.download("Download my game", `${outputDir}/game.html`)).toMatch(/^Stars.*星\.html$/);
  await expect(page.locator(".sharing [role=status]")).toHaveText("Now send it to a friend");
  await expect(player.button("Download my game")).toBeVisible();

  const seededGame = async (player: Player) => {
    // Paused in the same task, so that only the console moves it.
    await player.page.evaluate(() => {
      __SUIKA__.reset({ mode: "tumble", seed: 5 });
      dispatchEvent(new KeyboardEvent("keydown", { key: "p" }));
    });
    return (await player.playUntil(150)).hash;
  };
  await player.button("Play").click();
  await expect(player.board).toBeFocused();
  expect(await labels(page, 2)).toEqual(["three", "four"]);
  const hash = await seededGame(player);
  const replay = await page.evaluate(() => __SUIKA__.replay());
  expect(JSON.parse(melonforge(["verify", "-", "--json"], replay ?? "")).hash).toBe(hash);
  const harmless = /^GET http:\/\/127.0.0.1:\d+\/(\w+\.\w{12}\.(wasm|js|css|svg)|api\/cookie)?$/;
  expect(requests.filter((request) => !harmless.test(request))).toEqual([]);

  const friend = await newDevice({ offline: true });
  await openEyes(friend.page);
  await friend.open({ url: pathToFileURL(`${outputDir}/game.html`).href });
  await expect(friend.button("Skin: Stars </script> 星")).toBeVisible();
  expect(await seededGame(friend)).toBe(hash);
  const { sprites } = (await watch(friend.page, 2))[1];
  expect(sprites.length).toBeGreaterThan(5);
  for (const { name } of sprites) expect(name).toMatch(/^data:image\/webp;base64,.{1000}/);
});

test("an exported page has the whole studio, and passes a new game on without growing", async ({ context, player }, {
  outputDir,
}) => {
  buildPack(`${outputDir}/pack`, 1);
  melonforge(["export", `${outputDir}/0.html`, "--skin", `${outputDir}/pack`]);
  await context.setOffline(true);
  const studio = await Studio.open(player, pathToFileURL(`${outputDir}/0.html`).href);
  await studio.pick(figures(2).slice(1));
  await studio.done(1);
  await studio.download("Download my game", `${outputDir}/1.html`);
  const [first, second] = [0, 1].map((number) => readFileSync(`${outputDir}/${number}.html`, "utf8"));
  expect(Math.abs(second.length - first.length)).toBeLessThan(5000);
  expect(second.match(/data-skin=|SIL OPEN FONT LICENSE/g)).toHaveLength(2);
  await player.open({ url: pathToFileURL(`${outputDir}/1.html`).href });
  expect(await labels(player.page, 1)).toEqual(["four"]);
});

test("pictures are dropped, pasted, moved, named and removed, and all of it is kept", async ({ page, player }, {
  outputDir,
}) => {
  const [studio, pictures] = [await Studio.open(player), figures(4)];
  await studio.hand("drop", pictures.slice(0, 3));
  await studio.done(3);
  await studio.hand("paste", pictures.slice(3));
  await studio.done(4);
  await player.button("Larger").click();
  await expect(studio.captions).toHaveText(["four", "three", "five", "six"]);
  await studio.tiles.nth(3).dragTo(studio.tiles.nth(0));
  await expect(studio.captions).toHaveText(["six", "four", "three", "five"]);
  await studio.pictureName.fill("<b>Mimi");
  await studio.tiles.nth(1).click();
  await player.button("Remove this picture").click();
  await studio.done(3);
  await player.button("Play").click();
  expect(await labels(page, 3)).toEqual(["<b>Mimi", "three", "five"]);
  await player.button("Home").click();
  expect((await studio.records()).map((key) => key.split("/")[0])).toEqual(["draft", "file", "file", "file", "pack"]);

  await player.reload();
  expect(await labels(page, 3)).toEqual(["<b>Mimi", "three", "five"]);
  await (await studio.enter()).row("My skin").getByRole("button", { name: "Edit" }).click();
  // Moving it makes it again from the stored file, at its new tier's size.
  await player.button("Larger").click();
  await studio.done(3);
  const sizes = await studio.tiles
    .locator("img")
    .evaluateAll((all) => all.map((image) => (image as HTMLImageElement).naturalWidth));
  expect(sizes).toEqual([74, 100, 135]);
  expect((await studio.exported(`${outputDir}/skin.json`)).tiers.map(({ name }) => name)).toEqual([
    "three",
    "<b>Mimi",
    "five",
  ]);
  expect(await labels(page, 2)).toEqual(["three", "<b>Mimi"]);

  for (const _press of ["ask", "confirm"]) await player.button("Delete skin").click();
  await expect(studio.row("Built-in fruit").getByText("In use")).toBeVisible();
  await expect.poll(() => studio.records()).toEqual([]);
});

test("the tolerance and the circle change the cut-out and the collision shapes over it", async ({ page, player }) => {
  const shaded = upload(
    "ball.svg",
    svg('<ellipse cx="15" cy="22" rx="32" ry="10" fill="#ddd"/><circle r="28" fill="teal"/>'),
  );
  const photo = await photograph(page, shaded);
  const studio = await Studio.open(player);
  await studio.pick([photo]);
  await studio.done(1);
  const circles = page.locator(".loupe circle");
  const withShadow = await circles.count();
  expect(withShadow).toBeGreaterThan(2);
  await page.getByRole("slider", { name: "Tolerance" }).fill("60");
  await expect(circles).toHaveCount(1);
  await player.button("Auto").click();
  await expect(circles).toHaveCount(withShadow);
  await page.getByRole("radio", { name: "Circle" }).check();
  await expect(studio.facts).toContainText("It rolls like a ball.");
  expect(Number(await circles.getAttribute("r"))).toBeCloseTo(0.46);
  await page.getByRole("checkbox", { name: "Collision shapes" }).uncheck();
  await expect(circles).toBeHidden();
  await expect(studio.facts).toHaveText("It rolls like a ball.");
  await expect(page.getByRole("slider", { name: "Tolerance" })).toBeHidden();

  await player.button("All skins").click();
  await studio.pick(figures(1));
  await expect(page.getByRole("textbox", { name: "Skin name" })).toHaveValue("My skin 2");
});

test("a photo is turned upright by its EXIF tag", async ({ page, player }, { outputDir }) => {
  const { buffer } = await photograph(
    page,
    upload("a.svg", svg('<circle r="30" cx="-40"/><circle r="12" cx="0"/>', 200)),
    2000,
    1000,
  );
  const exif = Buffer.from("ffe10022457869660000" + "4d4d002a00000008000101120003000000010006000000000000", "hex");
  const studio = await Studio.open(player);
  await studio.pick([upload("turned.jpg", Buffer.concat([buffer.subarray(0, 2), exif, buffer.subarray(2)]))]);
  await studio.done(1);
  const [body, head] = (await studio.exported(`${outputDir}/skin.json`)).tiers[0].parts.sort((a, b) => b[2] - a[2]);
  expect([...body, ...head].map((radii) => Math.round(radii * 10) + 0)).toEqual([0, -3, 7, 0, 7, 3]);
});

test("a pack goes between the command line and the studio unchanged", async ({ page, player }, { outputDir }) => {
  buildPack(`${outputDir}/pets`, 3);
  melonforge(["skin", "build", `${outputDir}/pets-pictures`, "--out", `${outputDir}/in.json`]);
  const text = readFileSync(`${outputDir}/in.json`, "utf8");
  const studio = await Studio.open(player);
  const picker = page.waitForEvent("filechooser");
  await player.button("Import a skin").click();
  await (await picker).setFiles(upload("pets.json", Buffer.from(`\ufeff${text}`, "utf16le")));
  await studio.done(3);
  const pack = await studio.exported(`${outputDir}/out.json`);
  expect(readFileSync(`${outputDir}/out.json`, "utf8")).toBe(text);
  await player.button("Play").click();
  expect(await page.evaluate(() => __SUIKA__.FRUITS[2].parts)).toEqual(rounded(pack.tiers[2].parts));
});

test("each file that cannot be used is named with the fix, and the rest are kept", async ({ page, player }) => {
  const [photo, blank] = await Promise.all(
    [figures(1)[0], upload("blank.svg", svg(""))].map((one) => photograph(page, one)),
  );
  const vast = Buffer.from(photo.buffer);
  vast.writeUInt32BE(12_000 * 65_536 + 10_001, vast.indexOf("ffc0", 0, "hex") + 5);
  // Its size comes after more comments than a camera would write.
  const comment = Buffer.concat([Buffer.from("fffeffff", "hex"), Buffer.alloc(65_533)]);
  const late = Buffer.concat([vast.subarray(0, 2), ...Array(5).fill(comment), vast.subarray(2)]);
  const studio = await Studio.open(player);
  await studio.pick([upload("notes.txt", "hello")]);
  await expect(studio.problems).toHaveText([/There was no picture/, "notes.txt is not a picture, and was skipped."]);
  await studio.pick([
    photo,
    blank,
    upload(".hidden.png", "x"),
    upload("Thumbs.db", "x"),
    upload("<b>text.png", "hello"),
    upload("half.jpg", photo.buffer.subarray(0, photo.buffer.length / 2)),
    upload("phone.heic", "\0\0\0\x18ftypheic\0\0\0\0mif1heic"),
    upload("vast.jpg", Buffer.concat([vast, Buffer.alloc(300_000)])),
    upload("late.jpg", late),
    upload("themed.svg", svg('<circle r="30" fill="var(--x)"/>')),
    await snapshot(page, "dot", { size: [1, 1], type: "png" }),
    upload("far.json", '{"format": 1, "tiers": [{"image": "a.png", "parts": [[3, 0, 0.5]]}]}'),
    upload("skin.json", '{"format": 1, "tiers": [{"image": "01.webp"}]}'),
    upload("other.json", '{\n"name": "x"}'),
    upload("short.json", '{"format": 1, "ti'),
  ]);
  await expect(studio.problems).toHaveCount(13);
  for (const problem of [
    "<b>text.png cannot be read",
    "blank.jpg is blank",
    "were skipped: .hidden.png, Thumbs.db",
    "half.jpg cannot be read",
    "cannot open phone.heic. Convert it",
    "vast.jpg is over 120 megapixels",
    "late.jpg is over 120 megapixels",
    "The colours of themed.svg are variables from a web page.",
    "dot.png is only one pixel wide or high.",
    "In far.json, the collision shapes of picture 1 are too small, too many or too far out.",
    "other.json is not a skin, or is damaged at line 2.",
    "short.json is cut short.",
    "skin.json does not have its pictures inside",
  ]) {
    await expect(studio.problems.filter({ hasText: problem })).toBeVisible();
  }
  await studio.done(1);
  await studio.pick(figures(12));
  await expect(studio.problems).toHaveText([/Left out: 11 thirteen.svg, 12 fourteen.svg$/]);
  await expect(studio.tiles).toHaveCount(11);
  await player.button("Adjust").click();
  await player.button("Another face").click();
  await expect(studio.problems.last()).toContainText("Remove one to make room");
});

test("with no database and no WebP encoder, a skin is still made, played and exported", async ({ page, player }, {
  outputDir,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    const { toBlob } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toBlob = function (done) {
      toBlob.call(this, done, "image/png");
    };
  });
  const studio = await Studio.open(player);
  await studio.pick(figures(2));
  await studio.done(2);
  await expect(studio.problems).toHaveText([/storage is blocked or full/]);
  await player.button("Dismiss").click();
  const { tiers } = await studio.exported(`${outputDir}/skin.json`);
  expect(tiers[0].image).toMatch(/^data:image\/png;/);
  melonforge(["export", `${outputDir}/game.html`, "--skin", `${outputDir}/skin.json`]);
  await player.button("Play").click();
  expect(await labels(page, 2)).toEqual(["three", "four"]);
});

test("a saved skin that is damaged or from a later release is left as it is", async ({ player }) => {
  const studio = await Studio.open(player);
  await studio.pick(figures(1));
  await studio.done(1);
  const before = await studio.records({ "draft/a": '{"version": 2, "data": 0}', "draft/b": "{" });
  await player.reload();
  await expect(studio.problems).toHaveText([/damaged or from a newer Melonforge/]);
  await player.page.goBack();
  await expect(studio.row("My skin")).toBeVisible();
  expect(await studio.records()).toEqual(before);
});

test("both of its screens fit every size in both languages, with targets of 44 px", async ({ page, player }) => {
  const studio = await Studio.open(player);
  await studio.pick(figures(3));
  await studio.done(3);
  await page.getByRole("textbox", { name: "Skin name" }).fill("W".repeat(40));
  const faults = () =>
    page.locator(".studio :is(button, input:not([hidden], [type=checkbox]), .switch)").evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { left, right, width, height } = control.getBoundingClientRect();
        const fits =
          left >= 0 &&
          right <= innerWidth &&
          (control.matches("input, .round") || control.scrollWidth <= control.clientWidth + 1);
        return width === 0 || (fits && Math.min(width, height) >= 43.5)
          ? []
          : [`${control.outerHTML} ${width}x${height}`];
      }),
    );
  for (const screen of [".editor", ".shelf"]) {
    if (screen === ".shelf") await player.button("All skins").click();
    for (const [language, back] of [
      ["中文", /导入皮肤|导出皮肤/],
      ["EN", /Import a skin|Export skin/],
    ] as const) {
      await page.locator(".studio .language", { hasText: language }).click();
      await expect(page.locator(screen)).toContainText(back);
      for (const [width, height] of [
        [320, 568],
        [390, 844],
        [568, 320],
        [844, 390],
        [1280, 800],
      ]) {
        await page.setViewportSize({ width, height });
        expect(await faults(), `${screen} ${width} ${language}`).toEqual([]);
      }
    }
  }
});
