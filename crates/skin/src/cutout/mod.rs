//! Tells a picture's subject from its background.

mod background;
mod disc;
mod edges;
mod holes;
mod likeness;

use image::RgbaImage;
use serde::{Deserialize, Serialize};

use crate::error::Blank;
use crate::grid::Mask;
use crate::pixels::{Colours, per_pixel};
use crate::recipe::{Recipe, Shape};
use background::Background;
pub(crate) use disc::badge;

/// Less transparency than this share of a picture is rounded corners or an accident.
const REAL_TRANSPARENCY: f32 = 0.01;
/// A piece with less than this share of the largest one's area is a speck.
const SPECK_SHARE: f32 = 0.006;
/// The shares of a picture between which what is left can be a subject.
const SUBJECT_SHARES: std::ops::RangeInclusive<f32> = 0.001..=0.97;
/// A picture with a shorter side is nearly all border, and has no background to speak of.
const SMALLEST_SIDE: usize = 16;
/// A picture whose channels all stay within this many levels is blank.
const BLANK_RANGE: u8 = 6;

/// How a subject was told from its background.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cut {
    /// By the picture's own transparency.
    Transparency,
    /// By growing the background inward from the edges.
    Background {
        /// How many levels a channel could differ from the background's.
        tolerance: u8,
    },
    /// It could not be, so the picture was cropped to a disc.
    Busy,
    /// A disc was asked for.
    Disc,
}

pub(crate) fn cut_out(mut picture: RgbaImage, recipe: &Recipe) -> Result<(RgbaImage, Cut), Blank> {
    if keep_transparency(&mut picture)? {
        return Ok(match recipe.shape {
            Shape::Outline => (picture, Cut::Transparency),
            Shape::Disc => (badge(picture)?, Cut::Disc),
        });
    }
    let colours = per_pixel(&picture, |[red, green, blue, _]| [red, green, blue]);
    if is_blank(&colours) {
        return Err(Blank);
    }
    Ok(match recipe.shape {
        Shape::Outline => {
            remove_background(&colours, recipe).unwrap_or_else(|| (disc::crop(&picture), Cut::Busy))
        }
        Shape::Disc => (disc::crop(&picture), Cut::Disc),
    })
}

/// Whether the picture has a real outline of its own. One that is faint all over is made solid first.
fn keep_transparency(picture: &mut RgbaImage) -> Result<bool, Blank> {
    let strongest = picture.pixels().map(|pixel| u32::from(pixel[3])).max().unwrap_or(0);
    if strongest < 16 {
        return Err(Blank);
    }
    picture.pixels_mut().for_each(|pixel| pixel[3] = (u32::from(pixel[3]) * 255 / strongest) as u8);
    let clear = picture.pixels().filter(|pixel| pixel[3] <= 127).count();
    Ok(clear as f32 >= REAL_TRANSPARENCY * picture.pixels().len() as f32)
}

fn is_blank(colours: &Colours) -> bool {
    (0..3).all(|channel| {
        let levels = colours.cells.iter().map(|colour| colour[channel]);
        levels.clone().max().zip(levels.min()).is_none_or(|(high, low)| high - low <= BLANK_RANGE)
    })
}

fn remove_background(colours: &Colours, recipe: &Recipe) -> Option<(RgbaImage, Cut)> {
    if colours.width.min(colours.height) < SMALLEST_SIDE {
        return None;
    }
    let background = Background::estimate(colours, recipe)?;
    let alike = likeness::like_the_background(colours, &background, recipe);
    let subject = subject_among(&alike, colours, &background);
    let share = subject.count() as f32 / subject.cells.len() as f32;
    SUBJECT_SHARES.contains(&share).then(|| {
        let cut = Cut::Background { tolerance: background.tolerance };
        (edges::lift(colours, &subject, &background, recipe), cut)
    })
}

/// All that the background does not reach from the edges, less specks and holes that show it.
fn subject_among(alike: &Mask, colours: &Colours, background: &Background) -> Mask {
    let patches = alike.regions();
    let filled =
        patches.select(|_, patch| !patch.touches_edge).zip(alike, |inner, alike| inner || !alike);
    let filled = filled.without_specks(SPECK_SHARE);
    let holes = holes::see_through(&patches, &filled, colours, background);
    filled.zip(&holes, |filled, hole| filled && !hole).without_specks(SPECK_SHARE)
}
