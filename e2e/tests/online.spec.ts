// The ways into an online match, and what is done around one.

import { serve } from "../support/binary.ts";
import { openEyes } from "../support/eyes.ts";
import { exportPage } from "../support/forge.ts";
import { Gamepad } from "../support/gamepads.ts";
import { Hosted } from "../support/groups.ts";
import { Finger } from "../support/hands.ts";
import { agreedResult, matchOn, newMatch, Online, Rival } from "../support/online.ts";
import { scanQrCode } from "../support/qr.ts";
import { onePack } from "../support/skins.ts";
import { expect, PHONE, test } from "../support/test.ts";
import { Viewer } from "../support/viewer.ts";

test("a new player is one tap from the countdown, and the match waits for a host who is in a chat", async ({
  player,
  newDevice,
  server,
}) => {
  const host = await new Online(player).open(server);
  const link = await host.invite("attack");
  expect(link).toMatch(/\?match=[0-9a-f]{24}$/);
  await expect(host.awaited).toHaveText("Waiting for a friend to open your link...");
  expect(await scanQrCode(player.page)).toBe(link);
  await host.setHidden(true);

  const friend = await new Online(await newDevice(PHONE)).open(`${link}&from=chat`);
  await expect(friend.awaited).toHaveText("Player 1 is waiting for you.");
  await friend.player.button("Ready").tap();
  await expect(friend.awaited).toHaveText("It starts as soon as your opponent is back in the game.");
  await expect(player.page).toHaveTitle(/Your opponent is waiting/);
  await host.setHidden(false);
  await Promise.all([host.until("playing"), friend.until("playing")]);
  await expect(player.page).not.toHaveTitle(/waiting/);

  // Each has their own board first, whichever seat is theirs.
  const point = await friend.versus.at(0, 60);
  await friend.player.page.touchscreen.tap(point.x, point.y);
  expect((await friend.player.state()).balls).toMatchObject([{ x: expect.closeTo(60, -1) }]);
  await expect.poll(() => host.versus.pileAt(1)).toBeCloseTo(60, -1);
  expect([(await host.versus.match()).you, (await friend.versus.match()).you]).toEqual([0, 1]);
});

test("six typed characters find the match, a later arrival watches it, and all follow the rematch", async ({
  player,
  newDevice,
  server,
}) => {
  const host = await new Online(player).open(server, 97);
  const link = await host.invite("duel");
  const friend = await new Online(await newDevice()).open(server, 151);
  await friend.player.page.locator(".to-versus").click();
  await friend.player.button("Enter code").click();
  await friend.player.page.keyboard.type("222222");
  await expect(friend.player.page.locator(".code-form")).toContainText("No open invitation has this code.");
  const typed = (await player.page.locator(".short-code").innerText()).toLowerCase();
  await friend.player.page.getByLabel("Code", { exact: true }).fill(typed);
  await friend.player.page.getByLabel("Nickname").fill("<b>Bo</b>");
  await friend.ready();
  await host.playFor(60);
  await expect(host.versus.sides[1].locator("bdi")).toHaveText("<b>Bo</b>");

  const watcher = await new Online(await newDevice()).open(link, 10);
  await watcher.until("playing");
  await expect(watcher.player.page.locator(".watching")).toHaveText("Watching");
  expect((await watcher.versus.match()).you).toBeNull();
  await friend.giveUp();
  const result = await agreedResult(server, host, friend, watcher);
  await expect(host.card).toContainText("You win!<b>Bo</b> forfeited");
  await expect(watcher.card).toContainText("Player 1 wins. <b>Bo</b> forfeited");

  await host.player.button("Replay").click();
  await new Viewer(player).checked();
  await player.page.goBack();
  const last = host.code();
  await friend.player.button("Rematch").click();
  await expect(host.card).toContainText("<b>Bo</b> wants a rematch!");
  await player.button("Rematch").click();
  for (const online of [host, friend, watcher]) await online.until("playing");
  expect(new Set([host, friend, watcher].map((online) => online.code())).size).toBe(1);
  await expect(friend.player.page.locator(".series")).toContainText("0 : 1");
  expect((await matchOn(server, last)).replay).toBe(result.replay);
  expect((await player.stored())["melonforge.history"]).toContain(result.replay);

  for (const [{ player }, row] of [
    [host, "WonDuel vs <b>Bo</b>"],
    [friend, "LostDuel vs Player 1"],
  ] as const) {
    await player.page.goto(server);
    await player.button("Replays").click();
    await expect(player.page.locator(".games button").last()).toContainText(row);
  }
});

