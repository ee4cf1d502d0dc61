// Groups, from a skin to a link to a winner.

import { readFileSync } from "node:fs";
import { melonforge, serve } from "../support/binary.ts";
import { openEyes } from "../support/eyes.ts";
import { exportPage } from "../support/forge.ts";
import { GroupPage, Hosted } from "../support/groups.ts";
import { Finger } from "../support/hands.ts";
import { host } from "../support/host.ts";
import { byScore, Leaderboard } from "../support/leaderboard.ts";
import type { Player } from "../support/player.ts";
import { postgres } from "../support/postgres.ts";
import { proxy } from "../support/proxy.ts";
import { scanQrCode } from "../support/qr.ts";
import { expect, test } from "../support/ranked.ts";
import { played, storedRows } from "../support/runs.ts";
import { figures, onePack, upload } from "../support/skins.ts";
import { Studio } from "../support/studio.ts";
import { Viewer } from "../support/viewer.ts";

type NewDevice = () => Promise<Player>;

const stars = (count: number) => onePack(test.info().outputPath(`stars-${count}`), count);

function groupsIn(database: string): { title: string; reports: number; reasons: string[] }[] {
  const lines = melonforge(["groups", "--json", "--database", database]).split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** The board must have some of `sprites`, and no other pictures. */
async function showsPictures({ page }: Player, sprites: string[], least = 6): Promise<void> {
  await expect(async () => {
    await page.evaluate(() => __SUIKA__.render());
    const drawn = await page.evaluate(() => lastFrame.sprites.map(({ name }) => name));
    const pictured = drawn.filter((name) => name.startsWith("data:"));
    expect(pictured.length).toBeGreaterThanOrEqual(least);
    expect(sprites).toEqual(expect.arrayContaining(pictured));
  }).toPass();
}

/** Watches another player's game to its end. */
async function watchAnother({ player, rows }: GroupPage, sprites: string[]): Promise<void> {
  const row = rows.filter({ hasNot: player.page.getByText("You", { exact: true }).filter({ visible: true }) }).first();
  const score = await row.locator("strong").innerText();
  await row.getByRole("button").click();
  await new Viewer(player).checked();
  await player.step(1e6);
  await expect(player.figure("score").filter({ visible: true })).toHaveText(score);
  await showsPictures(player, sprites);
}

/** `page` is the game's address, and `server` its server's. */
async function threeFriendsPlay(ann: Player, newDevice: NewDevice, page: string, server: string): Promise<void> {
  const referrers: string[] = [];
  await ann.open({ url: page });
  const studio = await new Studio(ann).enter();
  await studio.pick(figures(6));
  await studio.done(6);
  await ann.button("Play with friends").click();
  await expect(ann.page.getByText(/cut-outs and their names.*never your photos/)).toBeVisible();
  const own = new GroupPage(ann);
  const link = await own.create("Stars");
  expect(link).toMatch(new RegExp(`^${page}\\?group=[0-9a-f]{24}$`));
  await expect(ann.page.locator(".invite .primary")).toHaveText(["Copy link"]);
  await openEyes(ann.page);
  await own.follow(ann.button("Go to the group"));

  const friend = async () => {
    const device = await newDevice();
    await openEyes(device.page);
    device.page.on("request", (request) => referrers.push(request.headers().referer ?? ""));
    return GroupPage.open(device, `${link}&from=groupmessage&isappinstalled=0`);
  };
  const friends = { Ann: own, Bo: await friend(), Cy: await friend() };
  const games: { name: string; score: number }[] = [];
  for (const [name, group] of Object.entries(friends)) {
    await expect(group.title).toHaveText("Stars");
    await expect(group.player.page.locator("meta[name=robots]").first()).toHaveAttribute("content", "noindex");
    const score = await group.play();
    const passed = games.filter((game) => game.score < score);
    games.push({ name, score });
    await expect(group.place).toContainText(`No. ${games.length - passed.length} in the group`);
    for (const { name } of passed) await expect(group.place).toContainText(new RegExp(`You passed.*${name}`));
    await group.giveName(name);
    await group.home();
    await group.shows(byScore(games));
  }
  const sprites = await Hosted.at(server, link).pictures();
  for (const group of Object.values(friends)) {
    await group.refresh();
    await group.shows(byScore(games));
    await watchAnother(group, sprites);
  }
  expect(await storedRows(server)).toEqual([]);
  expect(referrers.filter((referrer) => referrer.includes("group="))).toEqual([]);
}

test.describe("three friends see the same standings, and watch each other's games with the pictures", () => {
  test.slow();

  test("on SQLite", ({ player, newDevice, site }) => threeFriendsPlay(player, newDevice, site.url, site.url));

  test("on PostgreSQL, under a sub-path", async ({ player, newDevice }) => {
    using database = await postgres();
    using server = await serve("--database", database.url);
    using front = await proxy({ melon: server.url });
    await threeFriendsPlay(player, newDevice, `${front.url}melon/`, `${front.url}melon/`);
  });

  test("from a static site on another origin", async ({ player, newDevice }, info) => {
    using pages = await host(info.outputPath("site"));
    using server = await serve("--allow-origin", pages.url);
    melonforge(["export", info.outputPath("site"), "--server", server.url]);
    await threeFriendsPlay(player, newDevice, pages.url, server.url);
  });
});

test("a double tap, a lost reply and a reload make one group, whose link can be scanned and sent", async ({
  page,
  player,
  site,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.addInitScript(() => {
    Object.assign(navigator, { canShare: () => true, share: async (sent: object) => Object.assign(window, { sent }) });
  });
  const [group, finger, title] = [new GroupPage(player), new Finger(page), `<img src=x> "Us" & \u202ethem`];
  await player.open();
  await player.button("Play with friends").click();
  await page.getByRole("textbox", { name: "Group name" }).fill(title);
  for (const name of ["Tumble", "30 days"]) await page.getByRole("radio", { name }).check();
  await page.route("**/api/groups", (route) => route.fetch().then(() => route.abort()));
  await finger.press(player.button("Get the link"));
  await finger.again();
  await expect(group.remark).toContainText("safe to try again");
  await page.unroute("**/api/groups");
  await player.reload();
  await player.button("Get the link").click();
  const [link, tidied] = [await group.link(), title.replace("\u202e", "")];
  expect(groupsIn(site.database).map(({ title }) => title)).toEqual([tidied]);

  expect(await scanQrCode(page)).toBe(link);
  await expect(page.locator(".invite .primary")).toHaveText(["Send link"]);
  await player.button("Send link").click();
  expect(await page.evaluate("sent")).toEqual({ title: tidied, url: link });
  await player.reload();
  expect(await group.link()).toBe(link);
  await page.goBack();
  await expect(group.chips).toHaveText([tidied]);
  await group.follow(group.chips);
  await expect(group.title).toHaveText(tidied);
  await expect(page).toHaveTitle(tidied);
  await expect(page.locator("meta[property='og:title']")).toHaveAttribute("content", tidied);
  await expect(page.getByText("Tumble · 30 days left")).toBeVisible();
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("a refusal says why, and the skin stays on the device", async ({ page, player }) => {
  using server = await serve("--group-storage", "0");
  const [studio, group] = [await Studio.open(player, server.url), new GroupPage(player)];
  await studio.pick([upload("stars.json", JSON.stringify({ ...stars(3), name: "Stars" }))]);
  await studio.done(3);
  await player.button("Play with friends").click();
  await player.button("Get the link").click();
  await expect(group.remark).toHaveText(/takes no pictures.*still on this device/);
  await player.reload();
  await expect(page.getByRole("radio", { name: "Stars" })).toBeChecked();
  await page.getByRole("radio", { name: "Fruit" }).check();
  expect(await group.create("Fruit")).toContain("?group=");
  await page.goBack();
  await studio.done(3);
});

test("a link that is mistyped, deleted or out of reach says which, and offers the ordinary game", async ({
  page,
  player,
  site,
}) => {
  const [hosted, group] = [await Hosted.create(site.url, "Us", stars(3)), new GroupPage(player)];
  const says = (words: string) => expect(page.getByRole("heading", { name: words })).toBeVisible();
  for (const link of [hosted.link.slice(0, -1), hosted.link.replace(/.{8}$/, "00000000")]) {
    await player.open({ url: link });
    await says("No group has this link");
  }
  await page.route("**/api/groups/**", (route) => route.abort());
  await player.open({ url: hosted.link });
  await says("The group cannot be reached");
  await page.unroute("**/api/groups/**");
  await player.button("Retry").click();
  await group.play();
  await expect(group.place).toContainText("No. 1");
  await expect.poll(async () => Object.keys(await player.records()).join()).toMatch(/group\/.*played-pack/);

  await hosted.send("DELETE");
  await player.reload();
  await says("This group was deleted");
  await expect.poll(async () => Object.keys(await player.records()).join()).not.toMatch(/group\/|played-pack/);
  await group.follow(player.button("Play the ordinary game"));
  await expect(player.button("Play with friends")).toBeVisible();
  await expect(group.chips).toHaveCount(0);
});

test("a page with no server says that groups need one, and offers the download", async ({
  page,
  player,
  newDevice,
}, info) => {
  using file = exportPage();
  await player.open({ url: `${file.url}?group=${"0".repeat(24)}` });
  await expect(page.getByRole("heading", { name: "Groups need a server" })).toBeVisible();
  await new GroupPage(player).follow(player.button("Play the ordinary game"));
  await player.button("Play with friends").click();
  await expect(page.getByRole("heading", { name: "Groups need a server" })).toBeVisible();
  await new Studio(player).download("Download my game", info.outputPath("game.html"));
  const friend = await newDevice({ offline: true });
  await friend.open({ url: `file://${info.outputPath("game.html")}` });
  await friend.start();
});

test("the owner renames, removes, crowns a winner, starts a round with another skin, and deletes", async ({
  page,
  player,
  newDevice,
  site,
}, info) => {
  const studio = new Studio(player);
  await player.open();
  await player.button("Play with friends").click();
  const own = new GroupPage(player);
  const hosted = Hosted.at(site.url, await own.create("Us"));
  const [winner, second, third] = byScore([
    await hosted.enter("Bo"),
    await hosted.enter("Cy"),
    await hosted.enter("Dee"),
  ]);
  await own.follow(player.button("Go to the group"));
  const slow = await GroupPage.open(await newDevice(), hosted.link);
  await slow.player.button("GAME START").click();
  await slow.player.playUntil(20);

  await player.button("Manage group").click();
  await page.getByRole("textbox", { name: "Group name" }).fill("Champions");
  await player.button("Rename").click();
  await expect(own.remark).toHaveText("Renamed.");
  for (const [{ name }, label, outcome] of [
    [second, "Remove", /^Removed/],
    [second, "Let back in", /^Back in/],
    [third, "Remove", /^Removed/],
  ] as const) {
    await page.locator(".members li", { hasText: name }).getByRole("button", { name: label }).click();
    await expect(own.remark).toHaveText(outcome);
  }
  for (const name of ["Delete the group", "Cancel"]) await player.button(name).click();
  await expect(player.button("Delete the group")).toBeFocused();
  for (const name of ["Delete the group", "End this round"]) await player.button(name).click();
  await expect(page.locator(".question button")).toHaveText(["Cancel", "End round"]);
  await player.button("End round").click();
  await expect(page.locator(".winners li")).toHaveCount(3);
  await expect(page.locator(".winners bdi")).toHaveText([winner.name, second.name]);
  await expect(page.locator(".lobby")).toContainText(new RegExp(`Champions.*has ended.*${winner.name}. wins`));
  await expect(page.locator(".lobby .elsewhere button")).toHaveText(["Share the podium", "Play for fun"]);
  await player.button("Share the podium").click();
  await page.locator(".portrait img[src^='data:']").waitFor();
  await studio.download("Save picture", info.outputPath("podium.png"));
  expect(readFileSync(info.outputPath("podium.png")).length).toBeGreaterThan(50_000);
  await page.goBack();

  await player.button("Another round").click();
  await page.getByRole("radio", { name: "30 days" }).check();
  await player.button("Your photos").click();
  await studio.pick([upload("stars.json", JSON.stringify({ ...stars(3), name: "Stars" }))]);
  await studio.done(3);
  await player.button("Play with friends").click();
  await expect(page.getByRole("radio", { name: "Stars" })).toBeChecked();
  await page.route("**/rounds", (route) => route.fetch().then(() => route.abort()));
  await player.button("Start the round").click();
  await expect(page.locator(".lobby")).toContainText(
    new RegExp(`Round 2 · 30 days.*${winner.name}. won the last round`),
  );

  // Their game began in the first round, and outlives a reload.
  await slow.player.reload();
  await slow.player.button("Resume").click();
  await slow.player.playUntil();
  await expect(slow.place).toHaveAccessibleName("Not ranked A new round has begun");
  await expect(slow.player.page.locator("#loot")).toContainText("×");
  await slow.player.button("Play again").click();
  expect(await slow.player.page.evaluate(() => __SUIKA__.FRUITS[0].parts.length)).toBeGreaterThan(1);
  await slow.player.playUntil();
  await expect(slow.place).toContainText("No. 1 in the group");

  // The skin that the group has is offered once.
  for (const name of ["Manage group", "End this round", "End round", "Another round"])
    await player.button(name).click();
  await expect(page.locator(".skin-cards bdi")).toHaveText(["Keep these", "Fruit"]);
  await player.leave(player.button("Close"));
  for (const name of ["Manage group", "Delete the group", "Delete"]) await player.button(name).click();
  await expect(page.getByRole("heading", { name: "This group was deleted" })).toBeVisible();
  expect(groupsIn(site.database)).toEqual([]);
});

test("groups follow the recovery code, and a member can report one or leave it", async ({
  page,
  player,
  newDevice,
  site,
}) => {
  const [first, second] = [await Hosted.create(site.url, "First"), await Hosted.create(site.url, "Second")];
  const group = await GroupPage.open(player, first.link);
  await group.play();
  await expect(group.place).toBeVisible();
  await player.open({ url: second.link });
  const joined = page.waitForResponse(/groups\/.*\/me$/);
  await player.button("More").click();
  await joined;
  await page.getByRole("textbox", { name: "What is wrong?" }).fill("My face");
  await player.button("Report").click();
  await expect(group.remark).toHaveText("Reported. Thank you.");
  expect(groupsIn(site.database)[0]).toMatchObject({ title: "Second", reports: 1, reasons: ["My face"] });

  await player.open();
  await expect(group.chips).toHaveText(["Second", "First"]);
  const [board, other] = [new Leaderboard(player), await newDevice({ baseURL: site.url })];
  await board.open();
  await other.open();
  await new Leaderboard(other).open();
  await new Leaderboard(other).recover(await board.code());
  await other.button("Close").click();
  await expect(new GroupPage(other).chips).toHaveText(["Second", "First"]);

  await player.open({ url: second.link });
  for (const name of ["More", "Leave the group"]) await player.button(name).click();
  await group.follow(player.button("Leave"));
  await expect(group.chips).toHaveText(["First"]);
  await other.reload();
  await expect(new GroupPage(other).chips).toHaveText(["First"]);
});

test("a group's screens outlive a reload and close at Back, and a slow server is waited for", async ({
  page,
  player,
  site,
}) => {
  const hosted = await Hosted.create(site.url, "Us");
  const rows = [];
  for (const name of ["Ann", "Bo", "Cy", "Dee"]) rows.push(await hosted.enter(name));
  const group = await GroupPage.open(player, hosted.link);
  await group.shows(byScore(rows).slice(0, 3));
  await player.button("Standings").click();
  await group.shows(byScore(rows));
  await expect(page.getByText("· 4 players")).toBeVisible();
  await page.evaluate(() => indexedDB.deleteDatabase("melonforge") && null);
  await page.route("**/api/groups/*", async (route) => {
    await page.waitForTimeout(500);
    await route.continue();
  });
  await player.reload();
  await group.shows(byScore(rows));
  await page.unrouteAll({ behavior: "wait" });
  await page.getByRole("textbox", { name: "Nickname" }).fill("Eve");
  await page.keyboard.press("Enter");
  await page.goBack();
  const score = await group.play();
  await expect
    .poll(async () => (await hosted.send("GET")).rows)
    .toContainEqual(expect.objectContaining({ name: "Eve", score }));
  await player.button("Replay").click();
  await player.reload();
  await page.goBack();
  await expect(group.place).toContainText("in the group");
});

test("a group's game and the ordinary one are each kept, and a replay's link holds no code but shows members the pictures", async ({
  page,
  player,
  newDevice,
  site,
}) => {
  const hosted = await Hosted.create(site.url, "Us", stars(3));
  await player.openAndStart();
  const ordinary = await player.playUntil(20);
  const [tab, second] = [await player.newTab(hosted.link), await player.newTab(hosted.link)];
  await tab.button("GAME START").click();
  const { hash } = await tab.playUntil(40);
  await second.button("Play here").click();
  await second.button("Resume").click();
  expect((await second.state()).hash).toBe(hash);
  await second.playUntil();
  await expect(new GroupPage(second).place).toContainText("No. 1");
  await expect(second.page.locator(".story .plot")).toBeVisible();
  await second.page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      if (text.includes("Classic")) Object.assign(window, { caption: text });
      fillText.call(this, text, ...rest);
    };
  });
  await second.button("Share").click();
  await expect.poll(() => second.page.evaluate("window.caption")).toBe("Us · Classic");
  const link = await second.page.getByRole("textbox", { name: "Link to the replay" }).inputValue();
  expect(link).toMatch(new RegExp(`^${site.url}#replay=`));

  const member = await newDevice();
  await openEyes(member.page);
  await member.open({ url: hosted.link });
  await expect.poll(async () => Object.keys(await member.records())).toContain(`group/${hosted.code}`);
  await member.open({ url: link });
  await new Viewer(member).checked();
  await member.step(1e6);
  await showsPictures(member, await hosted.pictures(), 2);

  await page.bringToFront();
  await player.reload();
  expect((await player.state()).hash).toBe(ordinary.hash);
});

test("a game that outlasts its round says so, leads to the podium, and keeps its pictures", async ({
  page,
  player,
  site,
}, info) => {
  const hosted = await Hosted.create(site.url, "Us", stars(3));
  await hosted.enter("Four", played("classic", "random", "--skin", info.outputPath("stars-3")));
  const sprites = await hosted.pictures();
  await openEyes(page);
  const group = await GroupPage.open(player, hosted.link);
  await player.button("GAME START").click();
  await player.playUntil(20);
  await group.home();
  await expect(player.card).toContainText("Only a finished game counts in the group");
  await player.reload();
  await expect(player.card).toContainText(/Paused.*Us.*7 days left/);
  await player.button("Standings").click();
  await expect(page.getByText(/· 1 player$/)).toBeVisible();
  await player.leave(player.button("Close"));
  await player.button("Resume").click();
  const badge = page.locator(".unranked-game");
  await expect(badge).toHaveText("");

  await hosted.send("POST", "/end", { round: 1 });
  await group.refresh();
  await expect(badge).toHaveText("Not ranked · The round is over");
  await player.playUntil();
  await expect(group.place).toHaveAccessibleName("Not ranked The round is over");
  await player.button("See results").click();
  // The second picture is called "four".
  await expect(page.locator(".winners img")).toHaveAttribute("src", sprites[1]);
  await player.button("Play for fun").click();
  await player.playUntil(20);

  await hosted.send("POST", "/rounds", { round: 2, days: 1, dropSkin: true });
  await group.refresh();
  await expect(badge).toHaveText("Not ranked · A new round has begun");
  await expect.poll(async () => Object.keys(await player.records())).toContain(`group/${hosted.code}/earlier`);
  await player.reload();
  await showsPictures(player, sprites, 1);
  await hosted.send("DELETE");
  await group.refresh();
  await player.button("Restart").click();
  await group.home();
  await expect.poll(async () => Object.keys(await player.records()).join()).not.toContain("group/");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a visited group plays offline, and its game waits in the queue", async ({
    page,
    context,
    player,
    site,
    board,
  }) => {
    const hosted = await Hosted.create(site.url, "Us", stars(3));
    const group = await GroupPage.open(player, hosted.link);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, { polling: 50 });
    await context.setOffline(true);
    await player.open();
    await group.follow(group.chips);
    await expect(page.locator(".lobby")).toContainText(/Us.*Offline/);
    await expect(page.locator(".heap img").first()).toHaveAttribute("src", /^data:image\/webp/);
    const score = await group.play();
    await expect(board.standing).toContainText("cannot be reached");
    await group.giveName("Ann");
    await player.open();
    expect(await board.queued()).toEqual([score]);
    await context.setOffline(false);
    await expect.poll(async () => (await hosted.send("GET")).rows).toMatchObject([{ name: "Ann", score }]);
  });
});
