//! Two bodies that are near each other, and the contacts that are being solved between them.

use super::body_index::BodyIndex;
use super::bundles::{Bundles, Contact, Slot};
use super::narrow_phase::{NarrowPhase, Parts};
use super::tangle::Tangle;
use crate::body::Body;
use crate::circles::Circle;
use crate::container::{Container, Side};
use crate::math::clamp;
use crate::reports::Other;
use crate::settings::Settings;

/// The most contacts between two bodies…
const MAX_CONTACTS: usize = 8;
/// …and the most that are kept just for carrying a load, which leaves room for new ones.
const MAX_KEPT: usize = 6;
/// The slack, in px, that a pair at rest is given. More means fewer narrow phases and more contacts.
const RESTING_SLACK: f32 = 0.15;
/// Two bodies at rest are expected to move less than this many px a substep.
const RESTING_TRAVEL: f32 = 0.35;
/// A moving pair's slack lasts this many substeps at its present speed…
const SUBSTEPS_AHEAD: f32 = 3.0;
/// …but looks at most this many px past the present substep.
const FARTHEST_AHEAD: f32 = 3.0;
/// Names the one contact of a tangled pair, which is between no real circles.
const WHOLE_BODIES: Parts = [u8::MAX; 2];

/// What a pair needs in order to renew its contacts.
pub(super) struct PairContext<'a> {
    pub bodies: &'a [Body],
    pub container: &'a Container,
    pub settings: &'a Settings,
    pub bundles: &'a mut Bundles,
    pub narrow_phase: &'a mut NarrowPhase,
    /// Whether to keep contacts that carry nothing, because dropping one would undo a solve.
    pub keep_idle: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pair {
    /// The earlier body.
    pub a: BodyIndex,
    pub b: BodyIndex,
    /// The contacts suffice until the two odometers add up to this.
    pub(super) expiry: f64,
    /// Whether they were chosen for moving bodies, and so may be more than bodies at rest need.
    pub(super) generous: bool,
    pub tangle: Tangle,
    count: u8,
    parts: [Parts; MAX_CONTACTS],
    slots: [Slot; MAX_CONTACTS],
}

impl Pair {
    pub fn new(a: BodyIndex, b: BodyIndex) -> Self {
        Self { a, b, expiry: -1.0, ..Self::default() }
    }

    #[inline]
    pub fn slots(&self) -> &[Slot] {
        &self.slots[..self.count.into()]
    }

    /// Has the contacts chosen afresh before the next solve.
    pub fn expire(&mut self) {
        self.expiry = -1.0;
    }

    /// Chooses contacts for bodies that move `travel_limit` px a substep between them.
    pub(super) fn renew(&mut self, travel_limit: f32, context: &mut PairContext) {
        let (a, touch_gap) = (&context.bodies[self.a.world_index()], context.settings.touch_gap);
        let wanted = travel_limit
            + RESTING_SLACK
            + clamp(SUBSTEPS_AHEAD * (travel_limit - RESTING_TRAVEL), 0.0, FARTHEST_AHEAD);
        let (bounds_gap, odometers) = match self.b.body_or_side() {
            Other::Side(side) => (context.container.gap(side, a.bounds()), a.odometer),
            Other::Body(b) => (
                a.bounds().gap_to(context.bodies[b].bounds()),
                a.odometer + context.bodies[b].odometer,
            ),
        };
        let slack = if bounds_gap - touch_gap >= wanted {
            self.retain(context.bundles, |_| false);
            bounds_gap - touch_gap
        } else {
            self.tangle.moved = true;
            match self.b.body_or_side() {
                Other::Body(b) if self.tangle.is_parting() => {
                    return self.push_centres_apart(a, &context.bodies[b], context.bundles);
                }
                Other::Body(b) => {
                    context.narrow_phase.of_bodies(a, &context.bodies[b], wanted, touch_gap)
                }
                Other::Side(side) => {
                    context.narrow_phase.of_side(a, side, context.container, touch_gap)
                }
            }
            self.choose(wanted, context)
        };
        self.expiry = odometers + f64::from(slack);
        self.generous = self.count > 0 && travel_limit > RESTING_TRAVEL;
    }

