//! Frees bodies that are locked inside each other.
//!
//! When two outlines cross, the contacts on either side of the crossing push opposite ways and the
//! overlap never clears. A pair stuck like that stops colliding circle by circle and slides apart
//! along the line between its centres, which always ends. So does a pair of which one has caged the other.

use crate::body::Body;
use crate::cages::are_caged;
use crate::contact::{Contact, ContactKey, Other};

/// More overlap than this, in px, is not rest: it keeps a pile awake and, in time, is a tangle.
pub(crate) const RESTING_OVERLAP: f32 = 0.35;
/// An overlap that lasts this many steps is taken for a tangle.
const STUCK_STEPS: u32 = 30;
/// Cages are looked for once in this many steps, which is sooner than a pile can fall asleep.
const CAGE_STEPS: u32 = 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct Tangles {
    pairs: Vec<(usize, Other)>,
    caged: Vec<(usize, Other)>,
    steps: u32,
}

impl Tangles {
    #[inline]
    pub fn contains(&self, key: &ContactKey) -> bool {
        self.pairs.contains(&(key.body, key.other))
    }

    /// Counts a step, and now and then looks at each pair of bodies in contact.
    pub fn look_for_cages(&mut self, bodies: &[Body], contacts: &[Contact]) {
        self.steps = (self.steps + 1) % CAGE_STEPS;
        if self.steps > 0 {
            return;
        }
        self.caged.clear();
        for pair in contacts.chunk_by(|a, b| (a.key.body, a.key.other) == (b.key.body, b.key.other))
        {
            let ContactKey { body, other, .. } = pair[0].key;
            if matches!(other, Other::Body(other) if are_caged(&bodies[body], &bodies[other])) {
                self.caged.push((body, other));
                if !self.contains(&pair[0].key) {
                    self.pairs.push((body, other));
                }
            }
        }
    }

    /// Reviews the contacts after a step, given each one's gap. True if all are at a resting depth
    /// and nothing is caged.
    pub fn review(&mut self, contacts: &mut [Contact], gaps: impl Iterator<Item = f32>) -> bool {
        let mut resting = self.caged.is_empty();
        for (contact, gap) in contacts.iter_mut().zip(gaps) {
            let deep = gap < -RESTING_OVERLAP;
            resting &= !deep;
            contact.stuck_steps = if deep { contact.stuck_steps.saturating_add(1) } else { 0 };
            let key = contact.key;
            if contact.stuck_steps >= STUCK_STEPS
                && matches!(key.other, Other::Body(_))
                && !self.contains(&key)
            {
                self.pairs.push((key.body, key.other));
            }
        }
        self.pairs.retain(|&pair| {
            self.caged.contains(&pair)
                || contacts.iter().any(|c| c.stuck_steps > 0 && (c.key.body, c.key.other) == pair)
        });
        resting
    }

    /// Forgets every pair, as when bodies are renumbered. One that is still stuck comes back at the
    /// next review.
    pub fn clear(&mut self) {
        self.pairs.clear();
        self.caged.clear();
    }
}
