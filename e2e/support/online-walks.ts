// Walks through an online match. Its clock is real, so each view that it could end has a match of its own.

import { fixed, inSight, pressable, whole } from "./layouts.ts";
import { newMatch, Online, Rival } from "./online.ts";
import type { Walk } from "./walk.ts";

const LONGEST_NAME = "W".repeat(12);
const CARD = fixed(".match :is(.card, .toolbar > button, .emotes > button)");

function meeting(subject: string) {
  return whole(".meeting", inSight(subject, 1), pressable(".online .toolbar button"));
}

export async function findingAMatch({ player, server, look }: Walk): Promise<void> {
  const [{ page }, online] = [player, new Online(player)];
  await player.open({ url: server });
  await online.invite("attack");
  await look("an invitation to a match", ".short-code", meeting(".meeting :is(.invitation, .link)"));
  await page.goBack();
  await player.shown(".versus .starts .tile").click();
  await page.locator(".code-form input").fill("hello");
  await page.keyboard.press("Enter");
  await look("typing a code", ".code-form", whole(".code-form", pressable(".code-form button")));
  await page.goBack();
  await online.search("duel");
  await online.awaited.waitFor();
  await online.skipSeconds(15);
  await look("a search with nobody about", ".stand-in", meeting(".next-step"));

  const code = await newMatch(server, "sprint");
  using _host = new Rival(server, code, LONGEST_NAME);
  await player.open({ url: `${server}?match=${code}` });
  await look("a friend's link", ".meeting:has(.ready):has(.nickname)", meeting(".next-step"));
  await player.open({ url: `${server}?match=0` });
  await look("a link that is not whole", ".online-message button", fixed(".online-message :is(p, button)"));
}

export async function playingOnline({ player, server, look }: Walk): Promise<void> {
  const [{ page }, online] = [player, new Online(player)];
  const meet = async (isDone: boolean) => {
    const code = await newMatch(server, "duel");
    const rival = new Rival(server, code, LONGEST_NAME, isDone);
    await player.open({ url: `${server}?match=${code}` });
    await online.ready();
    await page.locator(".countdown strong").waitFor();
    await player.step(0);
    return rival;
  };
  using hider = await meet(false);
  hider.say({ hidden: true });
  await look("waiting for the other player", ".card.stopped", CARD);

  using rival = await meet(true);
  await player.shown(".emotes > button").click();
  await look("emotes", ".emote-choices", whole(".emote-choices", pressable(".emote-choices button")));
  await player.shown(".emotes > button").click();
  while ((await player.state()).score === 0) await page.evaluate(() => __SUIKA__.drop(210) || __SUIKA__.step(15));
  await online.giveUp();
  await page.locator(".result .tile-row").waitFor();
  rival.say({ rematch: true });
  await look("an online result", ".outlook:not(:empty)", CARD);
}
