//! How well circles follow a sprite.

use image::RgbaImage;
use melonforge_game::Part;
use serde::{Deserialize, Serialize};

use crate::disc::Disc;
use crate::grid::Mask;
use crate::pixels::outline;
use crate::sprite::SPAN;

/// The most that circles reach outside an outline, as a share of its area.
pub const MAX_SPILL: f32 = 0.012;

/// Circles compared with a sprite's outline, which is where its alpha is over 50%.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Accuracy {
    /// The area in both, as a share of the area in either.
    pub iou: f32,
    /// The circles' area outside the outline, as a share of the outline's.
    pub spill: f32,
}

impl Accuracy {
    /// Counts the sprite's own pixels, each by its centre.
    pub fn of(sprite: &RgbaImage, parts: &[Part]) -> Self {
        Self::on(&outline(sprite), parts)
    }

    pub(crate) fn on(outline: &Mask, parts: &[Part]) -> Self {
        let covered = cover(outline.width, parts);
        let (area, both) = (outline.count(), outline.zip(&covered, |a, b| a && b).count());
        let spilled = covered.count() - both;
        let share = |part: usize, whole: usize| part as f32 / whole.max(1) as f32;
        Self { iou: share(both, area + spilled), spill: share(spilled, area) }
    }
}

/// The pixels of a sprite `side` wide whose centres are in any of `parts`.
pub(crate) fn cover(side: usize, parts: &[Part]) -> Mask {
    let mut covered = Mask::from_fn(side, side, |_, _| false);
    for part in parts {
        let circle = Disc::of(*part, side as f32 / SPAN);
        for (row, columns) in circle.rows(side) {
            covered.cells[row * side..][columns].fill(true);
        }
    }
    covered
}
