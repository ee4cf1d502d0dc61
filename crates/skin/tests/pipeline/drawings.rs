//! Pictures that the tests draw for themselves. A figure says whether it covers a point of the
//! square from -1 to 1, with y downward.

use std::f32::consts::TAU;

use melonforge_game::Tier;
use melonforge_skin::{Made, Recipe, RgbaImage, make};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub type Figure = fn(f32, f32) -> bool;
pub type Colour = [u8; 4];

pub const SIDE: u32 = 320;
pub const CLEAR: Colour = [0; 4];
pub const WHITE: Colour = [255; 4];
pub const NAVY: Colour = [12, 18, 58, 255];
pub const ORANGE: Colour = [240, 130, 30, 255];

pub fn dot(x: f32, y: f32, [centre_x, centre_y, radius]: [f32; 3]) -> bool {
    (x - centre_x).hypot(y - centre_y) < radius
}

/// A line with round ends.
pub fn stroke(x: f32, y: f32, [x0, y0, x1, y1, radius]: [f32; 5]) -> bool {
    let (across, down) = (x1 - x0, y1 - y0);
    let along = ((x - x0) * across + (y - y0) * down) / (across * across + down * down);
    let along = along.clamp(0.0, 1.0);
    dot(x, y, [x0 + across * along, y0 + down * along, radius])
}

pub fn ball(x: f32, y: f32) -> bool {
    dot(x, y, [0.0, 0.0, 0.8])
}

pub fn egg(x: f32, y: f32) -> bool {
    dot(x, y * 1.5, [0.1, -0.1, 0.7])
}

pub fn banana(x: f32, y: f32) -> bool {
    dot(x, y, [0.0, -0.2, 0.85]) && !dot(x, y, [0.0, -0.62, 0.87])
}

pub fn ring(x: f32, y: f32) -> bool {
    ball(x, y) && !dot(x, y, [0.0, 0.0, 0.52])
}

pub fn star(x: f32, y: f32) -> bool {
    let angle = ((x.atan2(-y) / TAU * 5.0 + 0.5).rem_euclid(1.0) - 0.5).abs() * TAU / 5.0;
    x.hypot(y) * (angle.cos() + 2.6 * angle.sin()) < 0.9
}

pub fn stick(x: f32, y: f32) -> bool {
    stroke(x, y, [-0.7, 0.7, 0.7, -0.7, 0.11])
}

pub fn hair(x: f32, y: f32) -> bool {
    stroke(x, y, [-0.8, 0.3, 0.8, -0.3, 0.02])
}

pub fn dog(x: f32, y: f32) -> bool {
    let strokes = [
        [-0.3, 0.1, 0.35, 0.1, 0.28],
        [-0.55, -0.35, -0.75, -0.25, 0.17],
        [-0.5, -0.4, -0.35, 0.0, 0.2],
        [-0.4, 0.2, -0.42, 0.68, 0.09],
        [-0.15, 0.2, -0.12, 0.68, 0.09],
        [0.25, 0.2, 0.22, 0.68, 0.09],
        [0.48, 0.2, 0.52, 0.68, 0.09],
        [0.55, 0.0, 0.8, -0.4, 0.07],
    ];
    strokes.into_iter().any(|line| stroke(x, y, line))
}

/// An anti-aliased picture of whatever `paint` gives at each point.
pub fn picture(mut paint: impl FnMut(f32, f32) -> Colour) -> RgbaImage {
    RgbaImage::from_fn(SIDE, SIDE, |column, row| {
        let at = |pixel: u32, third: u32| (3 * pixel + third) as f32 / (1.5 * SIDE as f32) - 0.999;
        let samples =
            [0, 1, 2].map(|down| [0, 1, 2].map(|across| paint(at(column, across), at(row, down))));
        let sum = |value: &dyn Fn([u32; 4]) -> u32| -> u32 {
            samples.as_flattened().iter().map(|colour| value(colour.map(u32::from))).sum()
        };
        let alpha = sum(&|colour| colour[3]);
        let channel = |index: usize| sum(&|colour| colour[index] * colour[3]) / alpha.max(1);
        [channel(0), channel(1), channel(2), alpha / 9].map(|level| level as u8).into()
    })
}

pub fn drawn(figure: Figure, ink: Colour, paper: Colour) -> RgbaImage {
    picture(|x, y| if figure(x, y) { ink } else { paper })
}

/// Whole numbers under a bound, from a fixed seed.
pub fn dice() -> impl FnMut(u32) -> u32 {
    let mut generator = Pcg32::new(7, 1);
    move |sides| generator.next_u32() % sides
}

pub fn tier(number: u8) -> Tier {
    Tier::new(number).unwrap()
}

pub fn made(picture: RgbaImage) -> Made {
    made_with(picture, Recipe::default())
}

pub fn made_with(picture: RgbaImage, recipe: Recipe) -> Made {
    make(picture, tier(6), &recipe).unwrap()
}

pub fn made_of(figure: Figure) -> Made {
    made(drawn(figure, ORANGE, CLEAR))
}
