//! A picture of how circles follow outlines.

use image::{Rgba, RgbaImage};

use crate::accuracy::cover;
use crate::make::Made;
use crate::pixels::{self, outline};

const CELL: u32 = 320;
const COLUMNS: u32 = 4;

/// A sheet with a cell for each tier: its outline in red, its circles in green, and both in yellow.
pub fn preview<'a>(tiers: impl ExactSizeIterator<Item = &'a Made>) -> RgbaImage {
    let count = tiers.len() as u32;
    let (width, height) = (count.min(COLUMNS) * CELL, count.div_ceil(COLUMNS) * CELL);
    let mut sheet = RgbaImage::from_pixel(width, height, Rgba([0, 0, 0, 255]));
    for (index, made) in (0..).zip(tiers) {
        let picture = outline(&pixels::resize(made.sprite.clone(), CELL, CELL));
        let circles = cover(CELL as usize, &made.parts);
        for place @ (x, y) in picture.places() {
            let [red, green] = [picture[place], circles[place]].map(|set| u8::from(set) * 255);
            let (left, top) = (index % COLUMNS * CELL, index / COLUMNS * CELL);
            sheet.put_pixel(left + x as u32, top + y as u32, Rgba([red, green, 0, 255]));
        }
    }
    sheet
}
