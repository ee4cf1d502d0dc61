//! Makes a pack that a stranger has uploaded safe to serve: only its pixels go on, newly encoded.

use std::io::Cursor;

use anyhow::{Result, anyhow};
use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::codecs::webp::WebPDecoder;
use melonforge_api::Code;
use melonforge_api::groups::MAX_PICTURE_SIDE;
use melonforge_game::Tier;
use melonforge_server::PackRefusal;
use melonforge_skin::{Area, Art, Image, Kind, Pack, RgbaImage, Window, sprite_side};

use super::decode::{TooManyPixels, decode_raster};
use super::{encode, link_picture};

/// The pack, and the JPEG that a chat shows for it.
pub fn clean_pack(text: &str) -> Result<(Pack, Vec<u8>), PackRefusal> {
    let invalid =
        |error: &dyn ToString| PackRefusal { code: Code::InvalidPack, detail: error.to_string() };
    let mut pack: Pack = text.parse().map_err(|error| invalid(&error))?;
    let mut sprites = Vec::new();
    for (tier, art) in Tier::all().zip(&mut pack.tiers) {
        sprites.push(clean_art(tier, art).map_err(|error| PackRefusal {
            code: error.downcast_ref::<Unfit>().map_or(Code::InvalidPack, Unfit::code),
            detail: format!("the picture of tier {}: {error}", tier.number()),
        })?);
    }
    let preview = encode::jpeg(&link_picture::draw(&sprites)).map_err(|error| invalid(&error))?;
    Ok((pack, preview))
}

/// A sound picture that a group cannot have.
#[derive(Debug, thiserror::Error)]
enum Unfit {
    #[error("{0} is over the limit of 1,024 px a side; make it smaller")]
    TooLarge(String),
    #[error("it is animated; use a still one")]
    Animated,
}

impl Unfit {
    fn code(&self) -> Code {
        match self {
            Self::TooLarge(..) => Code::PictureTooLarge,
            Self::Animated => Code::AnimatedPicture,
        }
    }
}

/// Gives the sprite's pixels.
fn clean_art(tier: Tier, art: &mut Art) -> Result<RgbaImage> {
    let mut sprite = decode(&art.image, sprite_side(tier))?;
    // An editor may leave the rest of a photo under what it has made transparent.
    sprite.pixels_mut().filter(|pixel| pixel[3] == 0).for_each(|pixel| pixel.0 = [0; 4]);
    let encoded = Image::inline(&encode::webp(&sprite, false)?);
    art.image = encoded.ok_or_else(|| anyhow!("it cannot be encoded"))?;
    // The sprites arrive with the pack, so nothing ever stands in for them.
    art.blur = None;
    Ok(sprite)
}

/// By what its bytes are, whatever type it claims, and no larger than it is drawn.
fn decode(image: &Image, side: u32) -> Result<RgbaImage> {
    let bytes =
        image.bytes().ok_or_else(|| anyhow!("it must be inside the pack, as a whole data URL"))?;
    let kind = Kind::of(&bytes)
        .filter(|kind| matches!(kind, Kind::Png | Kind::Jpeg | Kind::Webp | Kind::Gif));
    let kind = kind.ok_or_else(|| anyhow!("it is not a PNG, JPEG, WebP or GIF"))?;
    let window = |size @ [width, height]: [u32; 2]| match width.max(height) {
        0..=MAX_PICTURE_SIDE if is_animated(&bytes, kind) => Err(Unfit::Animated.into()),
        0..=MAX_PICTURE_SIDE => Ok(Window { area: Area::WHOLE, size: size.map(|it| it.min(side)) }),
        _ => Err(Unfit::TooLarge(format!("{width} × {height}")).into()),
    };
    let decoded = decode_raster(&bytes, kind, window).map_err(|error| match error.downcast() {
        Ok(TooManyPixels(size)) => Unfit::TooLarge(size).into(),
        Err(other) => other,
    });
    Ok(decoded?.pixels)
}

fn is_animated(bytes: &[u8], kind: Kind) -> bool {
    let file = Cursor::new(bytes);
    match kind {
        Kind::Png => PngDecoder::new(file).and_then(|png| png.is_apng()).unwrap_or(false),
        Kind::Webp => WebPDecoder::new(file).is_ok_and(|webp| webp.has_animation()),
        Kind::Gif => {
            GifDecoder::new(file).is_ok_and(|gif| gif.into_frames().take(2).flatten().count() > 1)
        }
        _ => false,
    }
}
