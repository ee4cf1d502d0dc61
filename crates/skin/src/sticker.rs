//! Makes a photo's cut-out a sprite that can be told from the others at a glance: a sticker with a
//! rim in its tier's colour.

use image::{Rgba, RgbaImage, imageops};
use melonforge_game::Tier;

use crate::error::Unusable;
use crate::grid::Grid;
use crate::pixels::{self, outline, per_pixel};
use crate::sprite::{self, FILL, sprite_side};

/// Neighbouring tiers are near in size, so they are far apart in hue, and in lightness too for
/// players who cannot tell red from green.
const RIM_COLOURS: [u32; Tier::COUNT] = [
    0xe8194b, 0x2fd0f0, 0x8a45e6, 0xffd21f, 0x1fa34a, 0xff8fd0, 0x2460f0, 0xff7a1a, 0xa8e62e,
    0xc0189c, 0x0fb5a5,
];
/// The share of the rim, next to the photo, that is white. It parts the rim from a photo of its own colour.
const WHITE_SHARE: f32 = 0.28;
/// The rim bridges gaps of this share of its width, as a cut sticker does.
const ROUNDING: f32 = 0.55;
/// The rim is worked out on at least this many pixels a side, so that its edge is smooth.
const PRECISE_SIDE: u32 = 400;
/// Sprites with a shorter side are sharpened, the more the smaller they are.
const SHARP_SIDE: f32 = 260.0;

/// The red, green and blue of a photo's rim in that tier.
pub fn rim_colour(tier: Tier) -> [u8; 3] {
    let [_, colour @ ..] = RIM_COLOURS[tier.index()].to_be_bytes();
    colour
}

/// The rim takes its room from the photo, so the two together fill what any subject does.
pub(crate) fn make(
    cutout: RgbaImage,
    tier: Tier,
    rim: Option<[u8; 3]>,
) -> Result<RgbaImage, Unusable> {
    let (side, square) = (sprite_side(tier), sprite::centred(cutout)?);
    // A small sprite needs more of itself to be rim.
    let wanted = if rim.is_some() { 3.4 + side as f32 * 0.028 } else { 0.0 };
    let inset = (wanted / FILL).round() as u32;
    let mut photo = shrunk_into(&square, side, inset);
    sharpen(&mut photo, 1.0 - side as f32 / SHARP_SIDE);
    let mut sprite = photo;
    if let Some(colour) = rim {
        let scale = PRECISE_SIDE.div_ceil(side);
        // The rounding needs more room than the sprite's own margin.
        let (spare, full) = (inset * scale / 2, side * scale);
        let large = shrunk_into(&square, full + 2 * spare, inset * scale + spare);
        let backing = backing(&large, (inset * scale) as f32 * FILL, colour);
        let backing =
            pixels::resize(pixels::cropped(&backing, [[spare; 2], [full; 2]]), side, side);
        for (pixel, beneath) in sprite.pixels_mut().zip(backing.pixels()) {
            pixel.0 = pixels::over(pixel.0, beneath.0);
        }
    }
    sprite::add_shadow(&mut sprite);
    Ok(sprite)
}

/// `square` in the middle of a clear one, `inset` pixels from each edge.
fn shrunk_into(square: &RgbaImage, side: u32, inset: u32) -> RgbaImage {
    let (mut sheet, inner) = (RgbaImage::new(side, side), side - 2 * inset);
    let shrunk = pixels::resize(square.clone(), inner, inner);
    imageops::replace(&mut sheet, &shrunk, inset.into(), inset.into());
    sheet
}

/// What the photo is laid on: its shape, grown by `width`.
fn backing(photo: &RgbaImage, width: f32, colour: [u8; 3]) -> RgbaImage {
    let (from_photo, rounding) = (outline(photo).distances(), ROUNDING * width);
    // Growing too far and coming back leaves no notch narrower than the difference.
    let beyond = from_photo.map(|distance| distance > width + rounding + 0.5);
    let (depth, from_photo) = (beyond.distances().blurred(1.0), from_photo.blurred(1.0));
    RgbaImage::from_fn(photo.width(), photo.height(), |x, y| {
        let place = (x as usize, y as usize);
        let white = (WHITE_SHARE * width + 1.0 - from_photo[place]).clamp(0.0, 1.0);
        let [red, green, blue] = colour.map(|level| level + (f32::from(255 - level) * white) as u8);
        Rgba([red, green, blue, ((depth[place] - rounding).clamp(0.0, 1.0) * 255.0) as u8])
    })
}

/// An unsharp mask in which what is transparent has no say.
fn sharpen(photo: &mut RgbaImage, amount: f32) {
    if amount <= 0.0 {
        return;
    }
    let weighted: Grid<[f32; 4]> = per_pixel(photo, |pixel| {
        let [red, green, blue, alpha] = pixel.map(f32::from);
        [red * alpha, green * alpha, blue * alpha, alpha]
    });
    for (pixel, near) in photo.pixels_mut().zip(weighted.blurred(1.2).cells) {
        for (level, sum) in pixel.0[..3].iter_mut().zip(near) {
            let own = f32::from(*level);
            *level = (own + amount * (own - sum / near[3].max(1.0))).round() as u8;
        }
    }
}
