//! Places a disc on a photo's likely subject.

mod saliency;

use image::RgbaImage;

use crate::grid::Grid;
use crate::hints::{Area, Point, axes};

/// A disc's radius, in standard deviations of the saliency's distance from its centre.
const REACH: f32 = 1.8;
/// Saliency is a guess, so a disc is at least this share of the largest that fits.
const LEAST_SHARE: f32 = 0.6;
/// The subject's body is where the saliency is over this share of its peak.
const BODY_LEVEL: f32 = 0.4;
/// A body is tall if it is this many times as high as it is wide.
const TALL: f32 = 1.2;
/// The room that is left above a tall body, as a share of its height. Hair and faces often stand
/// out less than clothes do.
const HEADROOM: f32 = 0.2;
/// The furthest that a disc is lifted for that, in its radii, unless the body is taller than [`FITS`].
const LIFT: f32 = 0.1;
/// The height of a body that a disc holds most of, in its radii.
const FITS: f32 = 2.3;
/// Stray saliency all over a photo draws its centre to the middle, so it is moved out again by this factor.
const OUTWARDS: f32 = 1.25;

pub(super) struct Frame {
    /// The square around the disc.
    pub square: Area,
    /// The subject's upper part, where its head is likeliest to be.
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
    centre = axes(|axis| size[axis] / 2.0 + OUTWARDS * (centre[axis] - size[axis] / 2.0));
    let body = body(&map);
    let ([width, height], top) =
        (axes(|axis| body.size()[axis] * size[axis]), body.start[1] * size[1]);
    let is_tall = height > TALL * width;
    let focus = [centre[0], if is_tall { top } else { top + height / 4.0 }];
    if is_tall {
        let wanted = centre[1] - radius - (top - HEADROOM * height);
        centre[1] -= wanted.clamp(0.0, (height - FITS * radius).max(LIFT * radius));
    }
    let centre = axes(|axis| centre[axis].min(size[axis] - radius).max(radius) / size[axis]);
    Frame {
        square: Area { start: centre, end: centre }.grown(size.map(|side| radius / side)),
        focus: axes(|axis| focus[axis] / size[axis]),
    }
}

/// The mean of a value over the points of a picture of `size` pixels, each weighted by its saliency.
fn weighted_mean(map: &Grid<f32>, size: [f32; 2], value: &dyn Fn(Point) -> f32) -> f32 {
    let cell = [size[0] / map.width as f32, size[1] / map.height as f32];
    let weighted = Grid::from_fn(map.width, map.height, |x, y| {
        map[(x, y)] * value([(x as f32 + 0.5) * cell[0], (y as f32 + 0.5) * cell[1]])
    });
    weighted.mean() / map.mean()
}

/// The rectangle around the largest salient patch.
fn body(map: &Grid<f32>) -> Area {
    let peak = map.cells.iter().copied().fold(0.0, f32::max);
    let bounds = map.map(|value| value > BODY_LEVEL * peak).without_specks(1.0).bounds();
    bounds
        .map_or(Area::WHOLE, |cells| Area::of_pixels(cells, [map.width as u32, map.height as u32]))
}
