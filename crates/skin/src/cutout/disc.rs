//! Makes a picture round.

use image::{Rgba, RgbaImage, imageops};
use melonforge_game::Tier;

use super::{Cut, Matte, framing};
use crate::error::Unusable;
use crate::hints::{Area, axes};
use crate::pixels::{self, mean, outline, solid_colours};
use crate::sprite;

/// A disc has at least this many pixels across, so that its edge is smooth at any tier.
const LEAST_SIDE: u32 = 512;
/// How much of a framed disc's width each of the smallest tiers shows.
const TIGHTER: [f32; 4] = [0.76, 0.82, 0.88, 0.94];

/// A disc on the likely subject, `within` a part of the picture. If someone has chosen that part,
/// the disc is as large as fits, in every tier.
pub(super) fn matte(picture: &RgbaImage, within: Area, is_chosen: bool, cut: Cut) -> Matte {
    let size = picture.dimensions().into();
    let part = pixels::cropped(picture, within.in_pixels(size));
    let frame = framing::frame(&part, is_chosen);
    let pixels = within.part(frame.square).in_pixels(size);
    let (cutout, area) = (rounded(pixels::cropped(picture, pixels)), Area::of_pixels(pixels, size));
    let focus = (!is_chosen).then(|| frame.square.fractions_of(frame.focus));
    Matte { cutout, area, cut, is_photo: true, focus }
}

/// A matte's cut-out. At a small size a face says more than a whole scene, so a framed disc closes in.
pub(crate) fn framed_for(matte: &Matte, tier: Tier) -> RgbaImage {
    let Some((focus, &share)) = matte.focus.zip(TIGHTER.get(tier.index())) else {
        return matte.cutout.clone();
    };
    // The smaller disc stays inside the larger, clear of its soft edge.
    let offset = axes(|axis| focus[axis] - 0.5);
    let pull = ((0.99 - share) / 2.0 / offset[0].hypot(offset[1])).min(1.0);
    let centre = axes(|axis| 0.5 + offset[axis] * pull);
    let square = Area { start: centre, end: centre }.grown([share / 2.0; 2]);
    rounded(pixels::cropped(&matte.cutout, square.in_pixels(matte.cutout.dimensions().into())))
}

/// The disc that fills a square.
fn rounded(square: RgbaImage) -> RgbaImage {
    let side = square.width().max(LEAST_SIDE);
    let mut disc = pixels::resize(square, side, side);
    for (x, y, pixel) in disc.enumerate_pixels_mut() {
        let inside = side as f32 / 2.0 - from_middle(x as usize, y as usize, side) + 0.5;
        pixel[3] = (inside.clamp(0.0, 1.0) * 255.0) as u8;
    }
    disc
}

/// A cut-out, whole, on a disc of a pale tint of its own colour, so that all that collides can be seen.
pub(crate) fn badge(cutout: RgbaImage) -> Result<RgbaImage, Unusable> {
    let [red, green, blue] = mean(solid_colours(&cutout)).map(|level| 190 + level / 4);
    let subject = sprite::centred(cutout)?;
    let mask = outline(&subject);
    let places = mask.places().filter(|&place| mask[place]);
    let reach = places.map(|(x, y)| from_middle(x, y, subject.width())).fold(1.0, f32::max);
    let side = (reach * 2.1).ceil() as u32;
    let corner = (i64::from(side) - i64::from(subject.width())) / 2;
    let mut plate = RgbaImage::from_pixel(side, side, Rgba([red, green, blue, 255]));
    imageops::overlay(&mut plate, &subject, corner, corner);
    Ok(rounded(plate))
}

fn from_middle(x: usize, y: usize, side: u32) -> f32 {
    let [across, down] = [x, y].map(|at| at as f32 + 0.5 - side as f32 / 2.0);
    (across * across + down * down).sqrt()
}
