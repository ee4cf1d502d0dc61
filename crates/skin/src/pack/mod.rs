//! The pack: a skin as JSON. Packs come from strangers, so reading one checks everything in it.

mod compact;
mod image;
mod json;

use melonforge_game::{Mode, Part, Shapes, ShapesError, Tier};

pub use self::image::Image;

/// The version of the format that this release writes.
pub const FORMAT: u32 = 1;
/// The most bytes in a pack, its pictures included: 20 MB.
pub const MAX_PACK_BYTES: usize = 20_000_000;

/// A skin.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pack {
    /// What it is called.
    pub name: String,
    /// From the smallest tier up. Tiers past the end keep the built-in fruit.
    pub tiers: Vec<Art>,
}

/// What one tier looks like and collides as.
#[derive(Clone, Debug, PartialEq)]
pub struct Art {
    /// What it is called.
    pub name: String,
    /// The sprite.
    pub image: Image,
    /// A tiny picture to draw until the sprite has loaded. Always inline.
    pub blur: Option<Image>,
    /// Up to two colours for particles, as `#rrggbb`.
    pub colours: Vec<String>,
    /// The circles that it collides by.
    pub parts: Vec<Part>,
}

/// Why text is not a pack. Tiers are numbered from 0.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it means")]
pub enum PackError {
    #[error("the pack is too large: the limit is 20 MB")]
    TooLarge,
    #[error("this is not a skin pack: {0}")]
    Malformed(serde_json::Error),
    #[error("the pack is in format {0}, which this release cannot read; update Melonforge")]
    UnknownFormat(u32),
    #[error("a pack has 1 to 11 tiers, not {0}")]
    TierCount(usize),
    #[error(
        "tier {0}: \"image\" must be a plain file name or a base64 data URL of a PNG, JPEG, WebP or GIF"
    )]
    Image(u8),
    #[error("tier {0}: \"blur\" must be a base64 data URL of a PNG, JPEG, WebP or GIF")]
    Blur(u8),
    #[error("tier {0}: \"colors\" must be written like \"#d9a066\"")]
    Colour(u8),
    #[error(transparent)]
    Shapes(#[from] ShapesError),
}

impl Pack {
    /// The shapes to play `mode` with.
    pub fn shapes(&self, mode: Mode) -> Result<Shapes, ShapesError> {
        Shapes::new(Tier::ALL.map(|tier| match self.tiers.get(tier.index()) {
            Some(art) => art.parts.clone(),
            None => Shapes::built_in_outline(mode, tier),
        }))
    }

    /// Whether a game of `mode` with these shapes may have been played with this pack.
    pub fn has_shapes(&self, mode: Mode, shapes: &Shapes) -> bool {
        self.shapes(mode).as_ref() == Ok(shapes)
    }
}
