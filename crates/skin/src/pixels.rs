//! Colour and resampling, which every stage needs.

use image::RgbaImage;
use image::imageops::{self, FilterType};

use crate::grid::{Grid, Mask};

/// Over twice the largest sprite, so that a subject which fills half of a photo is still sharp.
const WORKING_SIDE: u32 = 1200;

/// A picture without its alpha.
pub(crate) type Colours = Grid<[u8; 3]>;

/// The most that the pipeline needs of a picture of that size.
pub fn working_size(width: u32, height: u32) -> (u32, u32) {
    let long = u64::from(width.max(height).max(WORKING_SIDE));
    let shrink = |side| ((u64::from(side) * u64::from(WORKING_SIDE) + long / 2) / long).max(1);
    (shrink(width) as u32, shrink(height) as u32)
}

/// The pixels of a picture from a corner on, that many across and down.
pub(crate) fn cropped(picture: &RgbaImage, [[x, y], [width, height]]: [[u32; 2]; 2]) -> RgbaImage {
    let start = |row: u32| 4 * (row as usize * picture.width() as usize + x as usize);
    let rows = (y..y + height).map(|row| &picture.as_raw()[start(row)..][..4 * width as usize]);
    RgbaImage::from_raw(width, height, rows.collect::<Vec<_>>().concat()).unwrap_or_default()
}

/// A colour as lightness from 0 to 100, red against green, and yellow against blue. Hue counts for
/// about three times what the eye makes of it, since shade changes a thing's lightness and not its hue.
pub(crate) type Tone = [f32; 3];

pub(crate) fn tone(pixel: [u8; 4]) -> Tone {
    // What is transparent counts as a grey.
    let [red, green, blue, _] = over(pixel, [128, 128, 128, 255]).map(f32::from);
    let lightness = 0.1 * red + 0.2 * green + 0.04 * blue;
    [lightness, 0.4 * (red - green), 0.18 * (red + green - 2.0 * blue)]
}

pub(crate) fn squared_distance<const N: usize>(a: [f32; N], b: [f32; N]) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum()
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
    if top[3] == u8::MAX {
        return top;
    }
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
