//! Busy, textured scenes that stand for photos: a furry subject among leaves, stones and shade.

use image::GrayImage;
use melonforge_skin::{Matte, Point, Recipe, RgbaImage, Stroke, matte};

use crate::drawings::*;

pub const SIZE: [u32; 2] = [480, 360];

/// A figure, with its middle and its half width in pixels.
#[derive(Clone, Copy)]
pub struct Subject(pub Figure, pub [f32; 2], pub f32);

pub const PET: Subject = Subject(dog, [270.0, 180.0], 150.0);

impl Subject {
    pub fn covers(self, x: u32, y: u32) -> bool {
        let Self(figure, [left, top], scale) = self;
        figure((x as f32 - left) / scale, (y as f32 - top) / scale)
    }

    /// Where a point of the figure is, as fractions of the photo.
    pub fn point(self, x: f32, y: f32) -> Point {
        let Self(_, [left, top], scale) = self;
        [(left + x * scale) / SIZE[0] as f32, (top + y * scale) / SIZE[1] as f32]
    }

    /// A wobbly line around it, for so many turns.
    pub fn circled(self, turns: f32) -> Vec<Point> {
        let point = |step: u32| {
            let angle = step as f32 / 24.0 * std::f32::consts::TAU;
            let reach = 1.0 + 0.04 * (2.3 * angle).sin();
            self.point(1.1 * reach * angle.cos(), 0.05 + 0.95 * reach * angle.sin())
        };
        (0..(24.0 * turns) as u32).map(point).collect()
    }

    pub fn iou(self, mask: &GrayImage) -> f32 {
        let count = |counts: fn(bool, bool) -> bool| {
            let pixels = mask.enumerate_pixels();
            pixels.filter(|(x, y, level)| counts(self.covers(*x, *y), level[0] > 127)).count()
                as f32
        };
        count(|a, b| a && b) / count(|a, b| a || b)
    }

    /// The share of it that a mask holds.
    pub fn held(self, mask: &GrayImage) -> f32 {
        let own: Vec<_> = mask.enumerate_pixels().filter(|(x, y, _)| self.covers(*x, *y)).collect();
        own.iter().filter(|(.., level)| level[0] > 127).count() as f32 / own.len() as f32
    }
}

/// From 0 to 1, the same across each cell of that size.
fn patch(x: u32, y: u32, size: u32) -> f32 {
    let mixed = ((x / size) * 7919 + (y / size) * 104_729 + size).wrapping_mul(2_654_435_761);
    ((mixed ^ mixed >> 15).wrapping_mul(2_246_822_519) >> 24) as f32 / 255.0
}

fn shaded(colour: [f32; 3], light: f32) -> Colour {
    let [red, green, blue] = colour.map(|level| (level * light) as u8);
    [red, green, blue, 255]
}

pub fn fur(x: u32, y: u32) -> Colour {
    let is_spot = patch(x + y / 3, y, 23) > 0.8;
    let colour = if is_spot { [235.0, 220.0, 190.0] } else { [190.0, 110.0, 50.0] };
    shaded(colour, 0.7 + 0.3 * patch(3 * x, y, 4))
}

pub fn garden(x: u32, y: u32) -> Colour {
    let colours =
        [[70.0, 130.0, 60.0], [120.0, 160.0, 70.0], [140.0, 140.0, 150.0], [40.0, 70.0, 50.0]];
    let colour = colours[(patch(x + y / 2, y + x / 5, 17) * 3.99) as usize];
    shaded(colour, 0.6 + 0.25 * patch(x, y, 2) + 0.3 * patch(x, y, 61))
}

pub fn scene(paint: impl Fn(u32, u32) -> Colour) -> RgbaImage {
    RgbaImage::from_fn(SIZE[0], SIZE[1], |x, y| paint(x, y).into())
}

pub fn photo_of(subject: Subject) -> RgbaImage {
    scene(|x, y| if subject.covers(x, y) { fur(x, y) } else { garden(x, y) })
}

pub fn looped(around: Vec<Point>) -> Recipe {
    Recipe { around, ..Recipe::default() }
}

pub fn dab(keeps: bool, point: Point) -> Stroke {
    Stroke { keeps, points: vec![point] }
}

#[track_caller]
pub fn matte_of(photo: &RgbaImage, recipe: &Recipe) -> Matte {
    matte(photo.clone(), recipe).unwrap()
}
