//! Places a disc on a photo's likely subject, and moves it as far as it must to hold the head.

mod figure;
mod saliency;

use image::RgbaImage;

use crate::grid::Grid;
use crate::hints::{Area, Point, axes};
use figure::Figure;

/// A disc's radius, in standard deviations of the saliency's distance from its centre.
const REACH: f32 = 1.8;
/// Saliency is a guess, so a disc is at least this share of the largest that fits.
const LEAST_SHARE: f32 = 0.6;
/// Stray saliency all over a photo draws its centre to the middle, so it is moved out again by this factor.
const OUTWARDS: f32 = 1.25;
/// What rises further than this above the body, in the disc's radii, is scenery.
const TALLEST_HEAD: f32 = 1.25;
/// This much of a figure's top, in the disc's radii, is taken for its head.
const HEAD_DEPTH: f32 = 0.25;
/// The furthest that the head may be from the disc's centre, in its radii.
const HEAD_REACH: f32 = 0.75;
/// The same for a top that is only the shoulders, which leaves room for a head above them.
const SHOULDERS_REACH: f32 = 0.25;

pub(super) struct Frame {
    /// The square around the disc.
    pub square: Area,
    /// The subject's top, where its head is likeliest to be.
    pub focus: Point,
}

pub(super) fn frame(picture: &RgbaImage, as_large_as_fits: bool) -> Frame {
    let (map, size) = (saliency::map(picture), [picture.width() as f32, picture.height() as f32]);
    let mean = |value: &dyn Fn(Point) -> f32| weighted_mean(&map, size, value);
    let mut centre = axes(|axis| mean(&|point| point[axis]));
    let spread = axes(|axis| mean(&|point| (point[axis] - centre[axis]).powi(2)).sqrt());
    let largest = size[0].min(size[1]) / 2.0;
    let least = if as_large_as_fits { largest } else { LEAST_SHARE * largest };
    let radius = (REACH * spread[0].hypot(spread[1])).clamp(least, largest);
    let inside = |centre: Point| axes(|axis| centre[axis].min(size[axis] - radius).max(radius));
    centre = inside(axes(|axis| size[axis] / 2.0 + OUTWARDS * (centre[axis] - size[axis] / 2.0)));
    let figure = Figure::of(&map, size, TALLEST_HEAD * radius);
    let head = figure.head(HEAD_DEPTH * radius).unwrap_or(centre);
    centre = drawn_within(centre, HEAD_REACH * radius, head);
    if figure.ends_at_shoulders(HEAD_DEPTH * radius) {
        centre[1] = centre[1].min(head[1] + SHOULDERS_REACH * radius);
    }
    let [centre, focus] = [inside(centre), head].map(|point| axes(|axis| point[axis] / size[axis]));
    let square = Area { start: centre, end: centre }.grown(size.map(|side| radius / side));
    Frame { square, focus }
}

/// The nearest to `point` that is within `reach` of `anchor`.
fn drawn_within(point: Point, reach: f32, anchor: Point) -> Point {
    let offset = axes(|axis| point[axis] - anchor[axis]);
    let share = (reach / offset[0].hypot(offset[1])).min(1.0);
    axes(|axis| anchor[axis] + share * offset[axis])
}

/// The mean of a value over the points of a picture of `size` pixels, each weighted by its saliency.
fn weighted_mean(map: &Grid<f32>, size: [f32; 2], value: &dyn Fn(Point) -> f32) -> f32 {
    let cell = [size[0] / map.width as f32, size[1] / map.height as f32];
    let weighted = Grid::from_fn(map.width, map.height, |x, y| {
        map[(x, y)] * value([(x as f32 + 0.5) * cell[0], (y as f32 + 0.5) * cell[1]])
    });
    weighted.mean() / map.mean()
}
