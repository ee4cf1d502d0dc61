//! Colour and resampling, which every stage needs.

use image::RgbaImage;
use image::imageops::{self, FilterType};

use crate::grid::{Grid, Mask};

/// Over twice the largest sprite, so that a subject which fills half of a photo is still sharp.
const WORKING_SIDE: u32 = 1200;

/// A picture without its alpha.
pub(crate) type Colours = Grid<[u8; 3]>;

/// The size that the pipeline works on a picture at. A decoder may as well shrink it to this.
pub fn working_size(width: u32, height: u32) -> (u32, u32) {
    let long = u64::from(width.max(height).max(WORKING_SIDE));
    let shrink = |side| ((u64::from(side) * u64::from(WORKING_SIDE) + long / 2) / long).max(1);
    (shrink(width) as u32, shrink(height) as u32)
}

/// A picture at its [`working_size`].
pub fn shrink(picture: RgbaImage) -> RgbaImage {
    let (width, height) = working_size(picture.width(), picture.height());
    resize(picture, width, height)
}

/// Brightness as the eye sees it (BT.601).
pub(crate) fn luma(colour: [u8; 3]) -> u8 {
    let [red, green, blue] = colour.map(u32::from);
    ((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8
}

/// How far apart the brightest and the darkest channel are.
pub(crate) fn saturation([red, green, blue]: [u8; 3]) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

pub(crate) fn per_pixel<T: Copy>(picture: &RgbaImage, cell: impl Fn([u8; 4]) -> T) -> Grid<T> {
    let cells = picture.pixels().map(|pixel| cell(pixel.0)).collect();
    Grid { width: picture.width() as usize, height: picture.height() as usize, cells }
}

/// Where alpha is over 50%.
pub(crate) fn outline(picture: &RgbaImage) -> Mask {
    per_pixel(picture, |pixel| pixel[3] > 127)
}

/// Resamples with each colour weighted by its alpha, so that what is invisible tints nothing.
pub(crate) fn resize(mut picture: RgbaImage, width: u32, height: u32) -> RgbaImage {
    if picture.dimensions() == (width, height) {
        return picture;
    }
    scale_colours(&mut picture, |channel, alpha| (channel * alpha + 127) / 255);
    // Plain averaging is far quicker than a filter, and as good down to twice the final size.
    if picture.width() > 3 * width || picture.height() > 3 * height {
        let (across, down) = (picture.width().min(2 * width), picture.height().min(2 * height));
        picture = imageops::thumbnail(&picture, across, down);
    }
    let mut resized = imageops::resize(&picture, width, height, FilterType::CatmullRom);
    scale_colours(&mut resized, |channel, alpha| (channel * 255 + alpha / 2) / alpha.max(1));
    resized
}

fn scale_colours(picture: &mut RgbaImage, scale: impl Fn(u32, u32) -> u32) {
    for pixel in picture.pixels_mut().filter(|pixel| pixel[3] < u8::MAX) {
        let [colour @ .., alpha] = &mut pixel.0;
        *colour = colour.map(|channel| scale(channel.into(), (*alpha).into()).min(255) as u8);
    }
}

/// `top` laid over `bottom`.
pub(crate) fn over(top: [u8; 4], bottom: [u8; 4]) -> [u8; 4] {
    let upper = u32::from(top[3]) * 255;
    let lower = u32::from(bottom[3]) * (255 - u32::from(top[3]));
    let mix = |channel: usize| {
        let sum = u32::from(top[channel]) * upper + u32::from(bottom[channel]) * lower;
        (sum / (upper + lower).max(1)) as u8
    };
    [mix(0), mix(1), mix(2), ((upper + lower + 127) / 255) as u8]
}

/// The mean of some colours; black if there are none.
pub(crate) fn mean(colours: impl Iterator<Item = [u8; 3]>) -> [u8; 3] {
    let (mut sums, mut count) = ([0u64; 3], 0);
    for colour in colours {
        sums.iter_mut().zip(colour).for_each(|(sum, channel)| *sum += u64::from(channel));
        count += 1;
    }
    sums.map(|sum| (sum / count.max(1)) as u8)
}

/// The colours inside a picture's outline.
pub(crate) fn solid_colours(picture: &RgbaImage) -> impl Iterator<Item = [u8; 3]> + Clone {
    picture.pixels().filter(|pixel| pixel[3] > 127).map(|pixel| [pixel[0], pixel[1], pixel[2]])
}
