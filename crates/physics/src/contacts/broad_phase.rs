//! The broad phase: finds which bodies are near each other, or near a side.
//!
//! Each body has a margin: its bounding circle, enlarged and left in place. Two bodies are a pair while
//! their margins overlap. A body is compared with the others only when it leaves its margin and is
//! given a new one, so a calm pile never searches.

use super::body_index::BodyIndex;
use crate::body::Body;
use crate::circles::{Circle, Circles};
use crate::container::{Container, Side};
use crate::lanes::{LANES, ZERO, set_bits};
use crate::reports::Other;

/// The margin's width around a body at rest, in px. More means fewer searches and more pairs to watch.
const RESTING_MARGIN: f32 = 6.0;
/// A moving body's margin lasts this many substeps at its present speed.
const SUBSTEPS_AHEAD: f32 = 6.0;

#[derive(Clone, Debug, Default)]
pub(super) struct BroadPhase {
    margins: Vec<Circles>,
    /// A row for each body, with a bit for each body index that it is paired with.
    known: Vec<u32>,
    row_words: usize,
}

impl BroadPhase {
    /// Starts again with no margins, for `count` bodies among which `pairs` are already known.
    pub fn reset(&mut self, count: usize, pairs: impl Iterator<Item = (BodyIndex, BodyIndex)>) {
        self.margins.clear();
        self.margins.resize(count.div_ceil(LANES), Circles::NONE);
        self.row_words = BodyIndex::body(count).solver_index().div_ceil(32);
        self.known.clear();
        self.known.resize(count * self.row_words, 0);
        pairs.for_each(|(a, b)| _ = self.add_pair(a, b));
    }

    /// Whether a body's margin holds it, and all that it could touch after moving `reach` px.
    #[inline]
    pub fn holds(&self, index: usize, body: &Body, reach: f32) -> bool {
        let margin = self.margin(index);
        (body.pose.centre - margin.centre).length_bound() + body.shape.reach + reach
            <= margin.radius
    }

    /// Gives a body a new margin, and passes each new pair to `found`.
    pub fn refit(
        &mut self,
        index: usize,
        body: &Body,
        travel_limit: f32,
        container: &Container,
        mut found: impl FnMut(BodyIndex, BodyIndex),
    ) {
        let radius = body.shape.reach + RESTING_MARGIN + SUBSTEPS_AHEAD * travel_limit;
        let margin = Circle { centre: body.pose.centre, radius };
        self.margins[index / LANES].set_lane(index % LANES, margin);
        for side in Side::ALL {
            let (a, b) = (BodyIndex::body(index), BodyIndex::side(side));
            if container.gap(side, margin) <= 0.0 && self.add_pair(a, b) {
                found(a, b);
            }
        }
        for group in 0..self.margins.len() {
            let overlap = self.margins[group].gap_to(Circles::splat(margin)).simd_le(ZERO);
            for other in set_bits(overlap.to_bitmask()).map(|lane| group * LANES + lane) {
                let (a, b) = (BodyIndex::body(index.min(other)), BodyIndex::body(index.max(other)));
                if other != index && self.add_pair(a, b) {
                    found(a, b);
                }
            }
        }
    }

    /// Forgets a pair if its margins no longer overlap. True if it did.
    #[inline]
    pub fn remove_if_apart(&mut self, a: BodyIndex, b: BodyIndex, container: &Container) -> bool {
        let margin = self.margin(a.world_index());
        // A little more than apart, so that rounding cannot make this disagree with `refit`.
        let apart = match b.body_or_side() {
            Other::Side(side) => container.gap(side, margin) > 0.1,
            Other::Body(other) => !margin.is_within(0.1, self.margin(other)),
        };
        if apart {
            let (word, bit) = self.bit(a, b);
            *word &= !bit;
        }
        apart
    }

    #[inline]
    fn margin(&self, index: usize) -> Circle {
        self.margins[index / LANES].lane(index % LANES)
    }

    /// Marks two as a pair. True if they were not one already.
    fn add_pair(&mut self, a: BodyIndex, b: BodyIndex) -> bool {
        let (word, bit) = self.bit(a, b);
        let new = *word & bit == 0;
        *word |= bit;
        new
    }

    fn bit(&mut self, a: BodyIndex, b: BodyIndex) -> (&mut u32, u32) {
        (
            &mut self.known[a.world_index() * self.row_words + b.solver_index() / 32],
            1 << (b.solver_index() % 32),
        )
    }
}
