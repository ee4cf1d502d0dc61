// Makes a group with the skin that is on, has friends play in it, and ends its round.

import { GroupPage, Hosted } from "../../support/groups.ts";
import type { Player } from "../../support/player.ts";
import { played } from "../../support/runs.ts";
import { shoot } from "./sheet.ts";

const FRIENDS = ["MelonMum", "PapaPlum", "Peachy", "KiwiKid"];

/** The player's skin is the one at `pack`. */
export async function groupShots(player: Player, server: string, pack: string) {
  const group = new GroupPage(player);
  await group.home();
  await player.button("Leave").click();
  await player.shown(".to-friends").click();
  const title = player.page.getByRole("textbox", { name: "Group name" });
  await title.fill("Family Pet Cup");
  await title.blur();
  const form = await shoot(player);
  await player.button("Get the link").click();
  await player.page.locator(".invitation svg").waitFor();
  const link = await group.link();
  const invitation = await shoot(player);

  const hosted = Hosted.at(server, link);
  for (const name of FRIENDS) await hosted.enter(name, played("classic", "greedy", "--skin", pack));
  await player.open({ url: link });
  await group.rows.nth(2).waitFor();
  const standings = await shoot(player);

  await player.button("Manage group").click();
  await player.button("End this round").click();
  await player.button("End round").click();
  await player.page.locator(".winners").waitFor();
  return { form, invitation, standings, podium: await shoot(player) };
}
