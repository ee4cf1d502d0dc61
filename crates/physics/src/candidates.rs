//! Finds the pairs of circles worth solving, and keeps that list for as long as it is complete.
//!
//! Each body is given a leash when the list is made, and a pair is listed if the two leashes could
//! bring it into touch. Nothing unlisted can touch until a body leaves its leash, so a calm pile
//! never searches again.

use crate::body::{Body, Pose};
use crate::contact::{Contact, ContactKey, Other};
use crate::container::{Container, Side};
use crate::neighbours::Neighbours;
use crate::shape::{Circle, MAX_CIRCLES};

/// The leash of a body at rest, in px. Longer means fewer searches and more pairs to solve.
const RESTING_LEASH: f32 = 1.0;
/// A moving body's leash lasts this many substeps at its present pace.
const SUBSTEPS_AHEAD: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
struct Leash {
    anchor: Pose,
    length: f32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Candidates {
    /// Sorted by key.
    pub contacts: Vec<Contact>,
    leashes: Vec<Leash>,
    // The rest is scratch space, kept so that a search allocates nothing.
    neighbours: Neighbours,
    keys: Vec<ContactKey>,
    previous: Vec<Contact>,
}

impl Candidates {
    /// Whether the list stays complete if each body's rim moves on by `travel(index)` px.
    pub fn cover(&self, bodies: &[Body], travel: impl Fn(usize) -> f32) -> bool {
        self.leashes.len() == bodies.len()
            && bodies.iter().zip(&self.leashes).enumerate().all(|(index, (body, leash))| {
                body.travel_since(&leash.anchor) + travel(index) <= leash.length
            })
    }

    /// Lists the pairs afresh for bodies that move `travel(index)` px a substep.
    pub fn search(
        &mut self,
        bodies: &[Body],
        container: &Container,
        touch_gap: f32,
        travel: impl Fn(usize) -> f32,
    ) {
        self.leashes.clear();
        self.leashes.extend(bodies.iter().enumerate().map(|(index, body)| Leash {
            anchor: body.pose,
            length: RESTING_LEASH + SUBSTEPS_AHEAD * travel(index),
        }));
        self.neighbours.find(bodies, |index| self.leashes[index].length + touch_gap);
        // These loops give the keys in order.
        self.keys.clear();
        for (first, body) in bodies.iter().enumerate() {
            self.find_side_pairs(first, body, container, self.leashes[first].length + touch_gap);
            for second in self.neighbours.after(first) {
                let margin = self.leashes[first].length + self.leashes[second].length + touch_gap;
                if body.bounds().is_within(margin, bodies[second].bounds()) {
                    find_circle_pairs(bodies, first, second, margin, &mut self.keys);
                }
            }
        }
        self.carry_contacts_over();
    }

    /// Forgets a body's contacts and renumbers the bodies after it.
    pub fn remove_body(&mut self, removed: usize) {
        let renumber = |index: &mut usize| *index -= usize::from(*index > removed);
        self.contacts.retain_mut(|Contact { key, .. }| {
            let kept = key.body != removed && key.other != Other::Body(removed);
            renumber(&mut key.body);
            if let Other::Body(other) = &mut key.other {
                renumber(other);
            }
            kept
        });
        self.leashes.clear();
    }

    fn find_side_pairs(&mut self, index: usize, body: &Body, container: &Container, margin: f32) {
        for side in Side::ALL {
            if container.gap(side, body.bounds()) > margin {
                continue;
            }
            let near = (0..).zip(body.circles()).filter(|(_, c)| container.gap(side, *c) <= margin);
            let other = Other::Side(side);
            self.keys.extend(near.map(|(part, _)| ContactKey {
                body: index,
                other,
                part,
                other_part: 0,
            }));
        }
    }

    /// Builds the new list from `keys`, keeping what is remembered of pairs that were listed before.
    fn carry_contacts_over(&mut self) {
        std::mem::swap(&mut self.contacts, &mut self.previous);
        self.contacts.clear();
        let mut previous = self.previous.iter().peekable();
        self.contacts.extend(self.keys.iter().map(|&key| {
            while previous.next_if(|old| old.key < key).is_some() {}
            previous.next_if(|old| old.key == key).copied().unwrap_or(Contact::new(key))
        }));
    }
}

fn find_circle_pairs(
    bodies: &[Body],
    first: usize,
    second: usize,
    margin: f32,
    keys: &mut Vec<ContactKey>,
) {
    let mut facing = [(0, Circle::default()); MAX_CIRCLES];
    let mut count = 0;
    for circle in circles_near(&bodies[second], bodies[first].bounds(), margin) {
        facing[count] = circle;
        count += 1;
    }
    for (part, circle) in circles_near(&bodies[first], bodies[second].bounds(), margin) {
        for &(other_part, other_circle) in &facing[..count] {
            if circle.is_within(margin, other_circle) {
                keys.push(ContactKey { body: first, other: Other::Body(second), part, other_part });
            }
        }
    }
}

fn circles_near(body: &Body, target: Circle, margin: f32) -> impl Iterator<Item = (u8, Circle)> {
    (0..).zip(body.circles()).filter(move |(_, circle)| circle.is_within(margin, target))
}
