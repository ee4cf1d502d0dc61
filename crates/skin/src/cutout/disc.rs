//! Makes a picture round.

use image::{Rgba, RgbaImage, imageops};

use crate::error::Blank;
use crate::pixels::{self, mean, outline, solid_colours};
use crate::sprite;

/// A disc has at least this many pixels across, so that its edge is smooth at any tier.
const LEAST_SIDE: u32 = 512;

/// The largest disc in the middle of a picture.
pub(super) fn crop(picture: &RgbaImage) -> RgbaImage {
    let (width, height) = picture.dimensions();
    let side = width.min(height);
    let square = imageops::crop_imm(picture, (width - side) / 2, (height - side) / 2, side, side);
    let side = side.max(LEAST_SIDE);
    let mut disc = pixels::resize(square.to_image(), side, side);
    for (x, y, pixel) in disc.enumerate_pixels_mut() {
        let inside = side as f32 / 2.0 - from_middle(x as usize, y as usize, side) + 0.5;
        pixel[3] = (inside.clamp(0.0, 1.0) * 255.0) as u8;
    }
    disc
}

/// A cut-out, whole, on a disc of a pale tint of its own colour, so that all that collides can be seen.
pub(crate) fn badge(cutout: RgbaImage) -> Result<RgbaImage, Blank> {
    let [red, green, blue] = mean(solid_colours(&cutout)).map(|level| 190 + level / 4);
    let subject = sprite::centred(cutout)?;
    let mask = outline(&subject);
    let places = mask.places().filter(|&place| mask[place]);
    let reach = places.map(|(x, y)| from_middle(x, y, subject.width())).fold(1.0, f32::max);
    let side = (reach * 2.1).ceil() as u32;
    let corner = (i64::from(side) - i64::from(subject.width())) / 2;
    let mut plate = RgbaImage::from_pixel(side, side, Rgba([red, green, blue, 255]));
    imageops::overlay(&mut plate, &subject, corner, corner);
    Ok(crop(&plate))
}

fn from_middle(x: usize, y: usize, side: u32) -> f32 {
    let [across, down] = [x, y].map(|at| at as f32 + 0.5 - side as f32 / 2.0);
    (across * across + down * down).sqrt()
}
