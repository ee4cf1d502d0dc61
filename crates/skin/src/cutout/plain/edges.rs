//! Lifts a subject off its background, with smooth edges and no fringe.
//!
//! A pixel on the edge is a mix of the background and the subject's colour there. That colour is
//! taken to be the nearby one that is least like the background. How far the pixel lies from the
//! one towards the other is its alpha, and it is repainted in the subject's colour alone.

use image::{Rgba, RgbaImage};

use super::background::Background;
use crate::grid::Mask;
use crate::pixels::Colours;
use crate::recipe::Recipe;

/// A mix this near to either end is noise, and counts as that end.
const NOISE: f32 = 0.15;

pub(super) fn lift(
    colours: &Colours,
    subject: &Mask,
    background: &Background,
    recipe: &Recipe,
) -> RgbaImage {
    // Edges are wider, in pixels, in a larger picture.
    let band = 2 + colours.width.max(colours.height) / 700;
    let depth = subject.inverse().distances();
    RgbaImage::from_fn(colours.width as u32, colours.height as u32, |x, y| {
        let place = (x as usize, y as usize);
        let ([red, green, blue], alpha) = if !subject[place] {
            ([0; 3], 0.0)
        } else if depth[place] > band as f32 {
            (colours[place], 1.0)
        } else {
            let near = colours.around(place, band + 1).filter(|&near| subject[near]);
            let unlike = |&near: &_| background.distance(near, colours[near]) as u8;
            let pure = colours[near.max_by_key(unlike).unwrap_or(place)];
            // What a recipe protects may be the very colour of the background.
            let kept = recipe.protects(colours[place]) && depth[place] > 1.0;
            let alpha = if kept { 1.0 } else { mix(background, place, colours[place], pure) };
            (if alpha < 1.0 { pure } else { colours[place] }, alpha)
        };
        Rgba([red, green, blue, (alpha * 255.0).round() as u8])
    })
}

/// How far `colour` lies from the background towards `pure`, from 0 to 1.
fn mix(background: &Background, place: (usize, usize), colour: [u8; 3], pure: [u8; 3]) -> f32 {
    let [own, full] = [colour, pure].map(|colour| background.offset(place, colour));
    let length =
        |offset: [f32; 3]| offset.iter().map(|level| level * level).sum::<f32>().sqrt() + 0.01;
    ((length(own) / length(full) - NOISE) / (1.0 - 2.0 * NOISE)).clamp(0.0, 1.0)
}
