//! How far bodies move in a substep, and fetching four of them at once.

use crate::contacts::BodyIndex;
use crate::lanes::{LANES, Lanes, Vectors, ZERO};
use crate::math::Vec2;

/// One body's move: its shift in x and y, its turn, and a spare lane.
pub(super) type Move = Lanes;

#[inline]
pub(super) fn join(shift: Vec2, turn: f32) -> Move {
    Lanes::from_array([shift.x, shift.y, turn, 0.0])
}

#[inline]
pub(super) fn split(whole: Move) -> (Vec2, f32) {
    let [x, y, turn, _] = whole.to_array();
    (Vec2::new(x, y), turn)
}

/// The moves of four bodies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Moves {
    pub shift: Vectors,
    pub turn: Lanes,
}

impl Moves {
    #[inline(always)]
    pub fn from_rows(rows: [Move; LANES]) -> Self {
        let [x, y, turn, _] = Lanes::transpose(rows);
        Self { shift: Vectors { x, y }, turn }
    }

    #[inline(always)]
    pub fn load(moves: &[Move], indices: [BodyIndex; LANES]) -> Self {
        let [a, b, c, d] = indices;
        Self::from_rows([
            moves[a.solver_index()],
            moves[b.solver_index()],
            moves[c.solver_index()],
            moves[d.solver_index()],
        ])
    }

    #[inline(always)]
    pub fn store(self, moves: &mut [Move], indices: [BodyIndex; LANES]) {
        let rows = Lanes::transpose([self.shift.x, self.shift.y, self.turn, ZERO]);
        for lane in 0..LANES {
            moves[indices[lane].solver_index()] = rows[lane];
        }
    }

    /// Adds these to the bodies' moves, and `spare` to their spare lanes.
    #[inline(always)]
    pub fn add_to(self, moves: &mut [Move], indices: [BodyIndex; LANES], spare: Lanes) {
        let rows = Lanes::transpose([self.shift.x, self.shift.y, self.turn, spare]);
        for lane in 0..LANES {
            moves[indices[lane].solver_index()] += rows[lane];
        }
    }
}
