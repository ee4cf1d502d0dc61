//! Turns a picture file into upright RGBA pixels of a workable size.

use std::fs;
use std::io::Cursor;
use std::sync::Mutex;

use anyhow::{Result, anyhow, ensure};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
use melonforge_skin::{Kind, MAX_PIXELS, RgbaImage, shrink};

use super::folder::Source;
use super::svg;

/// Pictures with more pixels are decoded one at a time, so that memory does not grow with the cores.
const LARGE_PIXELS: u64 = 4_000_000;
static LARGE_PICTURE: Mutex<()> = Mutex::new(());

pub fn decode(source: &Source) -> Result<RgbaImage> {
    let bytes = fs::read(&source.path)?;
    if source.kind == Kind::Svg {
        return svg::render(&bytes);
    }
    let mut reader = ImageReader::new(Cursor::new(&bytes)).with_guessed_format()?;
    // Its default refuses less than the limit below allows.
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(MAX_PIXELS * 9);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    ensure!(
        pixels <= MAX_PIXELS,
        "{width} × {height} is over the limit of 120 megapixels; save a smaller copy"
    );
    ensure!(
        source.kind != Kind::Jpeg || jpeg_is_whole(&bytes),
        "the file is cut short; copy the picture again"
    );
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);

    let _one_at_a_time = (pixels > LARGE_PIXELS).then(|| LARGE_PICTURE.lock());
    let full = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    let mut picture = DynamicImage::from(shrink(full.into_rgba8()));
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}

fn damaged(error: ImageError) -> anyhow::Error {
    match error {
        ImageError::Limits(_) => {
            anyhow!("it is over the limit of 120 megapixels; save a smaller copy")
        }
        _ => anyhow!("it is damaged ({}); save it again as PNG or JPEG", error.to_string().trim()),
    }
}

/// The decoder would fill a missing end with grey. Segments are skipped up to the first scan, since
/// an embedded thumbnail has an end marker of its own.
fn jpeg_is_whole(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let mut rest = &bytes[2..];
    while let [0xff, marker @ ..=0xfe, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|pair| pair == [0xff, 0xd9])
}
