//! `xtask-icons FOLDER`: draws the installed app's icons, which phones take only as PNG. It is a
//! package of its own so that other chores do not wait for it to build.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

const FRUIT: &str = "crates/web/art/classic/10-watermelon.svg";

struct Icon {
    name: &'static str,
    side: u32,
    /// In hundredths of the side. Systems that cut an icon to their own shape want square corners.
    corner: u32,
    /// The width of the fruit's canvas, likewise. Android may cut away all but a circle of 80.
    fruit: u32,
}

const ICONS: [Icon; 4] = [
    Icon { name: "app-192.png", side: 192, corner: 22, fruit: 94 },
    Icon { name: "app-512.png", side: 512, corner: 22, fruit: 94 },
    Icon { name: "app-apple.png", side: 180, corner: 0, fruit: 90 },
    Icon { name: "app-maskable.png", side: 512, corner: 0, fruit: 76 },
];

fn main() -> Result<()> {
    let folder = PathBuf::from(std::env::args().nth(1).context("give a folder")?);
    let fruit = Tree::from_data(&fs::read(FRUIT).context(FRUIT)?, &Options::default())?;
    for icon in ICONS {
        draw(&icon, &fruit)?.save_png(folder.join(icon.name))?;
    }
    Ok(())
}

fn draw(icon: &Icon, fruit: &Tree) -> Result<Pixmap> {
    let mut pixmap = Pixmap::new(icon.side, icon.side).context("no size")?;
    for (tree, width) in [(&sunburst(icon.corner)?, 100), (fruit, icon.fruit)] {
        let width = (icon.side * width) as f32 / 100.0;
        let (scale, margin) = (width / tree.size().width(), (icon.side as f32 - width) / 2.0);
        let place = Transform::from_scale(scale, scale).post_translate(margin, margin);
        resvg::render(tree, place, &mut pixmap.as_mut());
    }
    Ok(pixmap)
}

fn sunburst(corner: u32) -> Result<Tree> {
    // The rays are the dashes of a circle whose line is wide enough to reach its centre.
    let drawing = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
            <clipPath id="tile"><rect id="shape" width="100" height="100" rx="{corner}"/></clipPath>
            <use href="#shape" fill="#ffd23f"/>
            <circle cx="50" cy="50" r="40" fill="none" stroke="#ffe485" stroke-width="80"
                stroke-dasharray="10.472" stroke-dashoffset="5.236" clip-path="url(#tile)"/>
        </svg>"##
    );
    Ok(Tree::from_str(&drawing, &Options::default())?)
}
