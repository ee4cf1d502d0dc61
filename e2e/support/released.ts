// What each release stored, as `cargo xtask fixtures` recorded it.

import { fileURLToPath } from "node:url";

/** It has a folder for each release. */
export const RELEASED = fileURLToPath(new URL("../../crates/melonforge/tests/released/", import.meta.url));
/** Stands for the server's address, which is part of some keys. */
export const SERVER = "http://server.invalid/";
