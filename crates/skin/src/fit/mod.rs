//! Fits circles to a sprite's outline: a greedy cover to start from, then a search that moves them
//! all together.

mod finish;
mod greedy;
mod polish;
mod search;
mod target;

use image::RgbaImage;
use melonforge_game::{MAX_CIRCLES, Part, Shapes, Tier};
use serde::{Deserialize, Serialize};

use crate::accuracy::Accuracy;
use crate::pixels::{self, outline};
use target::{SIDE, Target, rounded};

/// An outline needs room for a circle of this many radii, or its like would slip through it.
const SAFE_RADIUS: f32 = 0.1;
/// The radii that thin lines are widened to, in the order tried.
const THICKENINGS: [f32; 2] = [0.13, 0.2];
/// A circle this many radii larger than any that fits the picture is part of a blob that no one can see.
const MOST_SWELLING: f32 = 0.3;
/// Circles that cover less of an outline than this leave gaps that fruit falls through.
const SAFE_COVER: f32 = 0.55;
/// Widened circles are free to spill, so they must cover this much of the picture.
const THICKENED_COVER: f32 = 0.85;

/// What was done with a subject too thin to play with. Only then may circles spill over
/// [`MAX_SPILL`](crate::MAX_SPILL).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rescue {
    /// It collides as a thicker shape than it looks.
    Thickened,
    /// It was put on a disc.
    Disc,
}

/// `None` if no `max_parts` circles can stand for the sprite.
pub(crate) fn fit(
    sprite: &RgbaImage,
    tier: Tier,
    max_parts: u8,
) -> Option<(Vec<Part>, Option<Rescue>)> {
    let most = usize::from(max_parts).clamp(1, MAX_CIRCLES);
    let target = target_of(sprite);
    let playable = |parts: &[Part], cover: f32| {
        let Accuracy { iou, spill } = Accuracy::on(&target.mask, parts);
        iou * (1.0 + spill) >= cover && Shapes::check(tier, parts).is_ok()
    };
    // Someone who asks for few circles expects a rough shape.
    let expected = most as f32 / MAX_CIRCLES as f32;
    if target.thickness() >= SAFE_RADIUS {
        let parts = finish::within_spill(search::best(&target, most), &target, &outline(sprite));
        if playable(&parts, SAFE_COVER * expected) {
            return Some((parts, None));
        }
    }
    let parts = THICKENINGS
        .into_iter()
        .map(|radius| rounded(&search::best(&target.thickened(radius), most).discs))
        .take_while(|parts| {
            parts.iter().all(|part| part.in_radii()[2] <= target.thickness() + MOST_SWELLING)
        })
        .find(|parts| playable(parts, THICKENED_COVER * expected))?;
    Some((parts, Some(Rescue::Thickened)))
}

/// The fit's starting point alone, as a baseline for what the search adds.
#[doc(hidden)]
pub fn greedy_cover(sprite: &RgbaImage, max_parts: u8) -> Vec<Part> {
    rounded(&greedy::cover(&target_of(sprite), max_parts.into()))
}

fn target_of(sprite: &RgbaImage) -> Target {
    Target::new(outline(&pixels::resize(sprite.clone(), SIDE as u32, SIDE as u32)))
}
