// Walks through Versus, a match, its replay and a sprint.

import { goldenFormats } from "./golden.ts";
import { fixed, pressable, whole } from "./layouts.ts";
import { Versus } from "./versus.ts";
import { Viewer } from "./viewer.ts";
import type { Walk } from "./walk.ts";

const PANELS = ".two-boards :is(.player, .between > *, canvas, .toolbar button, .transport > *, .whose > *)";

export async function playingAMatch({ player, server, look }: Walk): Promise<void> {
  const versus = new Versus(player);
  await player.open({ url: server });
  await versus.choose("attack", "chestnut");
  await look("versus", ".versus .begin", whole(".versus .match-options", pressable(".versus .toolbar button")));
  await versus.play("attack", "chestnut");
  await versus.playUntil(".tray:not([hidden])", { friend: false });
  await look("against the computer", ".match.alone", fixed(PANELS));
  await player.shown(".match .toolbar > :last-child").click();
  await versus.play("duel", "friend");
  await versus.playUntil();
  await look("result", ".result", fixed(".match :is(.card, .toolbar button)"));
}

export async function watchingAMatch({ player, server, look }: Walk): Promise<void> {
  const viewer = new Viewer(player);
  await player.open({ url: `${server}#replay=${goldenFormats["tumble-duel"].replay}` });
  await viewer.checked();
  await player.step(20_000);
  await look("viewer, with two boards", ".end-banner", fixed(PANELS));
}
