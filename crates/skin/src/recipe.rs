//! The choices that can be made for one picture.

use melonforge_game::MAX_CIRCLES;
use serde::{Deserialize, Serialize};

use crate::pixels::{luma, saturation};

/// What a picture collides as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// Its own outline, where one can be found.
    #[default]
    Outline,
    /// A disc, to which it is cropped.
    Disc,
}

/// How to treat one picture. Levels run from 0 to 255, like a colour's channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recipe {
    /// What it collides as.
    pub shape: Shape,
    /// The most circles to fit.
    pub max_parts: u8,
    /// How far a channel may differ from the background's and still be background. `None` estimates it.
    pub tolerance: Option<u8>,
    /// A pixel whose brightest and darkest channels are further apart is never background.
    pub sat_max: u8,
    /// A pixel with more luma is never background.
    pub lum_min: u8,
    /// A pixel whose darkest channel is lower is never background.
    pub val_min: u8,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            shape: Shape::Outline,
            max_parts: MAX_CIRCLES as u8,
            tolerance: None,
            sat_max: u8::MAX,
            lum_min: u8::MAX,
            val_min: 0,
        }
    }
}

impl Recipe {
    /// Whether a pixel of this colour is never background.
    pub(crate) fn protects(&self, colour: [u8; 3]) -> bool {
        saturation(colour) > self.sat_max
            || colour.iter().any(|&channel| channel < self.val_min)
            || luma(colour) > self.lum_min
    }
}
