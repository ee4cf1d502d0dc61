// `cargo xtask bench [PART]...`. Fails if a target is missed.

import { compareEngines } from "./engines.ts";
import { timeCostliestGames, timeWholeGames, weighWorkLimit } from "./verifying.ts";

const parts = process.argv.length > 2 ? process.argv.slice(2) : ["engines", "verify"];
if (parts.includes("engines")) await compareEngines();
if (parts.includes("verify")) timeWholeGames();
if (parts.includes("limit")) weighWorkLimit();
if (parts.includes("costliest")) timeCostliestGames();
