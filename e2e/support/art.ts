// The fruit's drawings, as they are in the source.

import { readdirSync, readFileSync } from "node:fs";
import type { Mode } from "./console.ts";

/** The SVG of each tier, smallest first. */
export function drawings(mode: Mode): string[] {
  const folder = new URL(`../../crates/web/art/${mode}/`, import.meta.url);
  return readdirSync(folder)
    .sort()
    .map((name) => readFileSync(new URL(name, folder), "utf8"));
}