test("a player who opens the link twice has one seat, returns after Back, and plays with a gamepad", async ({
  player,
  server,
}) => {
  const code = await newMatch(server, "duel");
  using rival = new Rival(server, code, "Bo");
  const first = await new Online(player).open(server);
  await player.open({ url: `${server}?match=${code}` });
  await first.ready();
  await first.playFor(30);
  await player.page.keyboard.press("Space");
  await first.playFor(30);

  const second = new Online(await player.newTab(`${server}?match=${code}`));
  await expect(player.page.locator(".online-message")).toContainText("open in another tab");
  await second.until("playing");
  expect((await second.player.state()).balls).toHaveLength(1);
  await player.button("Play here").click();
  await expect(second.player.page.locator(".online-message")).toContainText("open in another tab");
  await first.until("playing");

  await player.page.goBack();
  await expect(player.page.locator(".notice")).toContainText("Go back to it under Versus.");
  expect(player.page.url()).toBe(server);
  await player.page.locator(".to-versus").click();
  await player.button("Back to your online match").click();
  await first.until("playing");
  expect((await player.state()).balls.length).toBeGreaterThan(0);

  const pad = await Gamepad.connect(player);
  await pad.hold(["Left"], 60);
  await pad.press("A");
  expect((await player.state()).balls).toContainEqual(expect.objectContaining({ x: expect.closeTo(40, -2) }));
  await pad.press("Start");
  await expect(first.card).toHaveAccessibleName("Give up?");
  await player.button("Give up").click();
  await expect(player.button("Rematch")).toBeVisible();
  rival.leave();
  await player.button("New invitation").click();
  await expect(first.awaited).toHaveText("Waiting for a friend to open your link...");
});

test("emotes are sent by a tap or a key, and muting them outlasts a reload", async ({ player, newDevice, server }) => {
  const host = await new Online(player).open(server);
  const friend = await new Online(await newDevice()).open(await host.invite("sprint"));
  await friend.ready();
  await host.until("playing");
  await player.button("Emotes").click();
  await player.button("Good game!").click();
  await expect(friend.player.page.locator(".of-second")).toContainText("Good game!");
  await friend.player.page.keyboard.press("3");
  await expect(player.page.locator(".of-second")).toContainText("Wow!");

  await player.button("Emotes").click();
  await player.button("Mute emotes").click();
  await player.reload();
  await host.playFor(70);
  await friend.player.page.keyboard.press("4");
  await expect(friend.player.page.locator(".of-first")).toContainText("Oops!");
  await player.page.keyboard.press("1");
  await expect(player.page.locator(".of-first")).toContainText("Hello!");
  expect(await player.page.locator(".of-second").innerText()).toBe("");
});

test("a quick match offers the computer after 15 s, and goes on to find a stranger", async ({ player, newDevice }) => {
  using site = await serve();
  const lonely = await new Online(player).open(site.url);
  await lonely.search("attack");
  await expect(lonely.awaited).toHaveText("Looking for an opponent...");
  await expect(player.button("Play the computer")).toHaveCount(0);
  await lonely.skipSeconds(15);
  await player.button("Play the computer").click();
  await expect(lonely.versus.sides[1]).toContainText("Computer");
  await expect.poll(() => player.page.evaluate(() => __SUIKA__.drop(100))).toBe(true);

  const stranger = await new Online(await newDevice()).open(site.url);
  await stranger.search("attack");
  await stranger.until("playing");
  await expect(lonely.versus.sides[1].locator(".who")).toHaveText("Opponent");
  expect(lonely.code()).toBe(stranger.code());
  await player.page.goBack();
  await expect(player.page.locator(".notice p")).toHaveText("Your online match waits up to 30 seconds for you.");
  await expect(player.button("Resume Attack vs Chestnut (computer)")).toBeVisible();

  await stranger.giveUp();
  await expect(stranger.card).toContainText("Your opponent has left.");
  await stranger.player.button("Replay").click();
  await expect(stranger.player.page.locator(".whose bdi")).toHaveText("Player 1 vs Player 2");
  await stranger.player.page.goBack();
  await stranger.player.button("New opponent").click();
  await expect(stranger.awaited).toHaveText("Looking for an opponent...");
  site.stop();
  await expect(stranger.awaited).toContainText("The server does not answer.");
  await expect(stranger.player.page.locator(".stand-in")).toHaveText("Play the computer", { useInnerText: true });
});

