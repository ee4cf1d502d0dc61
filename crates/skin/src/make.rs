//! The pipeline, from one picture to one tier's art.

use image::RgbaImage;
use melonforge_game::{Part, Tier};

use crate::accuracy::Accuracy;
use crate::cutout::{self, Cut};
use crate::error::Blank;
use crate::fit::{self, Rescue};
use crate::recipe::Recipe;
use crate::{pixels, sprite};

/// One tier's art, ready to encode.
#[derive(Clone, Debug)]
pub struct Made {
    /// Square, with the subject in the middle.
    pub sprite: RgbaImage,
    /// The sprite at a few pixels a side.
    pub placeholder: RgbaImage,
    /// Two mean colours for particles, as `#rrggbb`.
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

/// Cuts a picture out, makes it a sprite for `tier`, and fits circles to that sprite.
pub fn make(picture: RgbaImage, tier: Tier, recipe: &Recipe) -> Result<Made, Blank> {
    if picture.is_empty() {
        return Err(Blank);
    }
    let (cutout, cut) = cutout::cut_out(pixels::shrink(picture), recipe)?;
    let mut sprite = sprite::normalise(cutout.clone(), tier)?;
    let fitted = match cut {
        Cut::Disc | Cut::Busy => Some((vec![Part::WHOLE], None)),
        Cut::Transparency | Cut::Background { .. } => fit::fit(&sprite, tier, recipe.max_parts),
    };
    let (parts, rescue) = match fitted {
        Some(fitted) => fitted,
        None => {
            sprite = sprite::normalise(cutout::badge(cutout)?, tier)?;
            (vec![Part::WHOLE], Some(Rescue::Disc))
        }
    };
    Ok(Made {
        placeholder: sprite::placeholder(&sprite),
        colours: sprite::colours(&sprite),
        accuracy: Accuracy::of(&sprite, &parts),
        sprite,
        parts,
        cut,
        rescue,
    })
}
