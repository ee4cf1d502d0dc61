//! Which pixels could be background.
//!
//! Most are simply within the tolerance. But JPEG leaves ripples beside a strong edge, which would
//! stay as crumbs. They are as faint as a pale subject; what tells them apart is that they are
//! thin, and faint compared with the edge that caused them.

use super::background::Background;
use crate::grid::{Grid, Mask};
use crate::pixels::Colours;
use crate::recipe::Recipe;

/// Ripples stay within JPEG's blocks, which have this many pixels a side.
const BLOCK: usize = 8;
/// A ripple has at most this share of its edge's contrast, and at most this many levels.
const RIPPLE_SHARE: f32 = 0.25;
const RIPPLE_LEVELS: f32 = 56.0;
/// A faint area with room for a circle of this many pixels' radius is no ripple.
const RIPPLE_RADIUS: f32 = 3.5;

pub(super) fn like_the_background(
    colours: &Colours,
    background: &Background,
    recipe: &Recipe,
) -> Mask {
    let (width, height) = (colours.width, colours.height);
    let contrast =
        Grid::from_fn(width, height, |x, y| background.distance((x, y), colours[(x, y)]));
    let tolerance = f32::from(background.tolerance);
    let faint = contrast.map(|contrast| contrast > tolerance && contrast <= RIPPLE_LEVELS);
    let to_pale_core = faint.inverse().distances().map(|depth| depth > RIPPLE_RADIUS).distances();
    let strongest = strongest_nearby(&contrast);
    Grid::from_fn(width, height, |x, y| {
        let place = (x, y);
        let is_ripple = faint[place]
            && to_pale_core[place] > RIPPLE_RADIUS * 1.5
            && contrast[place] <= RIPPLE_SHARE * strongest[(x / BLOCK, y / BLOCK)];
        (contrast[place] <= tolerance || is_ripple) && !recipe.protects(colours[place])
    })
}

/// For each block, the most contrast in it or next to it.
fn strongest_nearby(contrast: &Grid<f32>) -> Grid<f32> {
    let (width, height) = (contrast.width.div_ceil(BLOCK), contrast.height.div_ceil(BLOCK));
    let mut blocks = Grid::from_fn(width, height, |_, _| 0f32);
    for (x, y) in contrast.places() {
        let block = &mut blocks[(x / BLOCK, y / BLOCK)];
        *block = block.max(contrast[(x, y)]);
    }
    Grid::from_fn(width, height, |x, y| {
        blocks.around((x, y), 1).map(|at| blocks[at]).fold(0.0, f32::max)
    })
}
