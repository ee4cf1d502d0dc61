//! A value for each pixel, and what can be worked out from a mask.

use std::ops::{Index, IndexMut};

use crate::hints::{Point, Stroke, axes};

#[derive(Clone, PartialEq)]
pub(crate) struct Grid<T> {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub cells: Vec<T>,
}

pub(crate) type Mask = Grid<bool>;
/// A cell's column and row.
pub(crate) type Place = (usize, usize);

impl<T: Copy> Grid<T> {
    pub fn from_fn(width: usize, height: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        let mut cells = Vec::with_capacity(width * height);
        (0..height).for_each(|y| cells.extend((0..width).map(|x| cell(x, y))));
        Self { width, height, cells }
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Grid<U> {
        let cells = self.cells.iter().copied().map(change).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    pub fn zip<U: Copy, V>(&self, other: &Grid<U>, join: impl Fn(T, U) -> V) -> Grid<V> {
        let cells = self.cells.iter().zip(&other.cells).map(|(&a, &b)| join(a, b)).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    /// Every cell's place, row by row.
    pub fn places(&self) -> impl Iterator<Item = (usize, usize)> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    /// The places within `reach` of one along both axes, itself included.
    pub fn around(
        &self,
        (x, y): (usize, usize),
        reach: usize,
    ) -> impl Iterator<Item = (usize, usize)> + use<T> {
        let span = |at: usize, size: usize| at.saturating_sub(reach)..size.min(at + reach + 1);
        let columns = span(x, self.width);
        span(y, self.height).flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }

    /// The places that share a side with one.
    pub fn beside(&self, (x, y): (usize, usize)) -> impl Iterator<Item = (usize, usize)> + use<T> {
        let (width, height) = (self.width, self.height);
        [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)]
            .into_iter()
            .filter(move |&(x, y)| x < width && y < height)
    }
}

impl Grid<f32> {
    /// A Gaussian blur, with the edges' cells repeated beyond them.
    pub fn blurred(&self, sigma: f32) -> Self {
        self.map(|value| [value]).blurred(sigma).map(|[value]| value)
    }

    pub fn mean(&self) -> f32 {
        self.cells.iter().sum::<f32>() / self.cells.len() as f32
    }
}

impl<const N: usize> Grid<[f32; N]> {
    /// The same blur, of each channel.
    pub fn blurred(&self, sigma: f32) -> Self {
        let weights = bell(sigma);
        let reach = weights.len() / 2;
        // It swaps rows for columns, so twice over is both ways.
        let along_rows = |grid: &Self| {
            Self::from_fn(grid.height, grid.width, |y, x| {
                let (row, mut sums) = (&grid.cells[y * grid.width..][..grid.width], [0.0; N]);
                for (offset, weight) in weights.iter().enumerate() {
                    let cell = &row[(x + offset).saturating_sub(reach).min(grid.width - 1)];
                    sums.iter_mut().zip(cell).for_each(|(sum, value)| *sum += weight * value);
                }
                sums
            })
        };
        along_rows(&along_rows(self))
    }
}

/// The weights of a Gaussian blur, an odd number of them, which add up to 1.
pub(crate) fn bell(sigma: f32) -> Vec<f32> {
    let reach = (2.5 * sigma).ceil() as i32;
    let heights = (-reach..=reach).map(|at| (-(at * at) as f32 / (2.0 * sigma * sigma)).exp());
    let total: f32 = heights.clone().sum();
    heights.map(|height| height / total).collect()
}

impl<T> Index<(usize, usize)> for Grid<T> {
    type Output = T;

    fn index(&self, (x, y): (usize, usize)) -> &T {
        &self.cells[y * self.width + x]
    }
}

impl<T> IndexMut<(usize, usize)> for Grid<T> {
    fn index_mut(&mut self, (x, y): (usize, usize)) -> &mut T {
        &mut self.cells[y * self.width + x]
    }
}

/// Set cells that are joined side to side.
#[derive(Clone, Copy, Default)]
pub(crate) struct Region {
    pub area: usize,
    pub touches_edge: bool,
}

pub(crate) struct Regions {
    /// An index into `list` for each set cell, and [`Regions::NONE`] for the rest.
    pub labels: Grid<u32>,
    pub list: Vec<Region>,
}

impl Regions {
    pub const NONE: u32 = u32::MAX;

    /// The cells of the regions that `keep` accepts, given each with its index.
    pub fn select(&self, keep: impl Fn(usize, Region) -> bool) -> Mask {
        let kept: Vec<_> = (0..).zip(&self.list).map(|(index, &one)| keep(index, one)).collect();
        self.labels.map(|label| kept.get(label as usize) == Some(&true))
    }
}

impl Mask {
    pub fn count(&self) -> usize {
        self.cells.iter().filter(|&&set| set).count()
    }

    pub fn inverse(&self) -> Self {
        self.map(|set| !set)
    }

    /// The corner and the size of the smallest rectangle around the set cells, if there are any.
    pub fn bounds(&self) -> Option<[[u32; 2]; 2]> {
        let places = self.places().filter(|&place| self[place]);
        let boxes = places.map(|(x, y)| [x, y, x + 1, y + 1].map(|edge| edge as u32));
        let [left, top, right, bottom] = boxes
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])?;
        Some([[left, top], [right - left, bottom - top]])
    }

    /// The set cells that have an unset one beside them.
    pub fn border(&self) -> impl Iterator<Item = Place> {
        self.places().filter(|&place| self[place] && self.beside(place).any(|next| !self[next]))
    }

