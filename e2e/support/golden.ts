// The golden games, which the Rust tests pin too.

import { readFileSync } from "node:fs";

export interface Recorded {
  replay: string;
  score: number;
  ticks: number;
  hash: string;
}

function linesOf(file: string): string[][] {
  const lines = readFileSync(new URL(`../../crates/game/tests/golden/${file}`, import.meta.url), "utf8").split("\n");
  return lines.filter((line) => line && !line.startsWith("#")).map((line) => line.trim().split(" "));
}

export const golden: Record<string, Recorded> = Object.fromEntries(
  linesOf("rules-1.txt").map(([name, score, ticks, , hash, replay]) => [
    name,
    { replay, score: Number(score), ticks: Number(ticks), hash },
  ]),
);

/** The golden sprints and matches, each with what verifying it must report. */
export const goldenFormats = Object.fromEntries(
  linesOf("formats-1.txt").map(([name, result, ticks, hash, replay]) => {
    const [first, ...scores] = result.split(":").map(Number);
    const figures = scores.length > 0 ? { winner: first, scores } : { score: first };
    return [name, { replay, end: { ...figures, ticks: Number(ticks), hash } }];
  }),
);
