// That the page saves to real storage. What is saved when is tested in `crates/play`.

import { findings } from "../support/axe.ts";
import { golden } from "../support/golden.ts";
import type { Player } from "../support/player.ts";
import { expect, test } from "../support/test.ts";

const keys = (server: string) => [
  ...["settings", "best", "found", "player", "game", "tab", "history", "uncounted"],
  ...[`outbox ${server}`, `sent ${server}`],
];

/** Fills storage before the page's first load, and not again. */
async function storeFirst(player: Player, entries: Record<string, string>) {
  await player.page.addInitScript((entries) => {
    if (localStorage.length === 0) Object.assign(localStorage, entries);
  }, entries);
}

async function expectPlayable(player: Player) {
  await player.start();
  const { score } = await player.playUntil();
  await player.button("Play again").click();
  await expect(player.figure("best")).toHaveText(String(score));
}

test("a reload resumes the game, paused", async ({ page, player }) => {
  await player.openAndStart("tumble");
  await player.playUntil(30);
  await player.frames(7);
  const { aim: _, ...before } = await player.state();
  await player.reload();
  await expect(player.card).toHaveAccessibleName("Paused");
  await player.frames(10);
  expect(await player.state()).toMatchObject(before);
  await player.button("Resume").click();
  await page.keyboard.press("Space");
  await player.frames(60);
  expect(await player.summary()).toMatchObject({ origin: "owned", hash: (await player.state()).hash });
});

test("a game that is slow to resume shows its progress meanwhile, on a page that answers", async ({ page, player }) => {
  await player.open({ url: `/#replay=${golden.rings.replay}` });
  await player.step(3000);
  const [replay, { hash }] = [await page.evaluate(() => __SUIKA__.replay()), await player.state()];
  await player.button("Close").click();
  await page.addInitScript((replay) => {
    localStorage.setItem("melonforge.game", JSON.stringify({ version: 1, data: { replay } }));
    // A clock that gains a millisecond whenever it is read makes any machine a slow one.
    let now = Date.now();
    Date.now = () => now++;
    // Each turn after the first few waits for the test. Axe's own timers do not.
    const [held, realTimeout]: [(() => void)[], typeof setTimeout] = [[], setTimeout];
    const hold = (work: () => void, ms: number) =>
      ms === 0 && "turn" in window && new Error().stack?.includes("wasm") ? held.push(work) : realTimeout(work, ms);
    Object.assign(window, { setTimeout: hold, turn: () => held.shift()?.() });
  }, replay);
  await page.reload();
  await expect(player.card).toHaveAccessibleName("One moment");
  expect(await findings(page)).toEqual([]);
  const share = () => player.card.locator("progress").evaluate((bar: HTMLProgressElement) => bar.position);
  const first = await share();
  await player.button("Home").click();
  await expect(player.card).toHaveAccessibleName("Leave this game?");
  await player.button("Keep playing").click();
  await expect.poll(() => page.evaluate("turn()").then(share), { intervals: [10] }).toBeGreaterThan(first);
  await page.evaluate("{ const last = turn; delete window.turn; last() }");
  await expect(player.card).toHaveAccessibleName("Paused");
  await page.waitForFunction(() => "__SUIKA__" in window, null, { polling: 20 });
  expect((await player.state()).hash).toBe(hash);
});

test("an open start screen shows a best score that another tab sets, and Replays its game", async ({ player }) => {
  await player.open();
  const tab = await player.newTab();
  await tab.start();
  const { score } = await tab.playUntil(20);
  await expect(player.page.locator(".mode .record b").first()).toHaveText(`${score}`);

  await player.button("Replays").click();
  await expect(player.shown(".replays .empty")).toBeVisible();
  await expect(player.page.locator(".games strong")).toHaveText([`${(await tab.playUntil()).score}`]);
});

test("a finished game is not resumed, and each mode keeps its best score", async ({ page, player }) => {
  await player.openAndStart("tumble");
  const { score } = await player.playUntil();
  await player.reload();
  await expect(page.locator(".mode .record b")).toHaveText(["0", String(score)]);
  await player.start("tumble");
  await player.playUntil(1);
  await expect(player.figure("best")).toHaveText(String(score));
});

test("every key has the project's prefix and every record a version", async ({ player, server }) => {
  await player.openAndStart();
  await player.playUntil();
  await expect(player.page.locator(".standing")).toContainText("No.");
  await player.button("Play again").click();
  await player.playUntil(10);
  await expect.poll(async () => Object.keys(await player.stored()).join()).toContain("career");
  const [stored, wanted] = [await player.stored(), [...keys(server), "career ID"]];
  const names = Object.keys(stored).map((key) => key.replace(/ [0-9a-f]{32}$/, " ID"));
  expect(names.sort()).toEqual(wanted.map((key) => `melonforge.${key}`).sort());
  expect(Object.values(stored).map((text) => JSON.parse(text).version)).toEqual(wanted.map(() => 1));
});

test("with storage that throws, the game plays and says so", async ({ page, player }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await player.open();
  await expect(page.getByRole("status")).toContainText("blocked or full");
  await expectPlayable(player);
});

test("with full storage, the game plays and overwrites nothing that it cannot read", async ({ page, player }) => {
  const garbage = "?".repeat(1000);
  await page.addInitScript((garbage) => {
    localStorage.setItem("melonforge.best", garbage);
    let filler = "";
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  }, garbage);
  await player.open();
  await expect(page.getByRole("status")).toContainText("blocked or full");
  await expectPlayable(player);
  expect(await page.evaluate(() => localStorage.getItem("melonforge.best"))).toBe(garbage);
});

test("saved data that cannot be read is set aside, and the game plays", async ({ page, player, server }) => {
  const garbage = "{not json";
  await storeFirst(player, Object.fromEntries(keys(server).map((key) => [`melonforge.${key}`, garbage])));
  await player.open();
  await expect(page.getByRole("status")).toContainText("set aside");
  await expectPlayable(player);
  await expect
    .poll(() => player.stored())
    .toMatchObject(Object.fromEntries(keys(server).map((key) => [`melonforge.unreadable.${key}.1`, garbage])));
});

test("what a newer release saved is left as it is", async ({ page, player, server }) => {
  const newer = Object.fromEntries(keys(server).map((key) => [`melonforge.${key}`, '{"version":2,"data":[]}']));
  await storeFirst(player, newer);
  await player.open();
  await expect(page.getByRole("status")).toContainText("newer");
  await expectPlayable(player);
  // The player of this visit is a stand-in, who may have a career of their own by now.
  const stored = Object.entries(await player.stored()).filter(([key]) => !key.startsWith("melonforge.career "));
  expect(Object.fromEntries(stored)).toEqual(newer);
});
