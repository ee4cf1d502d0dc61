// What each release stored, as `cargo xtask fixtures` recorded it.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { type Storage, storage } from "./storage.ts";

/** It has a folder for each release. */
export const RELEASED = fileURLToPath(new URL("../../crates/melonforge/tests/released/", import.meta.url));
/** What a 1.0.0 that was killed in mid-service left behind. */
export const KILLED = join(RELEASED, "1.0.0/killed");
/** These stand for the addresses of the server and of an exported file, which are part of some keys. */
export const SERVER = "http://server.invalid/";
export const FILE = "file:///game.html";

/** The larger files are kept compressed. */
export function readSample(folder: string, name: string): Buffer {
  const path = join(folder, name);
  return existsSync(path) ? readFileSync(path) : gunzipSync(readFileSync(`${path}.gz`));
}

/** With real addresses in place of those that stand for them. */
export function parseSample(folder: string, name: string, { server = SERVER, file = FILE } = {}) {
  return JSON.parse(`${readSample(folder, name)}`.replaceAll(SERVER, server).replaceAll(FILE, file));
}

/** Fills the storage of `server`'s page, or else that which all files share, from an address with no game at it. */
export async function putInBrowser(page: Page, { local, database }: Storage, server?: string): Promise<void> {
  await page.goto(server ? `${server}healthz` : pathToFileURL(join(RELEASED, "1.0.0/skin.json")).href);
  await storage(page, { local, database });
}