    /// With the holes filled that have at most `area` cells.
    pub fn without_holes(&self, area: usize) -> Self {
        let gaps = self.inverse().regions();
        gaps.select(|_, gap| gap.touches_edge || gap.area > area).inverse()
    }

    /// A mask of this one's size, set only where `strokes` pass.
    pub fn under<'a>(&self, strokes: impl IntoIterator<Item = &'a Stroke>) -> Self {
        let mut lines = self.map(|_| false);
        strokes.into_iter().for_each(|stroke| lines.draw_line(stroke.points.iter().copied()));
        lines
    }

    /// Sets the cells that a line passes through, whose points are fractions of the grid.
    pub fn draw_line(&mut self, points: impl IntoIterator<Item = Point>) {
        let (size, mut last) = ([self.width, self.height].map(|side| side as f32), None);
        for point in points {
            let to = axes(|axis| (point[axis] * size[axis]).max(0.0).min(size[axis] - 0.5));
            let from = last.replace(to).unwrap_or(to);
            // Steps of a whole cell could be rounded past one, and a loop with a gap encloses nothing.
            let steps = (to[0] - from[0]).abs().max((to[1] - from[1]).abs()).ceil() + 1.0;
            for step in 0..=steps as usize {
                let along = step as f32 / steps;
                let [x, y] = axes(|axis| (from[axis] + (to[axis] - from[axis]) * along) as usize);
                self[(x, y)] = true;
            }
        }
    }

    pub fn regions(&self) -> Regions {
        let (mut labels, mut list) = (self.map(|_| Regions::NONE), Vec::new());
        let mut waiting = Vec::new();
        for start in self.places() {
            if !self[start] || labels[start] != Regions::NONE {
                continue;
            }
            let (label, mut region) = (list.len() as u32, Region::default());
            labels[start] = label;
            waiting.push(start);
            while let Some(place @ (x, y)) = waiting.pop() {
                region.area += 1;
                region.touches_edge |=
                    x == 0 || y == 0 || x + 1 == self.width || y + 1 == self.height;
                for next in self.beside(place) {
                    if self[next] && labels[next] == Regions::NONE {
                        labels[next] = label;
                        waiting.push(next);
                    }
                }
            }
            list.push(region);
        }
        Regions { labels, list }
    }

    /// Only the regions with at least `share` of the largest one's area.
    pub fn without_specks(&self, share: f32) -> Self {
        let regions = self.regions();
        let largest = regions.list.iter().map(|region| region.area).max().unwrap_or(0);
        regions.select(|_, region| region.area as f32 >= share * largest as f32)
    }

    /// The exact distance from each cell to the nearest set one: down the columns, then along the rows.
    pub fn distances(&self) -> Grid<f32> {
        let far = (self.width + self.height) as f32;
        let mut distances = self.map(|set| if set { 0.0 } else { far });
        let (width, cells) = (self.width, &mut distances.cells);
        for at in width..cells.len() {
            cells[at] = cells[at].min(cells[at - width] + 1.0);
        }
        for at in (width..cells.len()).rev() {
            cells[at - width] = cells[at - width].min(cells[at] + 1.0);
        }
        cells.chunks_mut(width).for_each(nearest_along_row);
        distances
    }
}

/// Turns vertical distances into true ones. Seen from along the row, each column's squared distance
/// is a parabola, and the nearest is the lower envelope of them (Felzenszwalb and Huttenlocher).
fn nearest_along_row(row: &mut [f32]) {
    struct Parabola {
        column: f32,
        lowest: f32,
        /// Where it becomes the lowest.
        from: f32,
    }
    let mut envelope: Vec<Parabola> = Vec::with_capacity(row.len());
    for (column, &distance) in row.iter().enumerate() {
        let mut new =
            Parabola { column: column as f32, lowest: distance * distance, from: f32::MIN };
        while let Some(last) = envelope.last() {
            let apart = new.column - last.column;
            new.from = ((new.lowest - last.lowest) / apart + new.column + last.column) / 2.0;
            if new.from > last.from {
                break;
            }
            envelope.pop();
        }
        envelope.push(new);
    }
    let mut current = 0;
    for (column, distance) in row.iter_mut().enumerate() {
        while envelope.get(current + 1).is_some_and(|next| next.from < column as f32) {
            current += 1;
        }
        let across = column as f32 - envelope[current].column;
        *distance = (across * across + envelope[current].lowest).sqrt();
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn distances_are_those_of_a_full_search(
            set in prop::collection::vec((0..23usize, 0..17usize), 1..9),
        ) {
            let mask = Mask::from_fn(23, 17, |x, y| set.contains(&(x, y)));
            let distances = mask.distances();
            for (x, y) in mask.places() {
                let squares = set.iter().map(|to| to.0.abs_diff(x).pow(2) + to.1.abs_diff(y).pow(2));
                prop_assert_eq!(distances[(x, y)], (squares.min().unwrap() as f32).sqrt());
            }
        }

        #[test]
        fn a_line_between_whole_cells_has_no_gap(ends in [[0..250u8, 0..250u8], [0..250u8, 0..250u8]]) {
            let mut line = Mask::from_fn(256, 256, |_, _| false);
            line.draw_line(ends.map(|end| end.map(|cell| f32::from(cell) / 256.0)));
            let columns: std::collections::BTreeSet<_> = line.places().filter(|&at| line[at]).map(|at| at.0).collect();
            prop_assert_eq!(columns.len(), usize::from(ends[0][0].abs_diff(ends[1][0])) + 1);
        }
    }
}
