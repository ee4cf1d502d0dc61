// Walks through the views of groups, in either language.

import * as faults from "./faults.ts";
import { GroupPage, Hosted } from "./groups.ts";
import { fixed, inSight, type Layout, pressable, sheet, whole } from "./layouts.ts";
import type { Walk } from "./walk.ts";

const LONGEST_TITLE = "一二三四五六七八九十".repeat(4);
const LONGEST_NAME = "W".repeat(12);

/** A title and names may be cut short, so they are not held to their boxes. */
function apart(parts: string): Layout {
  return whole(".choices", (page) => page.evaluate(faults.overlaps, parts), pressable("button"));
}

const LOBBY = apart(".lobby :is(h1, header > p, button, .verdict)");

export async function makingAGroup({ player, server, file, look }: Walk): Promise<void> {
  const { page } = player;
  const form = whole(".group-form .fields", inSight(".sending button", 1), pressable(".group-form :is(button, input)"));
  await player.open({ url: file });
  await player.shown(".to-friends").click();
  await look("play with friends, with no server", ".explanation", form);
  await player.open({ url: server });
  await page.route("**/api/groups", (route) => route.fulfill({ status: 413 }), { times: 1 });
  await player.shown(".to-friends").click();
  await page.locator(".group-form [type=text]").fill(LONGEST_TITLE);
  await player.shown(".sending button").click();
  await look("play with friends, after a refusal", ".remark:not(:empty)", form);
  await player.shown(".sending button").click();
  await look("invitation", ".invitation svg", whole(".invite .body", inSight(".invitation", 1), pressable("button")));
  for (const title of ["Class 3B", LONGEST_TITLE])
    await player.open({ url: (await Hosted.create(server, title)).link });
  await player.open({ url: server });
  await look("start, with groups", ".my-groups .round", apart(".start :is(h1, button, .mode, .help)"));
  await player.shown(".my-groups .round").click();
  await look("my groups", ".group-list li");
  await player.open({ url: `${server}?group=0` });
  await look("a mistyped link", ".no-group", fixed(".no-group > *, .toolbar button"));
}

export async function inAGroup({ player, server, look }: Walk): Promise<void> {
  const [{ page }, group] = [player, new GroupPage(player)];
  await player.open({ url: server });
  await player.shown(".to-friends").click();
  await page.locator(".group-form [type=text]").fill(LONGEST_TITLE);
  await player.shown(".sending button").click();
  const hosted = Hosted.at(server, await page.locator(".link input").inputValue());
  await player.open({ url: hosted.link });
  await look("a group with no scores", ".no-scores");
  for (const name of [LONGEST_NAME, "小明", "Bo"]) await hosted.enter(name);
  await player.shown(".go").click();
  await player.playUntil();
  await group.place.waitFor();
  const beside = ".card :is(.final-score, button), .name-offer, .toolbar button";
  await look(
    "game over, asking for a name",
    ".name-offer input",
    whole(".name-offer", inSight(".card", 1), (page) => page.evaluate(faults.overlaps, beside), pressable("button")),
  );
  await player.shown(".card .tile").last().click();
  await look("a group's start screen", ".lobby .rows .own", LOBBY);
  await player.shown(".lobby .tile:last-child").click();
  await look("standings", ".group-standings .nickname", whole(".group-standings .scroll", pressable("button")));
  await page.keyboard.press("Escape");
  await player.shown(".corner button").click();
  await player.shown(".members button").first().click();
  await page.locator(".members .removed").waitFor();
  await player.shown(".group-menu section:last-child button").first().click();
  await look("the owner's controls", ".question", whole(".group-menu .scroll", pressable("button")));
  await player.shown(".question .danger").click();
  await look("podium", ".winners", LOBBY);
  await player.shown(".lobby .elsewhere button").first().click();
  await look("the podium's picture", ".portrait img[src^='data:']", sheet("h2, img, button"));
  await page.keyboard.press("Escape");
  await player.shown(".go").click();
  await look("another round", ".group-form");
  await player.open({ url: (await Hosted.create(server, "Theirs")).link });
  await player.shown(".corner button").click();
  await look("reporting and leaving", ".group-menu form");
}
