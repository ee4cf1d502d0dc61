// Which browser to start, and how.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(delimiter);
const onPath = ["chromium-headless-shell", "chromium"]
  .flatMap((name) => folders.map((folder) => join(folder, name)))
  .find(existsSync);

export const LAUNCH: LaunchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath,
  args: [
    // The headless shell would otherwise round each letter's width, as no phone does.
    "--font-render-hinting=none",
    // The rest keep the browser from calling home.
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};
