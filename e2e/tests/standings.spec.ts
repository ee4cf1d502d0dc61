// The panels beside the board on a wide screen. Their arithmetic is tested in `crates/play`.

import { Hosted } from "../support/groups.ts";
import { byScore } from "../support/leaderboard.ts";
import type { Player } from "../support/player.ts";
import { expect, test } from "../support/ranked.ts";
import { enter, type Played, played } from "../support/runs.ts";
import { PHONE } from "../support/test.ts";

interface Rival {
  name: string;
  score: number;
}

/** The rows as the eye finds them, from the top. */
function rows({ page }: Player): Promise<string[]> {
  return page.locator(".standings-panel li").evaluateAll((all) => {
    const top = (row: Element) => row.getBoundingClientRect().top;
    return all.sort((a, b) => top(a) - top(b)).map((row) => [...row.children].map((it) => it.textContent).join(" "));
  });
}

/** Waits until both panels are true to the score, and gives how many rivals are still ahead. */
async function expectPanels(player: Player, rivals: Rival[]): Promise<number> {
  const { score } = await player.state();
  const table = byScore([...rivals, { name: "This game", score }]);
  await expect.poll(() => rows(player)).toEqual(table.map((row, place) => `${place + 1} ${row.name} ${row.score}`));
  const ahead = table.filter((row) => row.score >= score).slice(0, -1);
  const next = ahead.at(-1);
  const target = player.page.getByRole("complementary", { name: "Next to beat" });
  await expect(target.locator("div > :is(bdi, strong, small, span:last-child)")).toHaveText(
    next ? [next.name, `${next.score}`, `${next.score + 1 - score} to go`] : ["Nothing left to beat!"],
  );
  return ahead.length;
}

/** A finished game that the player's will pass. */
function weak(): Played {
  const game = played("classic", "blind");
  return game.score < 600 ? game : weak();
}

// A game that counts cannot be given a seed, but it can be given the same dice.
test.beforeEach(({ page }) =>
  page.addInitScript(() => Object.assign(crypto, { getRandomValues: (bytes: Uint8Array) => bytes.fill(3) })),
);

test("a game climbs past the leaderboard's rivals, on a wide screen only", async ({ player, site, newDevice }) => {
  const rivals: Rival[] = [];
  for (const name of ["Ann", "Bo"]) rivals.push({ name, score: (await enter(site.url, name, weak())).score });
  await player.openAndStart();
  await player.playUntil(1);
  expect(await expectPanels(player, rivals)).toBe(2);
  await player.playUntil(byScore(rivals)[1].score + 1);
  expect(await expectPanels(player, rivals)).toBeLessThan(2);
  await player.playUntil();
  await expect(player.shown(".side-panel")).toHaveCount(0);

  const phone = await newDevice({ ...PHONE, baseURL: site.url });
  const asked: string[] = [];
  phone.page.on("request", (request) => request.url().includes("/api/boards/") && asked.push(request.url()));
  await phone.open();
  await phone.button("Leaderboard").click();
  await expect(phone.page.locator(".rows li").first()).toBeVisible();
  await phone.leave(phone.button("Close"));
  expect(asked.splice(0)).not.toEqual([]);
  await phone.start();
  await phone.playUntil(1);
  await expect(phone.page.locator(".side-panel")).toHaveCount(0);
  expect(asked).toEqual([]);
  await phone.page.setViewportSize({ width: 1280, height: 800 });
  await expect(phone.page.locator(".standings-panel")).toContainText("Ann");
});

test("on a group's page the rivals are its members, and one who comes meanwhile joins them", async ({
  player,
  site,
}) => {
  await enter(site.url, "Stranger", weak());
  const group = await Hosted.create(site.url, "Friends");
  const rivals = [await group.enter("Ann", weak())];
  await player.open({ url: group.link });
  await player.button("GAME START").click();
  await player.playUntil(1);
  expect(await expectPanels(player, rivals)).toBe(1);
  await player.playUntil(rivals[0].score + 1);
  expect(await expectPanels(player, rivals)).toBe(0);
  rivals.push(await group.enter("Bo", weak()));
  await player.page.evaluate(() => dispatchEvent(new Event("online")));
  await expectPanels(player, rivals);
});
