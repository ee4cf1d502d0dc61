//! Lifts a subject out at full size. Within a cell or two of the coarse outline, one more cut finds
//! the picture's own edge. That is smoothed, and painted in the colours just inside it, so no fringe stays.

use image::RgbaImage;

use super::CELL;
use super::min_cut::Graph;
use super::segmentation::flatness;
use crate::grid::{Grid, Mask, Place, bell};
use crate::pixels::{squared_distance, tone};

/// The cost of a pixel's length of edge where the picture is flat, beside a gain of at most 1 for
/// keeping to the coarse outline.
const EDGE_COST: f32 = 2.0;
/// The width of the blur that smooths the outline, in pixels.
const SMOOTHING: f32 = 2.2;
/// Blurred so, the outline is clear up to the first of these levels and solid from the second. They
/// are above a half, since the outermost pixels are mixed with the background.
const SOFT_EDGE: [f32; 2] = [0.38, 0.66];
/// A pixel below this level takes its colour from the deepest one that is this many pixels away.
const PURE: f32 = 0.85;
const PURE_REACH: usize = 2;

/// `contrast` is the coarse grid's.
pub(super) fn lift(mut picture: RgbaImage, coarse: &Mask, contrast: f32) -> RgbaImage {
    let fine = refined(&picture, coarse, contrast);
    let level = smoothed(&fine, &near_outline(coarse, 3));
    let pixel = |(x, y): Place| (x as u32, y as u32);
    let original = picture.clone();
    for (place, painted) in level.places().zip(picture.pixels_mut()) {
        let alpha = ((level[place] - SOFT_EDGE[0]) / (SOFT_EDGE[1] - SOFT_EDGE[0])).clamp(0.0, 1.0);
        if alpha > 0.0 && level[place] < PURE {
            let deepest =
                level.around(place, PURE_REACH).max_by(|&a, &b| level[a].total_cmp(&level[b]));
            painted.0[..3].copy_from_slice(&original[pixel(deepest.unwrap_or(place))].0[..3]);
        }
        painted[3] = (f32::from(painted[3]) * alpha) as u8;
    }
    picture
}

/// The cells that have both subject and background within `reach`.
fn near_outline(coarse: &Mask, reach: usize) -> Mask {
    let mut near = coarse.map(|_| false);
    let outside = coarse.inverse();
    for place in coarse.border().chain(outside.border()) {
        coarse.around(place, reach - 1).for_each(|close| near[close] = true);
    }
    near
}

fn refined(picture: &RgbaImage, coarse: &Mask, contrast: f32) -> Mask {
    let (band, cell) = (near_outline(coarse, 2), |(x, y): Place| (x / CELL, y / CELL));
    let known = Grid::from_fn(coarse.width * CELL, coarse.height * CELL, |x, y| {
        (!band[cell((x, y))]).then(|| coarse[cell((x, y))])
    });
    let tone_at = |(x, y): Place| tone(picture[(x as u32, y as u32)].0);
    // Pixels are nearer to each other than cells, and differ less.
    let usual = contrast / CELL as f32;
    let cost = |a, b| EDGE_COST * flatness(a, b, squared_distance(tone_at(a), tone_at(b)) / usual);
    let side = coarse.map(|is_subject| if is_subject { 1.0 } else { -1.0 }).blurred(1.0);
    Graph::new(&known, cost).cut(|place| side[cell(place)])
}

/// The mask as levels from 0 to 1, blurred in the cells of `band`. Elsewhere a blur would change nothing.
fn smoothed(mask: &Mask, band: &Mask) -> Grid<f32> {
    let weights = bell(SMOOTHING);
    let blur = |levels: &Grid<f32>, [across, down]: [usize; 2]| {
        let reach = weights.len() / 2;
        Grid::from_fn(mask.width, mask.height, |x, y| {
            if !band[(x / CELL, y / CELL)] {
                return levels[(x, y)];
            }
            let near = |offset: usize| {
                let x = (x + offset * across).saturating_sub(reach * across).min(mask.width - 1);
                levels[(x, (y + offset * down).saturating_sub(reach * down).min(mask.height - 1))]
            };
            weights.iter().enumerate().map(|(offset, weight)| weight * near(offset)).sum()
        })
    };
    blur(&blur(&mask.map(|is_set| f32::from(u8::from(is_set))), [1, 0]), [0, 1])
}
