//! Tells a picture's subject from its background.

mod disc;
mod framing;
pub(crate) mod looped;
mod plain;
mod retouch;

use image::{GrayImage, RgbaImage, imageops};
use serde::{Deserialize, Serialize};

use crate::error::Unusable;
use crate::hints::{Area, Point, Stroke};
use crate::pixels::{Colours, per_pixel};
use crate::recipe::{Recipe, Shape};
pub(crate) use disc::{badge, framed_for};
use looped::Segmentation;
use plain::Outcome;

/// Less transparency than this share of a picture is rounded corners or an accident.
const REAL_TRANSPARENCY: f32 = 0.01;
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
    /// By a loop around it.
    Loop,
    /// It could not be, so a disc was framed on where it seems to be.
    Busy,
    /// A disc was asked for.
    Disc,
}

/// A picture's subject, the same for every tier.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Matte {
    /// The subject, with all else transparent. It is left out when a matte is serialised.
    #[serde(skip)]
    pub cutout: RgbaImage,
    /// The part of the picture that those pixels cover.
    pub area: Area,
    /// How it was found.
    pub cut: Cut,
    /// Whether it is of a photo, and not of a drawing or of something cut out already.
    pub(crate) is_photo: bool,
    /// For a disc that nobody has placed, what to close in on, as fractions of the disc.
    pub(crate) focus: Option<Point>,
}

impl Matte {
    fn whole(cutout: RgbaImage, cut: Cut) -> Self {
        Self { cutout, area: Area::WHOLE, cut, is_photo: false, focus: None }
    }

    /// White on the subject and black off it, for the whole picture at that width and height.
    pub fn mask(&self, picture: [u32; 2]) -> GrayImage {
        let alpha = self.cutout.pixels().map(|pixel| pixel[3]).collect();
        let (width, height) = self.cutout.dimensions();
        let alpha = GrayImage::from_raw(width, height, alpha).unwrap_or_default();
        let [[left, top], [width, height]] = self.area.in_pixels(picture);
        let alpha = imageops::resize(&alpha, width, height, imageops::FilterType::Triangle);
        let mut mask = GrayImage::new(picture[0], picture[1]);
        imageops::replace(&mut mask, &alpha, left.into(), top.into());
        mask
    }
}

/// Makes mattes from one [`Window`](crate::Window) of a picture. It keeps what it has learnt from
/// a loop, so one more stroke is quick, and the result is the same as from a new cutter.
pub struct Cutter {
    pixels: RgbaImage,
    area: Area,
    segmentation: Option<Segmentation>,
}

impl Cutter {
    /// `pixels` show that `area` of the picture.
    pub fn new(pixels: RgbaImage, area: Area) -> Self {
        Self { pixels, area, segmentation: None }
    }

    /// The recipe must be one that needs this cutter's window.
    pub fn matte(&mut self, recipe: &Recipe) -> Result<Matte, Unusable> {
        let local = |points: &[Point]| -> Vec<Point> {
            points.iter().map(|&point| self.area.fractions_of(point)).collect()
        };
        let stroke = |stroke: &Stroke| Stroke { points: local(&stroke.points), ..*stroke };
        let strokes: Vec<_> = recipe.strokes.iter().map(stroke).collect();
        let around = local(&looped::closed(&recipe.around));
        let mut matte = match recipe.is_looped() {
            true => self.cut_from_loop(&around, &strokes)?,
            false => self.cut_without_loop(recipe, &strokes).map_err(|error| match error {
                Unusable::Blank if !around.is_empty() => Unusable::EmptyLoop,
                Unusable::Blank if recipe.crop.is_some() => Unusable::EmptyCrop,
                other => other,
            })?,
        };
        matte.area = self.area.part(matte.area);
        Ok(matte)
    }

    fn cut_from_loop(&mut self, around: &[Point], strokes: &[Stroke]) -> Result<Matte, Unusable> {
        let cutout = looped::cut(&self.pixels, around, strokes, &mut self.segmentation)?;
        Ok(Matte { is_photo: !has_transparency(&self.pixels), ..Matte::whole(cutout, Cut::Loop) })
    }

    fn cut_without_loop(&mut self, recipe: &Recipe, strokes: &[Stroke]) -> Result<Matte, Unusable> {
        let picture = made_solid(self.pixels.clone())?;
        if has_transparency(&picture) {
            let cutout = retouch::apply(picture.clone(), &picture, strokes)?;
            return Ok(match recipe.shape {
                Shape::Outline => Matte::whole(cutout, Cut::Transparency),
                Shape::Disc => Matte::whole(badge(cutout)?, Cut::Disc),
            });
        }
        let colours = per_pixel(&picture, |[red, green, blue, _]| [red, green, blue]);
        if is_blank(colours.cells.iter().copied()) {
            return Err(Unusable::Blank);
        }
        let is_placed = recipe.crop.is_some() || !recipe.around.is_empty();
        if recipe.shape == Shape::Disc && is_placed {
            return Ok(disc::matte(&picture, Area::WHOLE, is_placed, Cut::Disc));
        }
        self.cut_opaque(&picture, &colours, recipe, strokes)
    }

    fn cut_opaque(
        &mut self,
        picture: &RgbaImage,
        colours: &Colours,
        recipe: &Recipe,
        strokes: &[Stroke],
    ) -> Result<Matte, Unusable> {
        let disc = |within, cut| Ok(disc::matte(picture, within, recipe.crop.is_some(), cut));
        match (recipe.shape, plain::remove_background(colours, recipe)) {
            (Shape::Disc, Outcome::Subject(..)) => disc(Area::WHOLE, Cut::Disc),
            (Shape::Disc, Outcome::Photo(within)) => disc(within, Cut::Disc),
            (Shape::Outline, Outcome::Subject(matte)) => {
                Ok(Matte { cutout: retouch::apply(matte.cutout, picture, strokes)?, ..matte })
            }
            (Shape::Outline, Outcome::Photo(within)) if strokes.is_empty() => {
                disc(within, Cut::Busy)
            }
            // Strokes with no loop: the picture's edge stands for one.
            (Shape::Outline, Outcome::Photo(Area { start, end })) => {
                self.cut_from_loop(&[start, [end[0], start[1]], end, [start[0], end[1]]], strokes)
            }
        }
    }
}

/// A picture that is faint all over, at full strength.
fn made_solid(mut picture: RgbaImage) -> Result<RgbaImage, Unusable> {
    let strongest = picture.pixels().map(|pixel| u32::from(pixel[3])).max().unwrap_or(0);
    if strongest < 16 {
        return Err(Unusable::Blank);
    }
    picture.pixels_mut().for_each(|pixel| pixel[3] = (u32::from(pixel[3]) * 255 / strongest) as u8);
    Ok(picture)
}

/// Whether the picture has a real outline of its own.
fn has_transparency(picture: &RgbaImage) -> bool {
    let clear = picture.pixels().filter(|pixel| pixel[3] <= 127).count();
    clear as f32 >= REAL_TRANSPARENCY * picture.pixels().len() as f32
}

fn is_blank<const N: usize>(colours: impl Iterator<Item = [u8; N]> + Clone) -> bool {
    (0..N).all(|channel| {
        let levels = colours.clone().map(|colour| colour[channel]);
        levels.clone().max().zip(levels.min()).is_none_or(|(high, low)| high - low <= BLANK_RANGE)
    })
}
