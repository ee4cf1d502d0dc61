//! Decides which enclosed patches of the background's colour are holes.
//!
//! On a coloured background they all are, but for small ones. White, grey and black are also the
//! colours of eyes, muzzles and bellies, and a hole in a face is worse than a filled gap. There a
//! patch is a hole only if it is empty and mostly framed by thin, coloured parts such as stems.

use super::background::Background;
use crate::grid::{Mask, Regions};
use crate::pixels::{Colours, saturation};

/// A patch with less than this share of the subject's area is filled.
const SMALL_SHARE: f32 = 0.002;
/// A colour whose channels are within this many levels of each other is a grey.
const GREY_RANGE: u8 = 24;
/// A frame is thin where the outside is this near, as a share of the root of the subject's area.
const THIN_FRAME: f32 = 0.12;
/// The share of a hole's frame that must be thin, and the share that must be coloured.
const FRAME_SHARE: f32 = 0.5;

/// Counts of the pixels around one patch.
#[derive(Clone, Copy, Default)]
struct Frame {
    all: usize,
    thin: usize,
    coloured: usize,
    /// Whether something lies loose in the patch, as a nose does in a muzzle.
    has_island: bool,
}

/// The holes among `patches`, given the subject with all of them `filled`.
pub(super) fn see_through(
    patches: &Regions,
    filled: &Mask,
    colours: &Colours,
    background: &Background,
) -> Mask {
    let area = filled.count() as f32;
    // A faint line in a drawing can pass for a ripple, so only a true match counts towards the size.
    let mut sizes = vec![0; patches.list.len()];
    for place in filled.places().filter(|&place| filled[place]) {
        if let Some(size) = sizes.get_mut(patches.labels[place] as usize) {
            *size += usize::from(
                background.distance(place, colours[place]) <= background.tolerance.into(),
            );
        }
    }
    let large = patches.select(|index, _| sizes[index] as f32 >= (SMALL_SHARE * area).max(1.0));
    let middle = background.at((filled.width / 2, filled.height / 2)).map(|level| level as u8);
    if is_coloured(middle) || large.count() == 0 {
        return large;
    }
    let frames = frames(patches, &large, filled, colours);
    patches.select(|index, _| {
        let Frame { all, thin, coloured, has_island } = frames[index];
        all > 0 && !has_island && thin.min(coloured) as f32 >= FRAME_SHARE * all as f32
    })
}

fn frames(patches: &Regions, large: &Mask, filled: &Mask, colours: &Colours) -> Vec<Frame> {
    let (depth, thin) = (filled.inverse().distances(), THIN_FRAME * (filled.count() as f32).sqrt());
    let rest = large.inverse().regions();
    let is_island = |place| {
        let piece = rest.list[rest.labels[place] as usize];
        !piece.touches_edge && piece.area as f32 >= thin * thin / 50.0
    };
    let mut frames = vec![Frame::default(); patches.list.len()];
    for place in large.places().filter(|&place| large[place]) {
        let frame = &mut frames[patches.labels[place] as usize];
        for next in large.beside(place).filter(|&next| !large[next]) {
            frame.all += 1;
            frame.thin += usize::from(depth[next] <= thin);
            frame.coloured +=
                usize::from(colours.around(next, 2).any(|at| is_coloured(colours[at])));
            frame.has_island |= is_island(next);
        }
    }
    frames
}

fn is_coloured(colour: [u8; 3]) -> bool {
    saturation(colour) > GREY_RANGE
}
