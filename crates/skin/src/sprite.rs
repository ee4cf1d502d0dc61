//! Normalises a cut-out into a sprite, and takes its colours and its placeholder.

use image::{RgbaImage, imageops};
use melonforge_game::Tier;

use crate::error::Unusable;
use crate::pixels::{self, luma, mean, outline, solid_colours};

/// The subject's share of a sprite's side.
pub(crate) const FILL: f32 = 0.92;
/// A sprite is drawn this many of its tier's radii wide.
pub const SPAN: f32 = 2.0 / FILL;
/// The quality that sprites are encoded at, out of 100.
pub const WEBP_QUALITY: u8 = 88;

const PRECISE_SIDE: u32 = 540;
const PLACEHOLDER_SIDE: u32 = 12;
const SHADOW_COLOUR: [u8; 3] = [0x2c, 0x18, 0x0c];
/// A stray dot with less than this share of the subject's area does not move the subject off centre.
const STRAY_SHARE: f32 = 0.0005;

/// A sprite's side in pixels: its tier's size on a 2x screen.
pub fn sprite_side(tier: Tier) -> u32 {
    (tier.radius() * SPAN * 2.0).round() as u32
}

pub(crate) fn normalise(cutout: RgbaImage, tier: Tier) -> Result<RgbaImage, Unusable> {
    let (side, mut square) = (sprite_side(tier), centred(cutout)?);
    // A tiny subject has too few pixels to be centred precisely.
    if square.width() < PRECISE_SIDE / 2 {
        square = centred(pixels::resize(square, PRECISE_SIDE, PRECISE_SIDE))?;
    }
    let mut sprite = pixels::resize(square, side, side);
    add_shadow(&mut sprite);
    Ok(sprite)
}

/// The subject in the middle of a square of which it fills [`FILL`].
pub(crate) fn centred(picture: RgbaImage) -> Result<RgbaImage, Unusable> {
    let subject = outline(&picture).without_specks(STRAY_SHARE);
    let [[left, top], [width, height]] =
        subject.bounds().ok_or(Unusable::Blank)?.map(|pair| pair.map(i64::from));
    let long = width.max(height);
    let side = long + 2 * (long as f32 * (1.0 / FILL - 1.0) / 2.0).round() as i64;
    let mut square = RgbaImage::new(side as u32, side as u32);
    imageops::replace(
        &mut square,
        &picture,
        (side - 2 * left - width) / 2,
        (side - 2 * top - height) / 2,
    );
    Ok(square)
}

/// Bakes a soft dark edge beneath the subject, so that pale art shows on a pale board.
pub(crate) fn add_shadow(sprite: &mut RgbaImage) {
    let subject = outline(sprite);
    let (outside, inside) = (subject.distances(), subject.inverse().distances());
    // It must fade out within the margin, and looks best at about the same width on every tier.
    let side = sprite.width() as f32;
    let width = (side * (1.0 - FILL) / 2.0 + 0.5).min(3.5 + side / 150.0);
    // Always under a half. Beneath a soft edge it still moves the outline out by a part of a pixel,
    // which matters more the smaller the sprite is.
    let strength = (0.22 + side / 1700.0).min(0.42);
    for ((pixel, &outside), &inside) in sprite.pixels_mut().zip(&outside.cells).zip(&inside.cells) {
        // Deep beneath the subject it would only muddy what is translucent.
        let fade = ((outside - 0.5).max(inside - 1.5).max(0.0) / width).min(1.0);
        let alpha = strength * (1.0 - fade * fade * (3.0 - 2.0 * fade));
        let [red, green, blue] = SHADOW_COLOUR;
        pixel.0 = pixels::over(pixel.0, [red, green, blue, (alpha * 255.0) as u8]);
    }
}

/// The mean colour of the sprite's lighter half, then of its darker half, as `#rrggbb`.
pub(crate) fn colours(sprite: &RgbaImage) -> [String; 2] {
    let middle = luma(mean(solid_colours(sprite)));
    let half = |wanted: fn(&u8, &u8) -> bool| {
        let half = solid_colours(sprite).filter(|&colour| wanted(&luma(colour), &middle));
        hex(mean(half))
    };
    [half(u8::ge), half(u8::le)]
}

pub(crate) fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// A copy so small that it is a blur when drawn at full size.
pub(crate) fn placeholder(sprite: &RgbaImage) -> RgbaImage {
    pixels::resize(sprite.clone(), PLACEHOLDER_SIDE, PLACEHOLDER_SIDE)
}
