// Other players, who send real games to a server or have them ready for a double.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { melonforge } from "./binary.ts";
import type { Mode } from "./console.ts";

export interface Played {
  secret: string;
  replay: string;
  score: number;
}

/** What `melonforge autoplay` makes of these options. */
export function autoplay(...options: string[]): { replay: string; score: number; hash: string } {
  const folder = mkdtempSync(join(tmpdir(), "melonforge-"));
  try {
    const file = join(folder, "game");
    const { score, hash } = JSON.parse(melonforge(["autoplay", ...options, "--out", file, "--json"]));
    return { replay: readFileSync(file, "utf8").trim(), score, hash };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A finished game of a new player. */
export function played(mode: Mode = "classic", policy = "random", ...options: string[]): Played {
  const secret = crypto.randomUUID();
  return { secret, ...autoplay("--mode", mode, "--policy", policy, "--secret", secret, ...options) };
}

export async function enter(server: string, name: string, game = played()): Promise<Played> {
  const reply = await fetch(`${server}api/runs`, {
    method: "POST",
    headers: { authorization: `Bearer ${game.secret}` },
    body: JSON.stringify({ replay: game.replay, name }),
  });
  if (reply.status !== 201) throw new Error(await reply.text());
  return game;
}

/** The rows of the server's own `recent` board. */
export async function storedRows(server: string, mode: Mode = "classic"): Promise<{ name: string; score: number }[]> {
  return (await (await fetch(`${server}api/boards/${mode}`)).json()).rows;
}
