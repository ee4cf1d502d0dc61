// How smoothly both boards of an online match run through a slow and uneven network.

import { newMatch, Online } from "../support/online.ts";
import { SlowNetwork } from "../support/slow-network.ts";
import { report } from "./report.ts";
import type { Stage } from "./stage.ts";

const SECONDS = 40;
/** A board that stands for longer than this many ms is seen to stall. */
const MOST_STILL_MS = 100;

/** For the own board and the other: the longest that it stood while frames were shown, and its ticks a second. */
function watch({ player }: Online): Promise<{ still: number; pace: number }[]> {
  return player.page.evaluate(async (seconds) => {
    const ticks = () => [0, 1].map((side) => __SUIKA__.match?.sides[side ^ (__SUIKA__.match.you ?? 0)].tick ?? 0);
    const frame = () => new Promise<number>(requestAnimationFrame);
    while (ticks()[1] === 0) await frame();
    const [start, first] = [await frame(), ticks()];
    const boards = first.map((tick) => ({ tick, since: start, still: 0 }));
    let now = start;
    for (let drops = 0; now < start + 1000 * seconds; now = await frame()) {
      if (now > start + 1000 * drops && __SUIKA__.drop((drops * 97) % 420)) drops++;
      for (const [side, tick] of ticks().entries()) {
        const board = boards[side];
        if (tick > board.tick) Object.assign(board, { tick, since: now });
        board.still = Math.max(board.still, now - board.since);
      }
    }
    return boards.map(({ tick, still }, side) => ({ still, pace: (1000 * (tick - first[side])) / (now - start) }));
  }, SECONDS);
}

export async function overASlowNetwork(stage: Stage): Promise<void> {
  using network = await SlowNetwork.to(stage.url);
  const code = await newMatch(stage.url, "attack");
  const play = async () => {
    const online = new Online(await stage.newPlayer({ viewport: { width: 390, height: 844 } }));
    await online.player.open({ url: `${network.url}?match=${code}`, realTime: true });
    await online.ready();
    await online.until("playing");
    return { boards: await watch(online), page: online.player.page };
  };
  const pages = await Promise.all([play(), play()]);
  for (const [side, name] of ["own", "other"].entries()) {
    const still = Math.max(...pages.map(({ boards }) => boards[side].still));
    const pace = Math.min(...pages.map(({ boards }) => boards[side].pace));
    const figures = `${pace.toFixed(1)} ticks a second, still for ${still.toFixed(0)} ms at most`;
    report(`online through 300 ms each way, the ${name} board`, figures, still <= MOST_STILL_MS);
  }
  for (const { page } of pages) await page.close();
}
