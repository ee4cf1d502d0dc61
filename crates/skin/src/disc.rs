//! A circle on a square grid.

use std::ops::Range;

use melonforge_game::Part;

use crate::sprite::SPAN;

/// In cells from the grid's corner, so the first cell's centre is at (0.5, 0.5).
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Disc {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
}

impl Disc {
    /// `part` on a sprite's grid with `scale` cells to a radius.
    pub fn of(part: Part, scale: f32) -> Self {
        let [x, y, radius] = part.in_radii();
        Self { x: (x + SPAN / 2.0) * scale, y: (y + SPAN / 2.0) * scale, radius: radius * scale }
    }

    pub fn part(self, scale: f32, side: usize) -> Part {
        let middle = side as f32 / 2.0;
        Part::rounded([self.x - middle, self.y - middle, self.radius].map(|cells| cells / scale))
    }

    /// Each row that it covers, with the columns whose centres are inside it.
    pub fn rows(self, side: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
        let cells = move |centre: f32, half: f32| {
            let [from, to] =
                [centre - half, centre + half].map(|at| ((at + 0.5) as usize).min(side));
            from..to
        };
        cells(self.y, self.radius).map(move |row| {
            let down = row as f32 + 0.5 - self.y;
            (row, cells(self.x, (self.radius * self.radius - down * down).max(0.0).sqrt()))
        })
    }

    pub fn distance_squared(self, x: f32, y: f32) -> f32 {
        (x - self.x) * (x - self.x) + (y - self.y) * (y - self.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        let reach = self.radius + other.radius;
        self.distance_squared(other.x, other.y) < reach * reach
    }
}
