//! Lifts a subject off a plain background, where that is plainly right.

mod background;
mod edges;
mod holes;
mod likeness;
mod verdict;

use super::{Cut, Matte};
use crate::grid::Mask;
use crate::hints::Area;
use crate::pixels::Colours;
use crate::recipe::Recipe;
use background::Background;

/// A piece with less than this share of the largest one's area is a speck.
const SPECK_SHARE: f32 = 0.006;
/// The shares of a picture between which what is left can be a subject.
const SUBJECT_SHARES: std::ops::RangeInclusive<f32> = 0.001..=0.97;
/// A picture with a shorter side is nearly all border, and has no background to speak of.
const SMALLEST_SIDE: usize = 16;

pub(super) enum Outcome {
    Subject(Matte),
    /// There is no plain background. This is the picture inside any border that it has.
    Photo(Area),
}

/// Someone who sets a tolerance gets what it gives, right or not.
pub(super) fn remove_background(colours: &Colours, recipe: &Recipe) -> Outcome {
    let is_large = colours.width.min(colours.height) >= SMALLEST_SIDE;
    let Some(background) = is_large.then(|| Background::estimate(colours, recipe)).flatten() else {
        return Outcome::Photo(Area::WHOLE);
    };
    let alike = likeness::like_the_background(colours, &background, recipe);
    let subject = subject_among(&alike, colours, &background);
    let is_forced = recipe.tolerance.is_some();
    if let Some(inner) = verdict::rectangle(&subject).filter(|_| !is_forced) {
        return Outcome::Photo(inner);
    }
    let share = subject.count() as f32 / subject.cells.len() as f32;
    if !SUBJECT_SHARES.contains(&share)
        || !(is_forced || verdict::is_clean(&subject, colours, &background))
    {
        return Outcome::Photo(Area::WHOLE);
    }
    Outcome::Subject(Matte {
        is_photo: verdict::is_photographed(&subject, colours, &background),
        ..Matte::whole(
            edges::lift(colours, &subject, &background, recipe),
            Cut::Background { tolerance: background.tolerance },
        )
    })
}

/// All that the background does not reach from the edges, less specks and holes that show it.
fn subject_among(alike: &Mask, colours: &Colours, background: &Background) -> Mask {
    let patches = alike.regions();
    let filled =
        patches.select(|_, patch| !patch.touches_edge).zip(alike, |inner, alike| inner || !alike);
    let filled = filled.without_specks(SPECK_SHARE);
    let holes = holes::see_through(&patches, &filled, colours, background);
    filled.zip(&holes, |filled, hole| filled && !hole).without_specks(SPECK_SHARE)
}
