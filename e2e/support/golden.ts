// The golden games, which the Rust tests pin too.

import { readFileSync } from "node:fs";

export interface Recorded {
  replay: string;
  score: number;
  ticks: number;
  hash: string;
}

const lines = readFileSync(new URL("../../crates/game/tests/golden/rules-1.txt", import.meta.url), "utf8").split("\n");

export const golden: Record<string, Recorded> = Object.fromEntries(
  lines
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.trim().split(" "))
    .map(([name, score, ticks, , hash, replay]) => [
      name,
      { replay, score: Number(score), ticks: Number(ticks), hash },
    ]),
);