    /// Takes contacts from the narrow phase until the rest have `wanted` slack, and gives that slack.
    fn choose(&mut self, wanted: f32, context: &mut PairContext) -> f32 {
        let (mut chosen, mut count) = ([WHOLE_BODIES; MAX_CONTACTS], 0);
        // Dropping a contact that carries weight would jolt the pile.
        for (&parts, &slot) in self.parts.iter().zip(self.slots()) {
            let keep =
                parts != WHOLE_BODIES && (context.keep_idle || context.bundles.is_loaded(slot));
            if keep && count < MAX_KEPT && context.narrow_phase.take(parts) {
                (chosen[count], count) = (parts, count + 1);
            }
        }
        let slack = loop {
            match context.narrow_phase.tightest() {
                (slack, Some(parts)) if slack < wanted && count < MAX_CONTACTS => {
                    context.narrow_phase.take(parts);
                    (chosen[count], count) = (parts, count + 1);
                }
                (slack, _) => break slack,
            }
        };
        let chosen = &chosen[..count];
        self.retain(context.bundles, |parts| chosen.contains(&parts));
        let kept = usize::from(self.count);
        for &parts in chosen {
            if !self.parts[..kept].contains(&parts) {
                self.add(parts, &self.contact(parts, context), context.bundles);
            }
        }
        slack
    }

    fn contact(&self, parts: Parts, context: &PairContext) -> Contact {
        let part = |index: BodyIndex, part: u8| {
            context.bodies[index.world_index()].shape.part(part.into())
        };
        let (circle_b, friction) = match self.b.body_or_side() {
            Other::Body(_) => (part(self.b, parts[1]), context.settings.friction),
            Other::Side(side) => (
                Circle { centre: side.normal(), radius: context.container.offset(side) },
                if side == Side::Floor {
                    context.settings.friction
                } else {
                    context.settings.wall_friction
                },
            ),
        };
        let circle_a = part(self.a, parts[0]);
        Contact { a: self.a, b: self.b, circle_a, circle_b, friction, ..Contact::default() }
    }

    /// Stands two slippery discs in for the bodies, as far apart as their nearest rims are. It lasts
    /// for one substep.
    fn push_centres_apart(&mut self, a: &Body, b: &Body, bundles: &mut Bundles) {
        let is_new = self.count != 1 || self.parts[0] != WHOLE_BODIES;
        let earlier = if is_new { Contact::default() } else { bundles.get(self.slots[0]) };
        let half = ((b.pose.centre - a.pose.centre).length() - a.gap_to(b)) / 2.0;
        let disc = |body: &Body| Circle::new(0.0, 0.0, half / body.pose.scale);
        let contact =
            Contact { a: self.a, b: self.b, circle_a: disc(a), circle_b: disc(b), ..earlier };
        self.retain(bundles, |_| false);
        self.add(WHOLE_BODIES, &contact, bundles);
        self.expire();
    }

    fn add(&mut self, parts: Parts, contact: &Contact, bundles: &mut Bundles) {
        if let Some(slot) = bundles.insert(contact) {
            self.keep(parts, slot);
        }
    }

    fn keep(&mut self, parts: Parts, slot: Slot) {
        let at = usize::from(self.count);
        (self.parts[at], self.slots[at], self.count) = (parts, slot, self.count + 1);
    }

    #[inline]
    pub(super) fn retain(&mut self, bundles: &mut Bundles, wanted: impl Fn(Parts) -> bool) {
        for at in 0..usize::from(std::mem::take(&mut self.count)) {
            if wanted(self.parts[at]) {
                self.keep(self.parts[at], self.slots[at]);
            } else {
                bundles.remove(self.slots[at]);
            }
        }
    }

    /// Follows its contacts to where they have been moved.
    pub(super) fn follow(&mut self, slots: &mut impl Iterator<Item = Option<Slot>>) {
        for at in 0..usize::from(std::mem::take(&mut self.count)) {
            if let Some(slot) = slots.next().flatten() {
                self.keep(self.parts[at], slot);
            }
        }
    }
}
