//! Cuts a subject out from a rough loop around it, and from strokes that correct the result.
//!
//! The subject is found on a coarse grid, by minimum cuts that weigh each cell's colour and its
//! depth inside the loop against the cost of an edge where the picture has none. Strokes add their
//! weight to one more cut. The edge is then found again at three times the size.

mod colour_model;
mod edge;
mod enclosure;
mod min_cut;
mod palette;
mod segmentation;
mod strokes;

use image::RgbaImage;

use crate::error::Unusable;
use crate::grid::Grid;
use crate::hints::{Point, Stroke};
use crate::pixels::{self, Tone, tone};
pub(crate) use enclosure::{bounds, closed};
pub(super) use segmentation::Segmentation;

/// The coarse grid has about this many cells a side, and at most three times that.
const COARSE_SIDE: f32 = 240.0;
/// A cell's side in pixels. The subject then has more of them than the largest sprite.
const CELL: usize = 3;

/// The size that a window of that many pixels is worked on at.
pub(crate) fn size_for(window: [u32; 2]) -> [u32; 2] {
    let [width, height] = window.map(|side| side as f32);
    let scale = (COARSE_SIDE / (width * height).sqrt()).min(3.0 * COARSE_SIDE / width.max(height));
    [width, height].map(|side| ((side * scale).round() as u32).max(4) * CELL as u32)
}

/// `kept` is used again if it is of the same loop, and replaced if not.
pub(super) fn cut(
    picture: &RgbaImage,
    around: &[Point],
    strokes: &[Stroke],
    kept: &mut Option<Segmentation>,
) -> Result<RgbaImage, Unusable> {
    let picture = in_whole_cells(picture);
    let [width, height] = [picture.width(), picture.height()].map(|side| side as usize / CELL);
    let inside = enclosure::inside(width, height, around, strokes)?;
    let segmentation = match kept.take().filter(|kept| kept.inside == inside) {
        Some(segmentation) => kept.insert(segmentation),
        None => {
            let looped = inside.places().filter(|&place| inside[place]);
            let pixel = |(x, y)| picture[((x * CELL + 1) as u32, (y * CELL + 1) as u32)].0;
            if super::is_blank(looped.map(pixel).collect::<Vec<_>>().into_iter()) {
                return Err(Unusable::EmptyLoop);
            }
            kept.insert(Segmentation::new(coarse_tones(&picture), inside))
        }
    };
    let subject = segmentation.subject(strokes);
    let cutout = edge::lift(picture, &subject, segmentation.contrast);
    let is_left = cutout.pixels().any(|pixel| pixel[3] > 127);
    let cause = if strokes.iter().all(|stroke| stroke.keeps) {
        Unusable::EmptyLoop
    } else {
        Unusable::AllErased
    };
    is_left.then_some(cutout).ok_or(cause)
}

/// A loop's window comes at the right size. A picture that has only strokes does not.
fn in_whole_cells(picture: &RgbaImage) -> RgbaImage {
    let (own, wanted) =
        (<[u32; 2]>::from(picture.dimensions()), size_for(picture.dimensions().into()));
    // Rounding can move the size of a picture that already has it by a few cells.
    let fits = |axis: usize| own[axis] % CELL as u32 == 0 && own[axis].abs_diff(wanted[axis]) < 30;
    let [width, height] = if fits(0) && fits(1) { own } else { wanted };
    pixels::resize(picture.clone(), width, height)
}

fn coarse_tones(picture: &RgbaImage) -> Grid<Tone> {
    let [width, height] = [picture.width(), picture.height()].map(|side| side as usize / CELL);
    Grid::from_fn(width, height, |x, y| {
        let mut mean = [0.0; 3];
        for at in 0..CELL * CELL {
            let pixel = picture[((x * CELL + at % CELL) as u32, (y * CELL + at / CELL) as u32)];
            mean.iter_mut().zip(tone(pixel.0)).for_each(|(sum, level)| *sum += level);
        }
        mean.map(|sum| sum / (CELL * CELL) as f32)
    })
}
