// Walks through the views of groups, in either language.

import { expect, test } from "@playwright/test";
import * as faults from "./faults.ts";
import { GroupPage, Hosted } from "./groups.ts";
import { CARD, fixed, inSight, type Layout, pressable, sheet, whole } from "./layouts.ts";
import { played } from "./runs.ts";
import { onePack } from "./skins.ts";
import { Viewer } from "./viewer.ts";
import type { Walk } from "./walk.ts";

const LONGEST_TITLE = "一二三四五六七八九十".repeat(4);
const LONGEST_NAME = "W".repeat(12);

/** A title and names may be cut short, so they are not held to their boxes. */
function apart(parts: string): Layout {
  return whole(".choices", (page) => page.evaluate(faults.overlaps, parts), pressable("button"));
}

const LOBBY = apart(".lobby :is(h1, header > p, button, .verdict)");

const PODIUM: Layout = {
  ...LOBBY,
  rules: [
    ...LOBBY.rules,
    (page) =>
      page
        .locator(".winners bdi")
        .evaluateAll((names) =>
          names
            .filter((name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 2)
            .map((name) => `is cut off: ${name.textContent}`),
        ),
  ],
};

export async function makingAGroup({ player, server, file, look }: Walk): Promise<void> {
  const { page } = player;
  const form = whole(".group-form .fields", inSight(".sending button", 1), pressable(".group-form :is(button, input)"));
  await player.open({ url: `${file}?group=0` });
  await look("a link with no server", ".no-group");
  await new GroupPage(player).follow(player.shown(".no-group .primary"));
  await player.shown(".to-friends").click();
  await look("play with friends, with no server", ".explanation", form);
  await player.open({ url: server });
  await player.records({ "pack/stars": JSON.stringify(onePack(test.info().outputPath("stars"), 3)) });
  await page.route("**/api/groups", (route) => route.fulfill({ status: 413 }), { times: 1 });
  await player.shown(".to-friends").click();
  await page.locator(".skin-cards :not(:checked)[type=radio]").check();
  await page.locator(".group-form [type=text]").fill(LONGEST_TITLE);
  await player.shown(".sending button").click();
  await look("play with friends, with a skin, after a refusal", ".remark:not(:empty)", form);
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
  await page.route("**/api/groups/*", (route) => route.abort());
  await player.open({ url: `${server}?group=${"0".repeat(24)}` });
  await look("a link that cannot be reached", ".no-group button + button");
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
  await player.shown(".lobby .tile:last-child").click();
  await look("empty standings", ".group-standings .empty");
  await page.keyboard.press("Escape");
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
  await player.shown(".group-menu section:last-child > button").last().click();
  await look("the question about deleting", ".question");
  await player.shown(".group-menu section:last-child > button").click();
  await look("the owner's controls", ".question", whole(".group-menu .scroll", pressable("button")));
  await player.shown(".question .danger").click();
  await look("podium", ".winners", PODIUM);
  await player.shown(".lobby .elsewhere button").first().click();
  await look("the podium's picture", ".portrait img[src^='data:']", sheet("h2, img, button"));
  await page.keyboard.press("Escape");
  await player.shown(".go").click();
  await look("another round", ".group-form");
}

/** A group with a skin, through four rounds, which its owner ends from elsewhere. */
export async function asAMember({ player, server, look }: Walk): Promise<void> {
  const [{ page }, group, skin] = [player, new GroupPage(player), test.info().outputPath("stars")];
  const hosted = await Hosted.create(server, LONGEST_TITLE, onePack(skin, 3));
  const owner = async (method: string, path: string, body?: object) => {
    await hosted.send(method, path, body);
    await group.refresh();
  };
  const leaveCard = () => player.shown(".card .tile").last().click();
  await hosted.enter(LONGEST_NAME, played("classic", "random", "--skin", skin));
  await player.open({ url: hosted.link });
  await look("a group with a skin", ".lobby .skinned");
  await group.rows.getByRole("button").click();
  await new Viewer(player).checked();
  await look("watching a group's row", "[type=range]");
  await page.goBack();
  await player.shown(".corner button").click();
  await player.shown(".group-menu section:last-child button").click();
  await look("reporting, and the question about leaving", ".question");
  await page.keyboard.press("Escape");

  await player.shown(".go").click();
  await player.playUntil(20);
  await player.home();
  await look("the question about leaving a group's game", ".card", CARD);
  await player.shown(".card .primary").click();
  await owner("POST", "/end", { round: 1 });
  await look("playing after the round's end", ".unranked-game:not(:empty)");
  await page.keyboard.press("p");
  await look("paused in a group", ".group-pause", CARD);
  await player.shown(".card .primary").click();
  await player.playUntil();
  await look("game over, too late", ".group-place small:not(:empty)");
  await player.shown(".card .primary").click();
  await look("podium, as a member", ".winners");

  await owner("POST", "/rounds", { round: 2, days: 1 });
  await look("a second round", ".no-scores");
  await owner("POST", "/end", { round: 2 });
  await look("a round that nobody played", ".verdict");
  await owner("POST", "/rounds", { round: 3, days: 1 });
  await page.locator(".no-scores").waitFor();
  await player.shown(".go").click();
  await player.playUntil();
  await page.locator(".group-place.ranked").waitFor();
  await leaveCard();
  await owner("POST", "/end", { round: 3 });
  await look("podium, as the winner", ".winners");

  await owner("POST", "/rounds", { round: 4, days: 1 });
  await page.locator(".no-scores").waitFor();
  await page.route("**/api/groups/*", (route) => route.abort());
  await group.refresh();
  await look("a group that is offline", ".lobby .help:not(:empty)");
  await page.unroute("**/api/groups/*");
  await player.shown(".go").click();
  await player.playUntil();
  await page.locator(".group-place.ranked").waitFor();
  await leaveCard();
  const { rows } = await hosted.send("GET");
  await owner("PUT", `/players/${rows[0].runId}`, { removed: true });
  await page.locator(".no-scores").waitFor();
  await look("a player who was removed", ".lobby .help:not(:empty)");
  await player.shown(".go").click();
  await player.playUntil();
  await look("game over, after being removed", ".group-place small:not(:empty)");
  await leaveCard();
  await player.shown(".go").click();
  await player.playUntil(20);
  await owner("POST", "/end", { round: 4 });
  await owner("POST", "/rounds", { round: 5, days: 1 });
  await look("playing as a new round begins", ".unranked-game:not(:empty)");
  await owner("DELETE", "");
  await player.playUntil();
  await look("game over, in a group that has gone", ".group-line > p");
  await expect(page.locator(".standing > *")).toHaveCount(0);
  await leaveCard();
  await look("a deleted group", ".no-group");
}
