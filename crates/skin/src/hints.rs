//! What a person can say about where a picture's subject is. Every number is a fraction of the
//! upright picture's width or height, so hints fit a copy of any size.

use serde::{Deserialize, Serialize};

/// The most points in one picture's loop and strokes together.
pub const MAX_POINTS: usize = 10_000;

/// Across, then down.
pub type Point = [f32; 2];

/// A line over what belongs to the subject, or over what does not. One point is a dab.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroke {
    /// Whether it keeps, and does not erase.
    pub keeps: bool,
    /// In the order drawn.
    pub points: Vec<Point>,
}

/// A rectangle of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Area {
    /// Its top left corner.
    pub start: Point,
    /// Its bottom right corner.
    pub end: Point,
}

impl Area {
    /// All of the picture.
    pub const WHOLE: Self = Self { start: [0.0; 2], end: [1.0; 2] };

    /// The smallest that holds some points, if there are any.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(|point| Self { start: point, end: point }).reduce(|a, b| Self {
            start: axes(|axis| a.start[axis].min(b.start[axis])),
            end: axes(|axis| a.end[axis].max(b.end[axis])),
        })
    }

    /// Its width and height.
    pub fn size(self) -> [f32; 2] {
        axes(|axis| self.end[axis] - self.start[axis])
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        self.point_at([0.5; 2])
    }

    /// The point of the picture that lies at these fractions of the area.
    pub fn point_at(self, fractions: Point) -> Point {
        axes(|axis| self.start[axis] + fractions[axis] * self.size()[axis])
    }

    /// The fractions of the area at which a point of the picture lies.
    pub fn fractions_of(self, point: Point) -> Point {
        axes(|axis| (point[axis] - self.start[axis]) / self.size()[axis])
    }

    /// The part of it that `fractions` marks out.
    pub fn part(self, fractions: Self) -> Self {
        Self { start: self.point_at(fractions.start), end: self.point_at(fractions.end) }
    }

    /// The same part of the picture, once that has had a quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self { start: [1.0 - self.end[1], self.start[0]], end: [1.0 - self.start[1], self.end[0]] }
    }

    /// As much of it as lies in `limit`.
    pub(crate) fn within(self, limit: Self) -> Self {
        let held = |point: Point| axes(|i| point[i].max(limit.start[i]).min(limit.end[i]));
        Self { start: held(self.start), end: held(self.end) }
    }

    pub(crate) fn grown(self, margin: [f32; 2]) -> Self {
        Self {
            start: axes(|axis| self.start[axis] - margin[axis]),
            end: axes(|axis| self.end[axis] + margin[axis]),
        }
    }

    /// The corner and the size of the nearest whole pixels, at least one, in a picture of that size.
    pub fn in_pixels(self, picture: [u32; 2]) -> [[u32; 2]; 2] {
        let edge = |point: Point, axis: usize| (point[axis] * picture[axis] as f32).round() as u32;
        let corner = axes(|axis| edge(self.start, axis).min(picture[axis].saturating_sub(1)));
        let end = axes(|axis| edge(self.end, axis).min(picture[axis]).max(corner[axis] + 1));
        [corner, axes(|axis| end[axis] - corner[axis])]
    }

    /// The other way round from [`in_pixels`](Self::in_pixels).
    pub(crate) fn of_pixels([corner, size]: [[u32; 2]; 2], picture: [u32; 2]) -> Self {
        Self {
            start: axes(|axis| corner[axis] as f32 / picture[axis] as f32),
            end: axes(|axis| (corner[axis] + size[axis]) as f32 / picture[axis] as f32),
        }
    }
}

/// A value for across and one for down.
pub fn axes<T>(value: impl FnMut(usize) -> T) -> [T; 2] {
    std::array::from_fn(value)
}
