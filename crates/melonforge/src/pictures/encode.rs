//! Turns pixels into picture files.

use std::io::Cursor;

use anyhow::{Result, anyhow};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, RgbImage};
use melonforge_skin::{RgbaImage, WEBP_QUALITY};

/// Alpha is kept exactly either way, so the outline that ships is the one that was fitted.
pub fn webp(picture: &RgbaImage, lossless: bool) -> Result<Vec<u8>> {
    // When lossless, the quality is how hard to try, and the hardest takes seconds.
    let quality = if lossless { 50 } else { WEBP_QUALITY };
    let encoder = webp::Encoder::from_rgba(picture, picture.width(), picture.height());
    let encoded = encoder.encode_simple(lossless, quality.into());
    Ok(encoded.map_err(|error| anyhow!("cannot encode WebP: {error:?}"))?.to_vec())
}

pub fn png(picture: impl Into<DynamicImage>) -> Result<Vec<u8>> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, ImageFormat::Png)?;
    Ok(bytes.into_inner())
}

pub fn jpeg(picture: &RgbImage) -> Result<Vec<u8>> {
    const QUALITY: u8 = 80;
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, QUALITY).encode_image(picture)?;
    Ok(bytes)
}
