//! `cargo xtask outlines`: runs the `tumble` drawings through the skin pipeline, and writes their
//! circles into the game as a table of integers. It is a package of its own so that other chores do
//! not wait for it to build.

use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result};
use melonforge_game::{Mode, Part, Tier};
use melonforge_skin::{Recipe, RgbaImage, make};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

const SIDE: u32 = 1200;
const HEADER: &str = "\
//! The outlines of the `tumble` fruit, as `[x, y, radius]` in 1/1024 of each tier's radius.
//!
//! Written by `cargo xtask outlines`. They are part of the rules: once a rules version is released,
//! its table stays as it is.

#[rustfmt::skip]
pub(super) const OUTLINES: [&[[i16; 3]]; 11] = [
";

fn main() -> Result<()> {
    let mut table = HEADER.to_owned();
    for (number, name) in Mode::Tumble.rules().fruit_names.iter().enumerate() {
        let path = format!("crates/web/art/tumble/{number:02}-{}.svg", name.replace(' ', "-"));
        // Small fruit is the most numerous, so its circles cost most, and its errors are the fewest pixels.
        let recipe = Recipe { max_parts: (7 + number as u8 / 2).max(8), ..Recipe::default() };
        // The board draws these as vectors, so each is fitted as the sharpest sprite, whatever its tier.
        let made = make(render(&path).context(path)?, Tier::LARGEST, &recipe)?;
        let accuracy = made.accuracy;
        println!("{name:10} IoU {:.3}, spill {:.1}%", accuracy.iou, accuracy.spill * 100.0);
        writeln!(table, "    // {name}\n    &[")?;
        for line in made.parts.chunks(4) {
            let written = line.iter().map(|Part { x, y, radius }| format!("[{x}, {y}, {radius}],"));
            writeln!(table, "        {}", written.collect::<Vec<_>>().join(" "))?;
        }
        table += "    ],\n";
    }
    Ok(fs::write("crates/game/src/shapes/tumble.rs", table + "];\n")?)
}

fn render(path: &str) -> Result<RgbaImage> {
    let tree = Tree::from_data(&fs::read(path)?, &Options::default())?;
    let (scale, mut pixmap) =
        (SIDE as f32 / tree.size().width(), Pixmap::new(SIDE, SIDE).context("no size")?);
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    RgbaImage::from_raw(SIDE, SIDE, pixmap.take_demultiplied()).context("no pixels")
}
