//! The choices that can be made for one picture.

use melonforge_game::MAX_CIRCLES;
use serde::{Deserialize, Serialize};

use crate::hints::{Area, Point, Stroke};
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

/// The coloured band around a sprite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rim {
    /// Its tier's colour for a photo, and none for a picture with an outline of its own.
    #[default]
    Auto,
    /// No band.
    None,
    /// A band of this red, green and blue.
    Colour([u8; 3]),
}

/// How to treat one picture. Levels run from 0 to 255, like a colour's channels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// A rough loop outside the subject, or no points.
    pub around: Vec<Point>,
    /// Where they cross, the later one counts.
    pub strokes: Vec<Stroke>,
    /// The part to use.
    pub crop: Option<Area>,
    /// The band around the sprite.
    pub rim: Rim,
    /// The quarter turns clockwise that stand the picture up, before any hint applies.
    pub turns: u8,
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
            around: Vec::new(),
            strokes: Vec::new(),
            crop: None,
            rim: Rim::Auto,
            turns: 0,
        }
    }
}

impl Recipe {
    /// Gives the picture a quarter turn clockwise, and its hints with it.
    pub fn turn(&mut self) {
        let strokes = self.strokes.iter_mut().flat_map(|stroke| &mut stroke.points);
        strokes.chain(&mut self.around).for_each(|point| *point = [1.0 - point[1], point[0]]);
        self.crop = self.crop.map(Area::turned);
        self.turns = self.turns.wrapping_add(1) % 4;
    }

    /// How many points its loop and strokes have.
    pub fn points(&self) -> usize {
        self.around.len() + self.strokes.iter().map(|stroke| stroke.points.len()).sum::<usize>()
    }

    /// Whether the subject is found from a loop.
    pub(crate) fn is_looped(&self) -> bool {
        self.shape == Shape::Outline && !self.around.is_empty()
    }

    /// Whether a pixel of this colour is never background.
    pub(crate) fn protects(&self, colour: [u8; 3]) -> bool {
        saturation(colour) > self.sat_max
            || colour.iter().any(|&channel| channel < self.val_min)
            || luma(colour) > self.lum_min
    }
}
