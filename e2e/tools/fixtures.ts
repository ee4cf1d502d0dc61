// `cargo xtask fixtures`: records what this version stores, in a folder of its own that is never changed again.

import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { melonforge, serve } from "../support/binary.ts";
import { exportPage, Forge } from "../support/forge.ts";
import { Leaderboard } from "../support/leaderboard.ts";
import type { Player } from "../support/player.ts";
import { postgres } from "../support/postgres.ts";
import { RELEASED, SERVER } from "../support/released.ts";
import { autoplay } from "../support/runs.ts";
import { buildPack, figures } from "../support/skins.ts";
import { storage } from "../support/storage.ts";
import { Studio } from "../support/studio.ts";
import { onStage } from "./stage.ts";

const [ANN, BO, CY] = ["ann", "bo", "cy"].map((name) => name.padEnd(32, "~"));
const folder = join(RELEASED, melonforge(["--version"]).trim().split(" ")[1]);
const at = (name: string) => join(folder, name);
const writeJson = (name: string, value: unknown) => writeFileSync(at(name), `${JSON.stringify(value, null, 1)}\n`);

function recordSkins(): void {
  const scratch = mkdtempSync(join(tmpdir(), "melonforge-"));
  buildPack(join(scratch, "stars"), 2);
  for (const out of ["skin", "skin.json"])
    melonforge(["skin", "build", join(scratch, "stars-pictures"), "--out", at(out)]);
  rmSync(scratch, { recursive: true });
}

/** Each with what `verify` makes of it. */
function recordReplays(daily: string): void {
  const free = autoplay("--mode", "classic", "--seed", "1", "--policy", "random", "--skin", at("skin"));
  const owned = autoplay("--mode", "tumble", "--secret", ANN, "--policy", "random");
  const replays = [free.replay, owned.replay, daily];
  writeJson(
    "replays.json",
    replays.map((replay) => ({ replay, result: JSON.parse(melonforge(["verify", "-", "--json"], replay)) })),
  );
}

/** Fills a database, and records requests that it must always answer in the same way. */
async function recordAnswers(name: string, database: string): Promise<void> {
  using server = await serve("--database", database, "--run-interval", "0");
  const ask = async (secret: string, method: string, path: string, json?: object) => {
    const [key, body] = [path.replaceAll("/", "-"), json && JSON.stringify(json)];
    const headers = { authorization: `Bearer ${secret}`, "idempotency-key": key };
    const reply = await fetch(`${server.url}api/${path}`, { method, headers, body });
    if (!reply.ok) throw new Error(await reply.text());
    return { secret, method, path, key, body: body ?? "", reply: await reply.json() };
  };
  const run = (secret: string, name: string) => {
    const { replay } = autoplay("--mode", "classic", "--secret", secret, "--policy", "random");
    return ask(secret, "POST", "runs", { replay, name });
  };
  const exchanges = [await run(ANN, "Ann"), await run(BO, "西瓜"), await run(ANN, "Ann"), await run(CY, "Cy")];
  melonforge(["hide", "player", "4", "--database", database]);
  for (const [path, body] of Object.entries({
    "warehouse/fuse": { items: [1, 2, 3] },
    "warehouse/enhance": { item: 4 },
    "warehouse/wear": { item: 4 },
    "warehouse/lock": { item: 5, locked: true },
    "adventure/fight": { stage: 1 },
  }))
    exchanges.push(await ask(ANN, "POST", path, body));
  for (const path of ["me", "runs/2", "boards/classic", "boards/classic?window=all"])
    exchanges.push(await ask(ANN, "GET", path));
  const { reply, ...request } = await ask(ANN, "GET", "warehouse");
  const { revision, materials, items, cleared } = reply;
  writeJson(name, [...exchanges, { ...request, reply: { revision, materials, items, cleared } }]);
}

async function recordDatabases(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "melonforge-"));
  await recordAnswers("sqlite-answers.json", join(scratch, "live.sqlite"));
  melonforge(["backup", at("sqlite.db"), "--database", join(scratch, "live.sqlite")]);
  rmSync(scratch, { recursive: true });
  using cluster = await postgres();
  await recordAnswers("postgres-answers.json", cluster.url);
  // Without comments, and the commands that only psql understands.
  writeFileSync(at("postgres.sql"), cluster.dump().replace(/^(--.*|\\.*|)\n/gm, ""));
}

/** An unsent game and a warehouse as last seen. Gives the game's score. */
async function playWithServer(player: Player, server: string): Promise<number> {
  using file = exportPage("--server", server);
  await player.open({ url: file.url, realTime: true });
  await new Forge(player).open();
  await player.page.route("**/api/**", (route) => route.abort());
  return new Leaderboard(player).finishGame();
}

/** A name, a skin, a finished daily game, and a forge that has been used. Gives that game's replay. */
async function playOnDevice(player: Player): Promise<string> {
  const [board, forge] = [new Leaderboard(player), new Forge(player)];
  await player.button("Daily").click();
  await player.playUntil();
  const daily = await player.page.evaluate(() => __SUIKA__.replay() ?? "");
  await board.finishGame();
  await player.page.locator("#loot .item-tile").first().waitFor();
  await board.open();
  await board.rename("Ann 西瓜");
  await player.leave(player.button("Close"));
  await player.reload();
  await forge.open();
  await forge.fuseAll.click();
  await forge.agree();
  await player.reload();
  await forge.go("hero");
  await player.button("Wear the best").click();
  await forge.go("adventure");
  await player.button("Fight").click();
  await player.page.locator(".verdict").waitFor();
  await forge.close();
  const studio = await new Studio(player).enter();
  await studio.pick(figures(1));
  await studio.done(1);
  await player.page.locator(".finale button").click();
  await expect(player.board).toBeVisible();
  return daily;
}

async function recordBrowser(player: Player): Promise<string> {
  using server = await serve("--allow-origin", "null");
  using file = exportPage();
  const unsent = await playWithServer(player, server.url);
  await player.open({ url: file.url, realTime: true });
  const daily = await playOnDevice(player);
  await player.playUntil(30);
  await player.page.keyboard.press("p");
  await player.page.locator(".toolbar").getByTitle("Mute").click();
  const stored = await storage(player.page);
  writeJson("browser.json", { game: await player.summary(), unsent, ...stored });
  writeFileSync(at("browser.json"), readFileSync(at("browser.json"), "utf8").replaceAll(server.url, SERVER));
  writeFileSync(at("forge-save.json"), `${stored.database.forge}\n`);
  return daily;
}

if (existsSync(folder)) throw new Error(`${folder} exists; raise the version first`);
mkdirSync(folder, { recursive: true });
recordSkins();
await recordDatabases();
await onStage(async (stage) => recordReplays(await recordBrowser(await stage.newPlayer({}))));
console.log(`Wrote ${folder}`);
