// Runs the real `melonforge`.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const BINARY =
  process.env.MELONFORGE_BINARY ?? fileURLToPath(new URL("../../target/debug/melonforge", import.meta.url));

export function melonforge(args: string[], input = "", binary = BINARY): string {
  return execFileSync(binary, args, { input, encoding: "utf8", stdio: "pipe" });
}

export interface Server extends Disposable {
  url: string;
  /** For `--database`, unless the options name another. */
  database: string;
  stop(): void;
}

/** Starts a server on a free port with an empty database. All tests come from one address, so it has no rates. */
export function serve(...options: string[]): Promise<Server> {
  return serveBy(BINARY, ...options);
}

/** The same with another release's binary. */
export async function serveBy(binary: string, ...options: string[]): Promise<Server> {
  const folder = mkdtempSync(join(tmpdir(), "melonforge-"));
  const database = join(folder, "runs.sqlite");
  const env = {
    ...process.env,
    MELONFORGE_LISTEN: "127.0.0.1:0",
    MELONFORGE_DATABASE: database,
    MELONFORGE_READ_RATE: "0",
    MELONFORGE_WRITE_RATE: "0",
  };
  const server = spawn(binary, options, { env, stdio: ["ignore", "pipe", "ignore"] });
  const stop = () => {
    server.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  for await (const line of createInterface({ input: server.stdout })) {
    const url = line.match(/http:\S+/)?.[0];
    if (url) return { url, database, stop, [Symbol.dispose]: stop };
  }
  throw new Error(`${binary} ended without printing an address`);
}
