//! `cargo xtask outlines`: runs the `tumble` drawings through the skin pipeline, and writes their
//! circles into the game as a table of integers.

use std::fmt::Write;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::target_dir;

const TABLE: &str = "crates/game/src/shapes/tumble.rs";
const HEADER: &str = "\
//! The outlines of the `tumble` fruit, as `[x, y, radius]` in 1/1024 of each tier's radius.
//!
//! Written by `cargo xtask outlines`. They are part of the rules: once a rules version is released,
//! its table stays as it is.

#[rustfmt::skip]
pub(super) const OUTLINES: [&[[i16; 3]]; 11] = [
";

pub fn fit(shell: &Shell) -> Result<()> {
    let pack = shell.create_dir(target_dir(shell))?.join("tumble.json");
    cmd!(shell, "cargo run --locked --release -- skin build crates/web/art/tumble --out {pack}")
        .run()?;
    let pack: Value = shell.read_file(pack)?.parse()?;
    let mut source = HEADER.to_owned();
    for tier in pack["tiers"].as_array().context("the pack has no tiers")? {
        let parts: Vec<[f64; 3]> = serde_json::from_value(tier["parts"].clone())?;
        let written =
            |part: &[f64; 3]| format!("{:?},", part.map(|radii| (radii * 1024.0).round() as i16));
        writeln!(source, "    // {}\n    &[", tier["name"].as_str().unwrap_or_default())?;
        for line in parts.chunks(4) {
            writeln!(source, "        {}", line.iter().map(written).collect::<Vec<_>>().join(" "))?;
        }
        source += "    ],\n";
    }
    Ok(shell.write_file(TABLE, source + "];\n")?)
}
