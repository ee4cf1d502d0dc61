//! Keeps the list of contacts that the solver needs, doing work only where bodies have moved.
//!
//! The `broad_phase` finds the pairs of bodies that are near. Each `pair` holds a few contacts, picked
//! by the `narrow_phase`, and knows how far its bodies may travel before it must pick again. The
//! contacts themselves live in `bundles`, laid out for the solver.

mod body_index;
mod broad_phase;
mod bundles;
mod narrow_phase;
mod pair;
mod tangle;

use crate::body::Body;
use crate::container::Container;
use crate::settings::Settings;
pub(crate) use body_index::BodyIndex;
use broad_phase::BroadPhase;
pub(crate) use bundles::{Bundle, Slot};
use bundles::{Bundles, Repacked};
use narrow_phase::NarrowPhase;
pub(crate) use pair::Pair;
use pair::PairContext;

/// Coming and going leaves holes. Once in this many steps, spare contacts go and the rest are repacked.
const TIDY_STEPS: u32 = 12;

#[derive(Clone, Debug, Default)]
pub(crate) struct Contacts {
    pub pairs: Vec<Pair>,
    broad_phase: BroadPhase,
    bundles: Bundles,
    /// Whether bodies have been added or removed since the last `cover`.
    renumbered: bool,
    steps: u32,
    // The rest is scratch space, kept so that a step allocates nothing.
    narrow_phase: NarrowPhase,
    /// For each body index, what its odometer may read after this substep.
    readings: Vec<f64>,
    repacked: Vec<Repacked>,
}

impl Contacts {
    #[inline]
    pub fn bundles(&self) -> &[Bundle] {
        &self.bundles.bundles
    }

    #[inline]
    pub fn bundles_mut(&mut self) -> &mut [Bundle] {
        &mut self.bundles.bundles
    }

    /// The share of [`World::work`](crate::World::work) that went into choosing contacts.
    pub fn work(&self) -> u64 {
        self.narrow_phase.work
    }

    pub fn add_body(&mut self) {
        self.renumbered = true;
    }

    /// Forgets a body's contacts and renumbers the bodies after it.
    pub fn remove_body(&mut self, index: usize) {
        let removed = BodyIndex::body(index);
        self.pairs.retain_mut(|pair| {
            let kept = pair.a != removed && pair.b != removed;
            pair.a.renumber_after_removing(removed);
            pair.b.renumber_after_removing(removed);
            kept
        });
        // Only the pairs that are left carry their contacts through this.
        self.repack();
        self.renumbered = true;
    }

    /// Makes the list complete for a substep in which each body travels at most its entry in
    /// `travel_limits`, which is by body index. True if that changed it. With `keep_idle`, it changes
    /// no more than it must.
    pub fn cover(
        &mut self,
        bodies: &[Body],
        travel_limits: &[f32],
        container: &Container,
        settings: &Settings,
        keep_idle: bool,
    ) -> bool {
        self.find_pairs(bodies, travel_limits, container, settings.touch_gap);
        let Self { pairs, broad_phase, bundles, narrow_phase, readings, .. } = self;
        let changes = bundles.changes;
        let (mut context, mut at) =
            (PairContext { bodies, container, settings, bundles, narrow_phase, keep_idle }, 0);
        let is_due = |pair: &Pair| {
            readings[pair.a.solver_index()] + readings[pair.b.solver_index()] > pair.expiry
        };
        while let Some(skipped) = pairs[at..].iter().position(is_due) {
            at += skipped;
            let pair = &mut pairs[at];
            pair.renew(
                travel_limits[pair.a.solver_index()] + travel_limits[pair.b.solver_index()],
                &mut context,
            );
            if pair.slots().is_empty() && broad_phase.remove_if_apart(pair.a, pair.b, container) {
                pairs.swap_remove(at);
            } else {
                at += 1;
            }
        }
        bundles.changes != changes
    }

    /// Counts a step. Now and then it has spare contacts dropped, and a step later closes the holes.
    pub fn tidy(&mut self) {
        self.steps = (self.steps + 1) % TIDY_STEPS;
        if self.steps == 0 {
            self.pairs.iter_mut().filter(|pair| pair.generous).for_each(Pair::expire);
        } else if self.steps == 1 && self.bundles.changes > self.bundles().len() / 8 {
            self.repack();
        }
    }

    fn find_pairs(
        &mut self,
        bodies: &[Body],
        travel_limits: &[f32],
        container: &Container,
        touch_gap: f32,
    ) {
        if std::mem::take(&mut self.renumbered) {
            self.broad_phase.reset(bodies.len(), self.pairs.iter().map(|pair| (pair.a, pair.b)));
            self.bundles.make_room_for(bodies.len());
            self.readings.resize(travel_limits.len(), 0.0);
        }
        let moving = bodies
            .iter()
            .zip(&travel_limits[BodyIndex::FIXED..])
            .zip(&mut self.readings[BodyIndex::FIXED..]);
        for (index, ((body, &travel_limit), reading)) in moving.enumerate() {
            *reading = body.odometer + f64::from(travel_limit);
            if !self.broad_phase.holds(index, body, travel_limit + touch_gap) {
                let found = |a, b| self.pairs.push(Pair::new(a, b));
                self.broad_phase.refit(index, body, travel_limit, container, found);
            }
        }
    }

    fn repack(&mut self) {
        self.repacked.clear();
        for pair in &self.pairs {
            self.repacked.extend(pair.slots().iter().map(|&slot| {
                Repacked::from(bundles::Contact { a: pair.a, b: pair.b, ..self.bundles.get(slot) })
            }));
        }
        self.bundles.repack(&mut self.repacked);
        let mut slots = self.repacked.iter().map(|repacked| repacked.slot);
        self.pairs.iter_mut().for_each(|pair| pair.follow(&mut slots));
    }
}
