// Which browser to start, and how.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(delimiter);
const onPath = ["chromium-headless-shell", "chromium"]
  .flatMap((name) => folders.map((folder) => join(folder, name)))
  .find(existsSync);

const PLAIN_HOST = "melon.test";

/** A loopback address under a name that is no secure context, as a server is for a phone on its network. */
export function insecure(url: string): string {
  return url.replace("127.0.0.1", PLAIN_HOST);
}

export const LAUNCH: LaunchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath,
  args: [
    // The headless shell would otherwise round each letter's width, as no phone does.
    "--font-render-hinting=none",
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
    // The rest keep the browser from calling home.
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};
