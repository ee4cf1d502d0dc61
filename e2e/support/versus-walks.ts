// Walks through Versus, a match, its replay, a challenge and a sprint.

import { goldenFormats } from "./golden.ts";
import { fixed, inSight, pressable, SCROLLING, whole } from "./layouts.ts";
import { Versus } from "./versus.ts";
import { Viewer } from "./viewer.ts";
import type { Walk } from "./walk.ts";

const PANELS = ".two-boards :is(.player, .between > *, canvas, .toolbar button, .transport > *, .whose > *)";
const SETUP = whole(".versus .match-options", inSight(".versus .begin", 1), pressable(".versus .toolbar button"));

export async function playingAMatch({ player, server, look }: Walk): Promise<void> {
  const versus = new Versus(player);
  const close = () => player.leave(player.shown(".match .toolbar > :last-child"));
  await player.open({ url: server });
  await versus.choose("attack", "chestnut");
  await look("versus", ".versus .begin", whole(".versus .match-options", inSight(".opponents > :last-child", 1)));
  await versus.start("duel", "friend");
  await look("the countdown for two friends", ".countdown strong");
  await player.shown(".turn-phone").waitFor();
  await versus.playUntil(".side.leading");
  await close();
  await versus.play("attack", "chestnut");
  await versus.playUntil(".tray:not([hidden])", { friend: false });
  await look("against the computer", ".match.alone", fixed(PANELS));
  await player.shown(".match .pause button").click();
  await look("a paused match", ".match .card");
  await close();
  await look("versus, with two matches waiting", ".waiting-matches > :nth-child(2)", SETUP);
  await player.shown(".waiting-matches .pill").first().click();
  await player.shown(".match .card .primary").click();
  await versus.playUntil(".result", { friend: false });
  await look("a result against the computer", ".result .deciding");
  await player.shown(".result .tile").last().click();
  await look("sharing a match", ".portrait img[src^='data:']");
  await player.page.goBack();
  await close();
  await versus.play("duel", "friend");
  await versus.playUntil();
  await look("result", ".result", fixed(".match :is(.card, .toolbar button)"));
  await player.open({ url: `${server}?` });
  await player.button("回放").click();
  await look("the last games, with matches", ".games .outcome", SCROLLING);
}

export async function watchingAMatch({ player, server, look }: Walk): Promise<void> {
  const [viewer, versus] = [new Viewer(player), new Versus(player)];
  await player.open({ url: `${server}#replay=${goldenFormats["tumble-duel"].replay}` });
  await viewer.checked();
  await player.step(20_000);
  await look("viewer, with two boards", ".end-banner", fixed(PANELS));
  await player.shown(".whose button").click();
  await player.shown(".countdown strong").waitFor();
  await player.step(0);
  await look("a challenge", ".match .ghost");
  await versus.playUntil(".result", { friend: false });
  await look("a challenge's result", ".result");
  await player.shown(".result .tile").first().click();
  await viewer.checked();
  await look("viewer, with a challenge", ".watching .ghost");

  await player.open({ url: `${server}?` });
  await versus.start("sprint", "alone");
  await player.step(0);
  const { tick } = await player.playUntil(50);
  await player.step(7200 - 300 - tick);
  await look("a solo sprint's last seconds", ".sprint-clock .late");
  await player.step(300);
  await player.shown("#loot .capsules").waitFor();
  await look("a solo sprint's end", ".card .final-score");
}
