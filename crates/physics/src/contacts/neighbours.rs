//! Which bodies are near each other, or near a side.
//!
//! Each body has a yard: a circle with some room around it. Two bodies are neighbours while their
//! yards overlap. A body is compared with the others only when it leaves its yard and is given a
//! new one, so a calm pile never searches.

use super::seat::Seat;
use crate::body::Body;
use crate::circles::{Circle, Circles};
use crate::container::{Container, Side};
use crate::lanes::{LANES, ZERO, set_bits};

/// The room around a body at rest, in px. More means fewer searches and more pairs to watch.
const RESTING_ROOM: f32 = 6.0;
/// A moving body has room for this many substeps at its present pace.
const SUBSTEPS_AHEAD: f32 = 6.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Neighbours {
    yards: Vec<Circles>,
    /// A row for each body, with a bit for each seat that it has been introduced to.
    known: Vec<u32>,
    row_words: usize,
}

impl Neighbours {
    /// Starts again with no yards, for `count` bodies of which `pairs` already know each other.
    pub fn reset(&mut self, count: usize, pairs: impl Iterator<Item = (Seat, Seat)>) {
        self.yards.clear();
        self.yards.resize(count.div_ceil(LANES), Circles::NONE);
        self.row_words = Seat::body(count).index().div_ceil(32);
        self.known.clear();
        self.known.resize(count * self.row_words, 0);
        pairs.for_each(|(a, b)| _ = self.introduce(a, b));
    }

    /// Whether a body's yard holds it, and all that it could touch after moving `reach` px.
    #[inline]
    pub fn holds(&self, index: usize, body: &Body, reach: f32) -> bool {
        let yard = self.yard(index);
        (body.pose.centre - yard.centre).length_bound() + body.shape.reach + reach <= yard.radius
    }

    /// Gives a body a new yard, and passes on each pair that this makes neighbours.
    pub fn rehome(
        &mut self,
        index: usize,
        body: &Body,
        pace: f32,
        container: &Container,
        mut found: impl FnMut(Seat, Seat),
    ) {
        let radius = body.shape.reach + RESTING_ROOM + SUBSTEPS_AHEAD * pace;
        let yard = Circle { centre: body.pose.centre, radius };
        self.yards[index / LANES].set_lane(index % LANES, yard);
        for side in Side::ALL {
            let (a, b) = (Seat::body(index), Seat::side(side));
            if container.gap(side, yard) <= 0.0 && self.introduce(a, b) {
                found(a, b);
            }
        }
        for group in 0..self.yards.len() {
            let overlap = self.yards[group].gap_to(Circles::splat(yard)).simd_le(ZERO);
            for other in set_bits(overlap.to_bitmask()).map(|lane| group * LANES + lane) {
                let (a, b) = (Seat::body(index.min(other)), Seat::body(index.max(other)));
                if other != index && self.introduce(a, b) {
                    found(a, b);
                }
            }
        }
    }

    /// Forgets a pair if its yards no longer overlap. True if it did.
    #[inline]
    pub fn part(&mut self, a: Seat, b: Seat, container: &Container) -> bool {
        let yard = self.yard(a.body_index());
        // A little more than apart, so that rounding cannot make this disagree with `rehome`.
        let apart = match b.holder() {
            crate::Other::Side(side) => container.gap(side, yard) > 0.1,
            crate::Other::Body(other) => !yard.is_within(0.1, self.yard(other)),
        };
        if apart {
            let (word, bit) = self.bit(a, b);
            *word &= !bit;
        }
        apart
    }

    #[inline]
    fn yard(&self, index: usize) -> Circle {
        self.yards[index / LANES].lane(index % LANES)
    }

    /// True if they did not know each other.
    fn introduce(&mut self, a: Seat, b: Seat) -> bool {
        let (word, bit) = self.bit(a, b);
        let new = *word & bit == 0;
        *word |= bit;
        new
    }

    fn bit(&mut self, a: Seat, b: Seat) -> (&mut u32, u32) {
        (&mut self.known[a.body_index() * self.row_words + b.index() / 32], 1 << (b.index() % 32))
    }
}
