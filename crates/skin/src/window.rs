//! The part of a picture that a recipe needs, and at what size. One face of a group photo is then
//! as sharp as the photo allows, and no step ever holds more than about a megapixel.

use image::RgbaImage;
use serde::{Deserialize, Serialize};

use crate::cutout::looped;
use crate::error::Unusable;
use crate::hints::{Area, axes};
use crate::pixels::{self, working_size};
use crate::recipe::Recipe;

/// The background that is looked at around a loop, as a share of the loop's size.
const LOOP_MARGIN: f32 = 0.13;
/// A loop or a crop with fewer pixels across holds nothing to see.
const LEAST_PIXELS: f32 = 4.0;

/// What a decoder gives the pipeline.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Window {
    /// The part of the picture, on whole pixels.
    pub area: Area,
    /// The width and height to resample that to.
    pub size: [u32; 2],
}

impl Window {
    /// For an upright picture of that width and height.
    pub fn of(picture: [u32; 2], recipe: &Recipe) -> Result<Self, Unusable> {
        if picture[0].min(picture[1]) < 2 {
            return Err(Unusable::TooSmall(picture[0], picture[1]));
        }
        let mut area = recipe.crop.unwrap_or(Area::WHOLE).within(Area::WHOLE);
        let pixels_of = |area: Area| axes(|axis| area.size()[axis] * picture[axis] as f32);
        let is_tiny = |area| pixels_of(area).iter().any(|&side| side < LEAST_PIXELS);
        if recipe.crop.is_some() && is_tiny(area) {
            return Err(Unusable::EmptyCrop);
        }
        if let Some(bounds) = looped::bounds(recipe).map(|bounds| bounds.within(area)) {
            if is_tiny(bounds) {
                return Err(Unusable::EmptyLoop);
            }
            let [width, height] = pixels_of(bounds);
            let margin = match recipe.is_looped() {
                true => [LOOP_MARGIN * (width * height).sqrt(); 2],
                // A disc takes the square around the loop.
                false => [(height - width).max(0.0) / 2.0, (width - height).max(0.0) / 2.0],
            };
            area = bounds.grown(axes(|axis| margin[axis] / picture[axis] as f32)).within(area);
        }
        let pixels @ [_, [width, height]] = area.in_pixels(picture);
        let size = match recipe.is_looped() {
            true => looped::size_for([width, height]),
            false => working_size(width, height).into(),
        };
        Ok(Self { area: Area::of_pixels(pixels, picture), size })
    }

    /// Its pixels, from the whole upright picture.
    pub fn pixels(self, mut picture: RgbaImage) -> RgbaImage {
        if self.area != Area::WHOLE {
            picture = pixels::cropped(&picture, self.area.in_pixels(picture.dimensions().into()));
        }
        pixels::resize(picture, self.size[0], self.size[1])
    }
}
