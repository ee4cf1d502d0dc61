//! Keeps the list of contacts that the solver needs, doing work only where bodies have moved.
//!
//! `neighbours` finds the pairs of bodies that are near. Each `pair` holds a few contacts, picked by
//! a `survey`, and knows how far its bodies may travel before it must pick again. The contacts
//! themselves live in `bundles`, laid out for the solver.

mod bundles;
mod neighbours;
mod pair;
mod seat;
mod survey;

use crate::body::Body;
use crate::container::Container;
use crate::settings::Settings;
pub(crate) use bundles::{Bundle, Slot};
use bundles::{Bundles, Stowed};
use neighbours::Neighbours;
pub(crate) use pair::Pair;
use pair::Site;
pub(crate) use seat::Seat;
use survey::Survey;

/// Coming and going leaves holes. Once in this many steps, spare contacts go and the rest are repacked.
const TIDY_STEPS: u32 = 12;

#[derive(Clone, Debug, Default)]
pub(crate) struct Contacts {
    pub pairs: Vec<Pair>,
    neighbours: Neighbours,
    bundles: Bundles,
    /// Whether bodies have been added or removed since the last `cover`.
    renumbered: bool,
    steps: u32,
    // The rest is scratch space, kept so that a step allocates nothing.
    survey: Survey,
    /// For each seat, what its odometer may read after this substep.
    readings: Vec<f64>,
    stowed: Vec<Stowed>,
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
        self.survey.work
    }

    pub fn add_body(&mut self) {
        self.renumbered = true;
    }

    /// Forgets a body's contacts and renumbers the bodies after it.
    pub fn remove_body(&mut self, index: usize) {
        let removed = Seat::body(index);
        self.pairs.retain_mut(|pair| {
            let kept = pair.a != removed && pair.b != removed;
            pair.a.close_up(removed);
            pair.b.close_up(removed);
            kept
        });
        // Only the pairs that are left carry their contacts through this.
        self.repack();
        self.renumbered = true;
    }

    /// Makes the list complete for a substep in which each body travels at most its entry in
    /// `paces`, which is by seat. True if that changed it. With `keep_idle`, it changes no more than it must.
    pub fn cover(
        &mut self,
        bodies: &[Body],
        paces: &[f32],
        container: &Container,
        settings: &Settings,
        keep_idle: bool,
    ) -> bool {
        self.find_neighbours(bodies, paces, container, settings.touch_gap);
        let Self { pairs, neighbours, bundles, survey, readings, .. } = self;
        let changes = bundles.changes;
        let (mut site, mut at) =
            (Site { bodies, container, settings, bundles, survey, keep_idle }, 0);
        let is_due =
            |pair: &Pair| readings[pair.a.index()] + readings[pair.b.index()] > pair.expiry;
        while let Some(skipped) = pairs[at..].iter().position(is_due) {
            at += skipped;
            let pair = &mut pairs[at];
            pair.renew(paces[pair.a.index()] + paces[pair.b.index()], &mut site);
            if pair.slots().is_empty() && neighbours.part(pair.a, pair.b, container) {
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

    fn find_neighbours(
        &mut self,
        bodies: &[Body],
        paces: &[f32],
        container: &Container,
        touch_gap: f32,
    ) {
        if std::mem::take(&mut self.renumbered) {
            self.neighbours.reset(bodies.len(), self.pairs.iter().map(|pair| (pair.a, pair.b)));
            self.bundles.make_room_for(bodies.len());
            self.readings.resize(paces.len(), 0.0);
        }
        let moving =
            bodies.iter().zip(&paces[Seat::FIXED..]).zip(&mut self.readings[Seat::FIXED..]);
        for (index, ((body, &pace), reading)) in moving.enumerate() {
            *reading = body.odometer + f64::from(pace);
            if !self.neighbours.holds(index, body, pace + touch_gap) {
                let found = |a, b| self.pairs.push(Pair::new(a, b));
                self.neighbours.rehome(index, body, pace, container, found);
            }
        }
    }

    fn repack(&mut self) {
        self.stowed.clear();
        for pair in &self.pairs {
            self.stowed.extend(pair.slots().iter().map(|&slot| {
                Stowed::from(bundles::Contact { a: pair.a, b: pair.b, ..self.bundles.get(slot) })
            }));
        }
        self.bundles.repack(&mut self.stowed);
        let mut slots = self.stowed.iter().map(|stowed| stowed.slot);
        self.pairs.iter_mut().for_each(|pair| pair.follow(&mut slots));
    }
}
