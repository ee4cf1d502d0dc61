// `cargo xtask fixtures`: records what this version stores, in a folder of its own that is never changed again.

import { cpSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { melonforge } from "../support/binary.ts";
import { LAUNCH } from "../support/chromium.ts";
import { RELEASED } from "../support/released.ts";
import { checkFiles, checkRecords } from "./fixtures/completeness.ts";
import { recordDatabases } from "./fixtures/databases.ts";
import { recordDevice, recordInterrupted, recordTinyWebDb } from "./fixtures/exported-page.ts";
import { compressLargeFiles, scratchFolder } from "./fixtures/files.ts";
import { recordReplays } from "./fixtures/replays.ts";
import { recordServed } from "./fixtures/served-page.ts";
import { recordHints, recordPacks } from "./fixtures/skins.ts";

const release = join(RELEASED, melonforge(["--version"]).trim().split(" ")[1]);
if (existsSync(release)) throw new Error(`${release} exists; raise the version, or delete it if it is not released`);

// A recording that fails leaves nothing in the repository.
using scratch = scratchFolder();
const folder = join(scratch.path, "release");
mkdirSync(folder);
await using browser = await chromium.launch(LAUNCH);
recordPacks(folder);
await recordHints(folder, browser);
const { daily, replays } = await recordDevice(folder, browser);
await recordInterrupted(folder, browser);
await recordTinyWebDb(folder, browser);
await recordServed(folder, browser);
checkRecords(folder);
const forfeited = await recordDatabases(folder, daily);
recordReplays(folder, { daily: daily.replay, ...replays, forfeited });
checkFiles(folder);
compressLargeFiles(folder);
cpSync(folder, release, { recursive: true });
console.log(`Wrote ${release}`);
