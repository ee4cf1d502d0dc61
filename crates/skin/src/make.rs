//! The pipeline, from one picture to one tier's art, in two steps: a matte, then a sprite and its circles.

use image::{RgbaImage, imageops};
use melonforge_game::{Part, Tier};

use crate::accuracy::Accuracy;
use crate::cutout::{self, Cut, Cutter, Matte};
use crate::error::Unusable;
use crate::fit::{self, Rescue};
use crate::recipe::{Recipe, Rim};
use crate::window::Window;
use crate::{sprite, sticker};

/// A close-up is as large as this tier's sprite.
const CLOSE_UP: Tier = Tier::ALL[8];

/// One tier's art, ready to encode.
#[derive(Clone, Debug)]
pub struct Made {
    /// Square, with the subject in the middle.
    pub sprite: RgbaImage,
    /// The sprite at a few pixels a side.
    pub placeholder: RgbaImage,
    /// Two colours for particles, as `#rrggbb`.
    pub colours: [String; 2],
    /// The circles that it collides by.
    pub parts: Vec<Part>,
    /// How well those follow the sprite.
    pub accuracy: Accuracy,
    /// How the subject was told from its background.
    pub cut: Cut,
    /// What was done if the subject was too thin to play with.
    pub rescue: Option<Rescue>,
}

/// Both steps at once.
pub fn make(picture: RgbaImage, tier: Tier, recipe: &Recipe) -> Result<Made, Unusable> {
    finish(&matte(picture, recipe)?, tier, recipe)
}

/// Tells a whole picture's subject from its background. A [`Cutter`] does that stroke by stroke.
pub fn matte(picture: RgbaImage, recipe: &Recipe) -> Result<Matte, Unusable> {
    let picture = (0..recipe.turns % 4).fold(picture, |picture, _| imageops::rotate90(&picture));
    let window = Window::of(picture.dimensions().into(), recipe)?;
    Cutter::new(window.pixels(picture), window.area).matte(recipe)
}

/// Makes a matte a sprite for `tier`, and fits circles to that sprite.
pub fn finish(matte: &Matte, tier: Tier, recipe: &Recipe) -> Result<Made, Unusable> {
    let rim = rim_of(matte, tier, recipe);
    let sprite_of = |cutout| drawn(cutout, matte.is_photo, rim, tier);
    let mut sprite = sprite_of(cutout::framed_for(matte, tier))?;
    let fitted = match matte.cut {
        Cut::Disc | Cut::Busy => Some((vec![Part::WHOLE], None)),
        _ => fit::fit(&sprite, tier, recipe.max_parts),
    };
    let (parts, rescue) = match fitted {
        Some(fitted) => fitted,
        None => {
            sprite = sprite_of(cutout::badge(matte.cutout.clone())?)?;
            (vec![Part::WHOLE], Some(Rescue::Disc))
        }
    };
    let [lighter, darker] = sprite::colours(&sprite);
    Ok(Made {
        placeholder: sprite::placeholder(&sprite),
        colours: match rim {
            Some(rim) => [sprite::hex(rim), lighter],
            None => [lighter, darker],
        },
        accuracy: Accuracy::of(&sprite, &parts),
        sprite,
        parts,
        cut: matte.cut,
        rescue,
    })
}

/// The sprite for a small `tier`, framed and coloured the same, with enough pixels to judge its edge by.
/// `None` if the sprite itself has about as many.
pub fn close_up(matte: &Matte, tier: Tier, recipe: &Recipe) -> Option<RgbaImage> {
    if tier.radius() > 0.7 * CLOSE_UP.radius() {
        return None;
    }
    let rim = rim_of(matte, tier, recipe);
    drawn(cutout::framed_for(matte, tier), matte.is_photo, rim, CLOSE_UP).ok()
}

fn rim_of(matte: &Matte, tier: Tier, recipe: &Recipe) -> Option<[u8; 3]> {
    match recipe.rim {
        Rim::Auto => matte.is_photo.then(|| sticker::rim_colour(tier)),
        Rim::None => None,
        Rim::Colour(colour) => Some(colour),
    }
}

fn drawn(
    cutout: RgbaImage,
    is_photo: bool,
    rim: Option<[u8; 3]>,
    size: Tier,
) -> Result<RgbaImage, Unusable> {
    match (is_photo, rim) {
        (false, None) => sprite::normalise(cutout, size),
        _ => sticker::make(cutout, size, rim),
    }
}
