// Runs the real `melonforge`.

import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const binary =
  process.env.MELONFORGE_BINARY ?? fileURLToPath(new URL("../../target/debug/melonforge", import.meta.url));

export function melonforge(args: string[], input = ""): string {
  return execFileSync(binary, args, { input, encoding: "utf8", stdio: "pipe" });
}

/** Starts a server on a free port. */
export async function serve(...options: string[]): Promise<{ url: string; stop(): void }> {
  const server = spawn(binary, ["--listen", "127.0.0.1:0", ...options], { stdio: ["ignore", "pipe", "ignore"] });
  for await (const line of createInterface({ input: server.stdout })) {
    const url = line.match(/http:\S+/)?.[0];
    if (url) return { url, stop: () => server.kill() };
  }
  throw new Error(`${binary} ended without printing an address`);
}
