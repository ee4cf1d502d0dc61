//! A contact sheet.

use image::{DynamicImage, RgbaImage, imageops};

const CELL: u32 = 172;
const COLUMNS: u32 = 9;
/// The board's colour.
const PAPER: [u8; 4] = [255, 243, 214, 255];

/// The pictures in rows, each shrunk to a cell if it is larger.
pub fn of(pictures: &[&RgbaImage]) -> RgbaImage {
    let rows = (pictures.len() as u32).div_ceil(COLUMNS);
    let mut sheet = RgbaImage::from_pixel(COLUMNS * CELL, rows * CELL, PAPER.into());
    for (index, &picture) in (0..).zip(pictures) {
        let side = picture.width().max(picture.height()).min(CELL - 2);
        let cell = DynamicImage::from(picture.clone()).thumbnail(side, side);
        let left = index % COLUMNS * CELL + (CELL - cell.width()) / 2;
        let top = index / COLUMNS * CELL + (CELL - cell.height()) / 2;
        imageops::overlay(&mut sheet, &cell, left.into(), top.into());
    }
    sheet
}
