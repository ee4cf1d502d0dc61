//! Whether what is left of a picture without its background is plainly its subject.

use super::background::Background;
use crate::grid::{Mask, Place};
use crate::hints::Area;
use crate::pixels::{Colours, luma};

/// A shape is a rectangle if it lies along this share of its bounding box's sides, or along the
/// smaller share with two square corners, as a photo does whose sky is as white as its border.
const STRAIGHT_SHARES: [f32; 2] = [0.85, 0.6];
/// A subject with more of the picture's edge is a scene. A portrait's shoulders take about a third.
const EDGE_SHARE: f32 = 0.36;
/// An outline is vague where the step across it is under this many times the tolerance.
const CLEAR_STEP: f32 = 3.0;
/// The share of an outline that may be vague.
const VAGUE_SHARE: f32 = 0.25;
/// A background with no more tolerance is perfectly even, so a faint subject on it may well be real.
const EVEN_TOLERANCE: u8 = 8;
/// An outline is torn if it is this many times as long as it is when smoothed.
const TORN_LENGTH: f32 = 1.3;
/// A photo's background needs more tolerance than this, and most of its subject's pixels differ
/// from their neighbours by this many levels.
const PHOTO_TOLERANCE: u8 = 12;
const GRAIN: u8 = 2;

/// The inside of the rectangle that the subject is, if it is one: a photo within its own border.
pub(super) fn rectangle(subject: &Mask) -> Option<Area> {
    let [[left, top], [width, height]] = subject.bounds()?;
    let inset = 2 + width.min(height) / 100;
    if width.min(height) <= 8 * inset {
        return None;
    }
    let inner = [[left + inset, top + inset], [width - 2 * inset, height - 2 * inset]];
    let [[left, top], [width, height]] = inner.map(|pair| pair.map(|pixels| pixels as usize));
    let (right, bottom) = (left + width - 1, top + height - 1);
    let rows = (left..right).flat_map(|x| [(x, top), (x, bottom)]);
    let sides = rows.chain((top..bottom).flat_map(|y| [(left, y), (right, y)]));
    let corners = [(left, top), (right, top), (left, bottom), (right, bottom)].into_iter();
    let is_square = share(corners, |place| subject[place]) >= 0.5;
    (share(sides, |place| subject[place]) >= STRAIGHT_SHARES[usize::from(is_square)])
        .then(|| Area::of_pixels(inner, [subject.width as u32, subject.height as u32]))
}

/// Not if it is torn out of something of the background's colour, or has scraps around it.
pub(super) fn is_clean(subject: &Mask, colours: &Colours, background: &Background) -> bool {
    let reach = 2 + colours.width.max(colours.height) / 700;
    let is_vague = |place| {
        let levels =
            colours.around(place, reach).map(|near| background.distance(near, colours[near]));
        let [low, high] =
            levels.fold([f32::MAX, 0.0], |[low, high], at| [at.min(low), at.max(high)]);
        high - low < CLEAR_STEP * f32::from(background.tolerance)
    };
    let is_doubtful = share(subject.border(), is_vague) > VAGUE_SHARE
        && (background.tolerance > EVEN_TOLERANCE || is_torn(subject));
    !is_doubtful
        && share(edge(subject), |place| subject[place]) <= EDGE_SHARE
        && !has_scraps(subject)
}

/// Whether it was taken with a camera, which leaves no background even and no subject flat.
pub(super) fn is_photographed(subject: &Mask, colours: &Colours, background: &Background) -> bool {
    let differs = |(x, y): Place| {
        let [own, next] = [x, x.saturating_sub(1)].map(|x| luma(colours[(x, y)]));
        own.abs_diff(next) >= GRAIN
    };
    background.tolerance > PHOTO_TOLERANCE
        && share(subject.places().filter(|&place| subject[place]), differs) > 0.5
}

fn is_torn(subject: &Mask) -> bool {
    let smooth = subject.map(|is_set| f32::from(u8::from(is_set))).blurred(3.0).map(|at| at > 0.5);
    subject.border().count() as f32 > TORN_LENGTH * smooth.border().count() as f32
}

/// Whether a lesser piece runs off the picture, as a table's edge, a dark corner or a frame does.
fn has_scraps(subject: &Mask) -> bool {
    let pieces = subject.regions();
    let mut contact = vec![0; pieces.list.len()];
    for place in edge(subject).filter(|&place| subject[place]) {
        contact[pieces.labels[place] as usize] += 1;
    }
    let largest = pieces.list.iter().map(|piece| piece.area).max().unwrap_or(0);
    let mut lesser = pieces.list.iter().zip(contact).filter(|(piece, _)| 2 * piece.area < largest);
    lesser.any(|(piece, contact)| contact * contact > piece.area)
}

/// The picture's outermost cells.
fn edge(&Mask { width, height, .. }: &Mask) -> impl Iterator<Item = Place> + use<> {
    let rows = (0..width).flat_map(move |x| [(x, 0), (x, height - 1)]);
    rows.chain((1..height - 1).flat_map(move |y| [(0, y), (width - 1, y)]))
}

fn share(places: impl Iterator<Item = Place>, counts: impl Fn(Place) -> bool) -> f32 {
    let (some, all) =
        places.fold((0, 0), |(some, all), at| (some + usize::from(counts(at)), all + 1));
    some as f32 / all.max(1) as f32
}
