//! Frees bodies that are locked inside each other.
//!
//! When two outlines cross, the contacts on either side of the crossing push opposite ways and the
//! overlap never clears. A pair stuck like that stops colliding circle by circle and slides apart
//! along the line between its centres, which always ends. So does a pair of which one has caged the other.

use crate::body::Body;
use crate::cages::are_caged;
use crate::contacts::{Pair, Slot};

/// More overlap than this, in px, is not rest: it keeps a pile awake and, in time, is a tangle.
pub(crate) const RESTING_OVERLAP: f32 = 0.35;
/// Cages are looked for once in this many steps, which is sooner than a pile can fall asleep.
const CAGE_STEPS: u32 = 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct Tangles {
    steps: u32,
    /// Whether the last review found a pair that was stuck or caged.
    troubled: bool,
}

impl Tangles {
    /// Reviews the pairs after a step, given the deepest overlap and each contact's gap. True if all
    /// are at a resting depth and nothing is caged.
    pub fn review(
        &mut self,
        pairs: &mut [Pair],
        bodies: &[Body],
        least_gap: f32,
        gap: impl Fn(Slot) -> f32,
    ) -> bool {
        let deep = least_gap < -RESTING_OVERLAP;
        self.steps = (self.steps + 1) % CAGE_STEPS;
        if self.steps == 0 || deep || self.troubled {
            self.troubled = false;
            for pair in pairs.iter_mut().filter(|pair| pair.b.is_body()) {
                if self.steps == 0 {
                    look_for_cage(pair, bodies);
                }
                let stuck = deep && pair.slots().iter().any(|&slot| gap(slot) < -RESTING_OVERLAP);
                self.troubled |= count_step(pair, stuck);
            }
        }
        !deep && !self.troubled
    }
}

fn look_for_cage(pair: &mut Pair, bodies: &[Body]) {
    if pair.slots().is_empty() {
        pair.tangle.caged = false;
    } else if std::mem::take(&mut pair.tangle.moved) {
        pair.tangle.caged = are_caged(&bodies[pair.a.world_index()], &bodies[pair.b.world_index()]);
    }
}

/// True if the pair is stuck or caged.
fn count_step(pair: &mut Pair, stuck: bool) -> bool {
    pair.tangle.count_step(stuck);
    if pair.tangle.is_parting() {
        pair.expire();
    }
    stuck || pair.tangle.caged
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contacts::BodyIndex;

    #[test]
    fn a_captive_that_has_got_clear_no_longer_keeps_the_pile_awake() {
        let mut pairs = [Pair::new(BodyIndex::body(0), BodyIndex::body(1))];
        pairs[0].tangle.caged = true;
        let mut tangles = Tangles { steps: 0, troubled: true };
        let resting = (0..CAGE_STEPS).map(|_| tangles.review(&mut pairs, &[], 0.0, |_| 0.0));
        assert_eq!(resting.filter(|&resting| resting).count(), 1);
        assert!(!pairs[0].tangle.is_parting());
    }
}