test("a group's members play with its pictures, and an outsider who has the link gets none", async ({
  player,
  newDevice,
  server,
}) => {
  const group = await Hosted.create(server, "Us", onePack(test.info().outputPath("stars"), 11), "tumble");
  const [member, outsider] = [new Online(await newDevice()), new Online(await newDevice())];
  const seen: string[] = [];
  outsider.player.page.on("request", (request) => seen.push(request.url()));
  outsider.player.page.on("websocket", (it) => it.on("framereceived", ({ payload }) => seen.push(String(payload))));
  for (const { page } of [player, member.player, outsider.player]) await openEyes(page);
  const host = await new Online(player).open(group.link);
  await player.button("Versus").click();
  await expect(player.page.locator(".opponents .choice")).toHaveCount(5);
  const link = await host.invite("duel");
  expect(link).not.toContain(group.code);

  await outsider.open(link);
  await expect(outsider.player.page.locator(".meeting")).toContainText("You will see only their shapes.");
  await member.open(group.link);
  await member.player.page.goto(link);
  await member.player.page.waitForURL(/group=/);
  await member.ready();
  const hasPictures = async ({ player }: Online) => {
    await player.page.evaluate(() => __SUIKA__.render());
    return player.page.evaluate(() => lastFrame.sprites.some(({ name }) => name.startsWith("data:")));
  };
  for (const online of [host, member, outsider]) await online.until("playing");
  for (const online of [host, member]) await expect.poll(() => hasPictures(online)).toBe(true);
  expect(await hasPictures(outsider)).toBe(false);
  expect(seen.join()).toContain("groupTag");
  expect(seen.join()).not.toContain(group.code);
});

test("a page from another release is told to update, and a reload brings it to the match", async ({
  player,
  server,
}) => {
  await player.page.addInitScript(() => {
    const send = WebSocket.prototype.send;
    const asOld = (text: string) => text.replace('"protocol":1', '"protocol":0');
    WebSocket.prototype.send = function (text) {
      send.call(this, sessionStorage.isUpdated ? text : asOld(String(text)));
    };
  });
  await player.open({ url: `${server}?match=${await newMatch(server, "duel")}` });
  await expect(player.page.locator(".online-message")).toContainText("different versions");
  await player.page.evaluate(() => sessionStorage.setItem("isUpdated", "yes"));
  await player.button("Update").click();
  await expect(player.button("Ready")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, expectedErrors: /Failed to load resource/ });

  test("a lost reply, a double tap and a reload leave one invitation, and Back frees its seat", async ({
    page,
    player,
    server,
  }) => {
    const online = await new Online(player).open(server);
    await online.versus.choose("duel", "online");
    await page.route("**/api/matches", (route) => route.fetch().then(() => route.abort()));
    await player.button("Invite").tap();
    await expect(page.locator(".online-message")).toContainText("The server does not answer.");
    await page.unrouteAll();
    let made = 0;
    page.on("request", (request) => request.url().endsWith("/api/matches") && made++);
    const finger = new Finger(page);
    await finger.press(player.button("Retry"));
    await finger.again();
    const link = await page.locator(".link input").inputValue();
    await player.reload();
    await expect(page.locator(".link input")).toHaveValue(link);
    expect(made).toBe(1);

    const code = online.code();
    await page.goBack();
    await expect(player.button("Invite")).toBeVisible();
    await expect.poll(() => matchOn(server, code)).toMatchObject({ phase: "waiting", players: [null, null] });
  });
});

test("a file plays on the server that it was exported for, and one with none says so", async ({ player }) => {
  using site = await serve("--allow-origin", "null");
  using alone = exportPage();
  await player.open({ url: alone.url });
  await player.page.locator(".to-versus").click();
  await expect(player.page.locator(".opponents .choice")).toHaveCount(5);
  await player.open({ url: `${alone.url}?match=${"0".repeat(24)}` });
  await expect(player.page.locator(".online-message")).toContainText("has no server");

  using file = exportPage("--server", site.url);
  const online = await new Online(player).open(file.url);
  const link = await online.invite("sprint");
  expect(link).toBe(`${site.url}?match=${online.code()}`);
  using _rival = new Rival(site.url, online.code(), "Bo");
  await online.until("playing");
});
