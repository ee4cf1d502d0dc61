//! The subject's whole shape in a saliency map. Clothes stand out far more than a face or hair
//! does, so the shape takes in the faint saliency that is joined to them.

use crate::grid::{Grid, Mask};
use crate::hints::{Point, axes};

/// The body is where the saliency is over this share of its peak.
const BODY_LEVEL: f32 = 0.4;
/// The shares at which more of the figure is looked for, faintest first.
const FAINT_LEVELS: [f32; 7] = [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35];
/// A top that has over this share of a figure's width is too broad for a head.
const SHOULDERS: f32 = 0.75;

pub(super) struct Figure {
    mask: Mask,
    /// A cell's width and height in the picture's pixels, which all lengths here are in.
    cell: [f32; 2],
}

impl Figure {
    /// The largest patch, at the faintest level at which it has not spread into the scenery: to
    /// the picture's upper edges, or further than `tallest_head` above the body.
    pub fn of(map: &Grid<f32>, size: [f32; 2], tallest_head: f32) -> Self {
        let peak = map.cells.iter().copied().fold(0.0, f32::max);
        let cell = [size[0] / map.width as f32, size[1] / map.height as f32];
        let patch = |level: f32| map.map(|value| value > level * peak).without_specks(1.0);
        let body = Self { mask: patch(BODY_LEVEL), cell };
        let mut figures = FAINT_LEVELS.into_iter().map(|level| Self { mask: patch(level), cell });
        let limit = body.top() - tallest_head;
        figures.find(|figure| figure.top() >= limit && !figure.touches_upper_edge()).unwrap_or(body)
    }

    /// The middle of as much of it as is within `depth` of its top.
    pub fn head(&self, depth: f32) -> Option<Point> {
        let lowest = self.top() + depth;
        let points = || self.points().filter(|point| point[1] <= lowest);
        let count = points().count() as f32;
        let sum = points().reduce(|a, b| axes(|axis| a[axis] + b[axis]))?;
        Some(sum.map(|sum| sum / count))
    }

    /// Whether it looks like a portrait whose head has the background's colours: it runs off the
    /// bottom, and is about as broad within `depth` of its top as anywhere.
    pub fn ends_at_shoulders(&self, depth: f32) -> bool {
        let rows = self.mask.cells.chunks(self.mask.width);
        let widths: Vec<_> = rows.map(|row| row.iter().filter(|&&set| set).count()).collect();
        let widest = |rows: usize| widths.iter().take(rows).copied().max().unwrap_or(0) as f32;
        let upper_rows = ((self.top() + depth) / self.cell[1]).round() as usize;
        widths.last() > Some(&0) && widest(upper_rows) > SHOULDERS * widest(widths.len())
    }

    /// The top, or a side's upper half. Lower down, shoulders often touch the sides.
    fn touches_upper_edge(&self) -> bool {
        let Self { mask, .. } = self;
        let is_side = |x| x == 0 || x + 1 == mask.width;
        mask.places().any(|(x, y)| mask[(x, y)] && (y == 0 || is_side(x) && y < mask.height / 2))
    }

    fn top(&self) -> f32 {
        self.points().next().map_or(0.0, |point| point[1])
    }

    /// The middles of its cells, row by row.
    fn points(&self) -> impl Iterator<Item = Point> {
        let places = self.mask.places().filter(|&place| self.mask[place]);
        places.map(|(x, y)| [(x as f32 + 0.5) * self.cell[0], (y as f32 + 0.5) * self.cell[1]])
    }
}
