//! The outline that is being fitted, and how much of it circles cover.

use std::ops::Range;

use melonforge_game::Part;

use crate::disc::Disc;
use crate::grid::{Grid, Mask};
use crate::sprite::SPAN;

/// The grid's side in cells. A row is a whole number of machine words.
pub(super) const SIDE: usize = 256;
pub(super) const CELLS_PER_RADIUS: f32 = SIDE as f32 / SPAN;
/// The radius of the smallest circle worth colliding, in cells.
pub(super) const SMALLEST: f32 = 0.035 * CELLS_PER_RADIUS;

const WORDS: usize = SIDE / 64;
type Row = [u64; WORDS];

/// For each column, the bits of all the columns before it.
static BEFORE: [Row; SIDE + 1] = {
    let (mut table, mut column) = ([[0; WORDS]; SIDE + 1], 0);
    while column < SIDE {
        table[column + 1] = table[column];
        table[column + 1][column / 64] |= 1 << (column % 64);
        column += 1;
    }
    table
};

fn bits(columns: Range<usize>) -> Row {
    join(BEFORE[columns.start], BEFORE[columns.end], |start, end| end & !start)
}

fn join(a: Row, b: Row, operation: impl Fn(u64, u64) -> u64) -> Row {
    std::array::from_fn(|word| operation(a[word], b[word]))
}

fn count(row: Row) -> u32 {
    row.iter().map(|word| word.count_ones()).sum()
}

/// A set of cells, a bit for each.
#[derive(Clone)]
pub(super) struct Cells([Row; SIDE]);

impl Cells {
    fn under(discs: &[Disc]) -> Self {
        let mut rows = [[0; WORDS]; SIDE];
        for (row, columns) in discs.iter().flat_map(|disc| disc.rows(SIDE)) {
            rows[row] = join(rows[row], bits(columns), |a, b| a | b);
        }
        Self(rows)
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|&row| count(row)).sum()
    }

    pub fn count_under(&self, disc: Disc) -> u32 {
        let under =
            |(row, columns): (usize, _)| count(join(self.0[row], bits(columns), |a, b| a & b));
        disc.rows(SIDE).map(under).sum()
    }

    fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| join(self.0[row], other.0[row], |a, b| a & !b)))
    }
}

/// What circles cover, each as a share of the outline's area.
#[derive(Clone, Copy)]
pub(super) struct Coverage {
    pub inside: f32,
    pub spill: f32,
}

pub(super) struct Target {
    pub mask: Mask,
    /// The largest circles that fit inside: those along the outline's skeleton.
    pub inscribed: Vec<Disc>,
    pub area: f32,
    cells: Cells,
}

impl Target {
    pub fn new(mask: Mask) -> Self {
        let mut rows = [[0; WORDS]; SIDE];
        for (x, y) in mask.places().filter(|&place| mask[place]) {
            rows[y][x / 64] |= 1 << (x % 64);
        }
        Self { inscribed: skeleton(&mask), area: mask.count() as f32, cells: Cells(rows), mask }
    }

    /// The radius of the largest circle that fits inside, in the tier's radii.
    pub fn thickness(&self) -> f32 {
        self.inscribed.iter().map(|disc| disc.radius).fold(0.0, f32::max) / CELLS_PER_RADIUS
    }

    /// The outline grown until it has room for circles of `radius`, in the tier's radii.
    pub fn thickened(&self, radius: f32) -> Self {
        let growth = (radius - self.thickness()).max(radius / 2.0) * CELLS_PER_RADIUS;
        Self::new(self.mask.distances().map(|distance| distance <= growth))
    }

    pub fn uncovered(&self, discs: &[Disc]) -> Cells {
        self.cells.without(&Cells::under(discs))
    }

    pub fn coverage(&self, discs: &[Disc]) -> Coverage {
        let covered = Cells::under(discs);
        let (all, outside) = (covered.count(), covered.without(&self.cells).count());
        Coverage { inside: (all - outside) as f32 / self.area, spill: outside as f32 / self.area }
    }
}

/// Turns circles on this grid into the rounded ones that a pack stores.
pub(super) fn rounded(discs: &[Disc]) -> Vec<Part> {
    discs.iter().map(|disc| disc.part(CELLS_PER_RADIUS, SIDE)).collect()
}

/// The inscribed circles that no neighbouring cell's circle all but contains.
fn skeleton(mask: &Mask) -> Vec<Disc> {
    let to_outside = mask.inverse().distances();
    let room = Grid::from_fn(SIDE, SIDE, |x, y| {
        let to_edge = x.min(y).min(SIDE - 1 - x).min(SIDE - 1 - y) as f32 + 1.0;
        to_outside[(x, y)].min(to_edge) - 0.5
    });
    let on_ridge = |&place: &(usize, usize)| {
        let steps =
            |(x, y)| if x == place.0 || y == place.1 { 1.0 } else { std::f32::consts::SQRT_2 };
        room[place] > 0.0
            && room.around(place, 1).all(|next| room[next] - room[place] < 0.85 * steps(next))
    };
    let disc = |(x, y)| Disc { x: x as f32 + 0.5, y: y as f32 + 0.5, radius: room[(x, y)] };
    room.places().filter(on_ridge).map(disc).collect()
}
