//! Applies strokes to a picture that already has an outline. Such a picture is mostly flat colours,
//! so a stroke also takes the small patches that it touches: a caption, a shadow, a filled gap.

use image::RgbaImage;

use crate::error::Unusable;
use crate::grid::{Grid, Mask, Place};
use crate::hints::Stroke;
use crate::pixels::{Tone, outline, per_pixel, squared_distance, tone};

/// A brush's radius, as a share of the picture's longer side.
const BRUSH: f32 = 0.02;
/// Tones this near to the one under a stroke belong to its patch.
const ALIKE: f32 = 9.0;
/// A patch with more than this share of the subject's area is its body or its background.
const PATCH_SHARE: f32 = 0.25;

/// `cutout`, with parts of `picture` put back and others taken away.
pub(super) fn apply(
    mut cutout: RgbaImage,
    picture: &RgbaImage,
    strokes: &[Stroke],
) -> Result<RgbaImage, Unusable> {
    if strokes.is_empty() {
        return Ok(cutout);
    }
    let (subject, tones) = (outline(&cutout), per_pixel(picture, tone));
    let most = (PATCH_SHARE * subject.count() as f32) as usize;
    for run in strokes.chunk_by(|a, b| a.keeps == b.keeps) {
        let keeps = run[0].keeps;
        let line = subject.under(run);
        let open = subject.map(|is_subject| is_subject != keeps);
        let brush = BRUSH * line.width.max(line.height) as f32;
        // The patch's own soft edge goes with it.
        let reach =
            line.distances().zip(&patches(&line, open, &tones, most).distances(), |a, b| {
                (brush - a).max(2.5 - b).clamp(0.0, 1.0)
            });
        for ((pixel, whole), &reach) in cutout.pixels_mut().zip(picture.pixels()).zip(&reach.cells)
        {
            let alpha = (f32::from(whole[3]) * reach) as u8;
            match keeps {
                true if alpha > pixel[3] => pixel.0 = [whole[0], whole[1], whole[2], alpha],
                true => {}
                false => pixel[3] = (f32::from(pixel[3]) * (1.0 - reach)) as u8,
            }
        }
    }
    let is_left = cutout.pixels().any(|pixel| pixel[3] > 127);
    is_left.then_some(cutout).ok_or(Unusable::AllErased)
}

/// The patches of one colour, among the `open` cells, that a line touches and that have at most `most` cells.
fn patches(line: &Mask, mut open: Mask, tones: &Grid<Tone>, most: usize) -> Mask {
    let mut taken = line.map(|_| false);
    for start in line.places().filter(|&place| line[place]) {
        let mut patch = Vec::<Place>::from_iter(std::mem::take(&mut open[start]).then_some(start));
        let mut done = 0;
        while let Some(&place) = patch.get(done) {
            for next in tones.beside(place) {
                if open[next] && squared_distance(tones[next], tones[start]) < ALIKE * ALIKE {
                    open[next] = false;
                    patch.push(next);
                }
            }
            done += 1;
        }
        if patch.len() <= most {
            patch.into_iter().for_each(|place| taken[place] = true);
        }
    }
    taken
}
