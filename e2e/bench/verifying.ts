// What `melonforge verify` costs, from the start of the process to its end.

import { melonforge } from "../support/binary.ts";
import { autoplay } from "../support/runs.ts";
import { report } from "../tools/report.ts";
import { askNative } from "./ours.ts";

const GAMES = 40;
const LEAST_TIMES_REAL_TIME = 1000;

function verify(replay: string): { ticks: number; seconds: number } {
  const start = performance.now();
  const { ticks } = JSON.parse(melonforge(["verify", "-", "--json"], replay));
  return { ticks, seconds: (performance.now() - start) / 1000 };
}

function game(mode: string, seed: number): string {
  return autoplay("--mode", mode, "--seed", `${seed}`, "--policy", seed % 2 ? "random" : "greedy").replay;
}

export function timeWholeGames(): void {
  console.log();
  for (const mode of ["classic", "tumble"]) {
    const runs = Array.from({ length: GAMES }, (_, seed) => verify(game(mode, seed)));
    const total = (figure: "ticks" | "seconds") => runs.reduce((sum, run) => sum + run[figure], 0);
    const speed = total("ticks") / 60 / total("seconds");
    const slowest = Math.min(...runs.map(({ ticks, seconds }) => ticks / 60 / seconds));
    const each = `${((total("seconds") / GAMES) * 1000).toFixed(0)} ms a game`;
    const figure = `${speed.toFixed(0)} times real time, slowest game ${slowest.toFixed(0)}; ${each}`;
    report(`Verifying ${GAMES} ${mode} games`, figure, speed >= LEAST_TIMES_REAL_TIME);
  }
}

export function weighWorkLimit(): void {
  console.log();
  const limit = askNative<number>("limit");
  for (const mode of ["classic", "tumble"]) {
    const work = askNative<number>("endless", mode, 200);
    const figure = `${(work / 1e6).toFixed(0)} million units of the limit's ${limit / 1e6}`;
    report(`Two hours of the heaviest ${mode} minute`, figure, work < limit);
  }
  for (const name of askNative<string[]>("costly")) {
    const { seconds, refused } = askNative<{ seconds: number; refused: boolean }>("limit", name);
    report(`A game of ${name}`, `${refused ? "refused" : "within the limit"} after ${seconds.toFixed(0)} s`);
  }
}

export function timeCostliestGames(): void {
  console.log();
  for (const name of askNative<string[]>("costly")) {
    const { replay, most } = askNative<{ replay: string; most: number }>("costly", name);
    const { ticks, seconds } = verify(replay);
    const size = `${ticks} ticks, up to ${most} fruit, ${(replay.length / 1000).toFixed(0)} KB`;
    report(`Verifying a game of ${name}`, `${seconds.toFixed(0)} s for ${size}`);
  }
}
