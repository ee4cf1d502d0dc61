// Walks through an online match. Its clock is real, so each view that it could end has a match of its own.

import { comeToRest } from "./display.ts";
import { fixed, inSight, pressable, whole } from "./layouts.ts";
import { newMatch, Online, Rival } from "./online.ts";
import { Viewer } from "./viewer.ts";
import type { Walk } from "./walk.ts";

const LONGEST_NAME = "W".repeat(12);
const CARD = fixed(".match :is(.card, .toolbar > button, .emotes > button)");

function meeting(subject: string) {
  return whole(".meeting", inSight(subject, 1), pressable(".online .toolbar button"));
}

/** A server calls a match off only after minutes, so a forfeit by one is made a forfeit by both. */
function calledOff(message: string): string {
  const update = JSON.parse(message);
  const result = update.status?.result;
  if (result)
    result.replay = Viewer.edited(result.replay, (bytes) => bytes.fill(1, bytes.length - 6, bytes.length - 4));
  return JSON.stringify(update);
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
  using host = new Rival(server, code, LONGEST_NAME);
  await player.open({ url: `${server}?match=${code}` });
  await look("a friend's link", ".meeting:has(.ready):has(.nickname)", meeting(".next-step"));
  host.say({ hidden: true });
  await page.locator(".seat.away").waitFor();
  using guest = new Rival(server, code, "", false);
  await look("a full lobby, for one who will watch", ".meeting:not(:has(.free))");
  host.say({ hidden: false });
  await page.locator(".countdown strong").waitFor();
  await player.step(0);
  await look("watching", ".match .watching");
  guest.say("resign");
  await look("a result, for one who watched", ".result .tiles");
  await player.open({ url: `${server}?match=0` });
  await look("a link that is not whole", ".online-message button", fixed(".online-message :is(p, button)"));
}

export async function playingOnline({ player, server, look }: Walk): Promise<void> {
  const [{ page }, online] = [player, new Online(player)];
  /** What the page gets of each of the server's messages. */
  let relay = (message: string): string | null => message;
  await page.routeWebSocket(/match-socket/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      const relayed = relay(String(message));
      if (relayed) socket.send(relayed);
    });
  });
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

  const faithful = relay;
  relay = calledOff;
  hider.say("resign");
  await look("a match that was called off", ".result:not(.triumph) .tiles");
  relay = faithful;

  using _unheard = await meet(true);
  await player.shown(".match .toolbar > :last-child").click();
  await look("giving up", ".card .actions");
  await player.shown(".card .primary").click();
  relay = () => null;
  await player.step(1200);
  await look("reconnecting", ".card.stopped:not(:has(.patience))");
  relay = faithful;

  using rival = await meet(true);
  await player.shown(".emotes > button").click();
  await look("emotes", ".emote-choices", whole(".emote-choices", pressable(".emote-choices button")));
  await player.shown(".emote-choices .tile").last().click();
  await page.locator(".bubble").waitFor();
  await comeToRest(page);
  await look("an emote's bubble", ".bubble");
  while ((await player.state()).score === 0) await page.evaluate(() => __SUIKA__.drop(210) || __SUIKA__.step(15));
  await online.giveUp();
  await page.locator(".result .tile-row").waitFor();
  rival.say({ rematch: true });
  await page.locator(".outlook", { hasText: "想再战一局" }).waitFor();
  await look("an online result", ".outlook:not(:empty)", CARD);
  rival.leave();
  await player.button("另邀好友").waitFor();
  await look("an opponent who has left", ".outlook:not(:empty)");
}
