//! The bodies in their box, and the order in which a step treats them.

use crate::body::Body;
use crate::circles::Circle;
use crate::contacts::Contacts;
use crate::container::{Container, Side};
use crate::math::{Vec2, clamp, min};
use crate::reports::{Impact, Touch};
use crate::settings::Settings;
use crate::shape::Shape;
use crate::sleep::Stillness;
use crate::solver::Solver;
use crate::tangles::{RESTING_OVERLAP, Tangles};

/// A body added in a tight spot starts at no less than this share of its size.
const SMALLEST_SCALE: f32 = 0.25;
/// How often one substep may be solved again after it woke a pile or threw a body at something.
const RETRIES: u32 = 3;

/// A box of bodies under gravity. Bodies are numbered like the items of a `Vec`.
#[derive(Clone, Debug)]
pub struct World {
    settings: Settings,
    container: Container,
    bodies: Vec<Body>,
    contacts: Contacts,
    solver: Solver,
    tangles: Tangles,
    stillness: Stillness,
    touches: Vec<Touch>,
    impacts: Vec<Impact>,
}

impl World {
    /// An empty box.
    pub fn new(settings: Settings, container: Container) -> Self {
        Self {
            settings,
            container,
            bodies: Vec::new(),
            contacts: Contacts::default(),
            solver: Solver::default(),
            tangles: Tangles::default(),
            stillness: Stillness::default(),
            touches: Vec::new(),
            impacts: Vec::new(),
        }
    }

    /// Every body, oldest first.
    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    /// What came to touch during the last step, earliest first, even if it has bounced away since.
    /// Two bodies may appear again when other circles of theirs meet.
    pub fn touches(&self) -> &[Touch] {
        &self.touches
    }

    /// What collided during the last step, earliest first.
    pub fn impacts(&self) -> &[Impact] {
        &self.impacts
    }

    /// The effort that all steps so far have taken. A unit is one pass over four contacts or four pairs
    /// of circles. It grows roughly as the time does, but is the same on every machine.
    pub fn work(&self) -> u64 {
        self.solver.work + self.contacts.work()
    }

    /// Adds an upright body and returns its index. Where it would overlap something it starts
    /// small enough to fit and grows to its size over a few steps, easing its neighbours aside.
    pub fn add(&mut self, shape: &Shape, position: Vec2, velocity: Vec2) -> usize {
        let mut body = Body::new(shape, position, velocity);
        if body.circles().any(|circle| self.room_around(circle) < -RESTING_OVERLAP) {
            let room = self.room_around(Circle { centre: body.pose.centre, radius: 0.0 });
            body.pose.scale = clamp(room / shape.reach, SMALLEST_SCALE, 1.0);
        }
        body.keep_inside(&self.container);
        self.bodies.push(body);
        self.contacts.add_body();
        self.stillness.disturb();
        self.bodies.len() - 1
    }

    /// Removes a body; those after it move down one index. The last step's reports are cleared,
    /// since their indices no longer hold.
    ///
    /// # Panics
    /// If there is no such body.
    pub fn remove(&mut self, index: usize) {
        self.bodies.remove(index);
        self.contacts.remove_body(index);
        self.touches.clear();
        self.impacts.clear();
        self.wake();
    }

    /// Adds to a body's velocity.
    ///
    /// # Panics
    /// If there is no such body.
    pub fn kick(&mut self, index: usize, velocity: Vec2) {
        self.bodies[index].velocity += velocity;
        self.wake();
    }

    /// Advances time by one step. Allocates only when there are more bodies or contacts than ever before.
    pub fn step(&mut self) {
        self.touches.clear();
        self.impacts.clear();
        if self.bodies.iter().all(|body| body.asleep) {
            return;
        }
        self.contacts.tidy();
        for _ in 0..self.settings.substeps {
            self.substep();
        }
        let Self { tangles, contacts, bodies, solver, .. } = self;
        if !tangles.review(&mut contacts.pairs, bodies, solver.least_gap, |slot| solver.gap(slot)) {
            self.stillness.disturb();
        }
        if self.settings.sleeping && self.stillness.observe(&self.bodies) {
            self.fall_asleep();
        }
    }

    fn substep(&mut self) {
        for body in &mut self.bodies {
            body.grow(self.settings.substep_time());
        }
        self.plan_moves();
        let Self { solver, bodies, settings, contacts, .. } = self;
        solver.report_touches(contacts.bundles_mut(), settings.touch_gap, &mut self.touches);
        solver.commit_positions(bodies, &self.container);
        solver.bounce(contacts.bundles(), settings, &mut self.impacts);
        solver.commit_velocities(bodies, contacts.bundles_mut(), settings);
    }

    /// Finds a move for every body that respects its contacts. A solve can show that it was set up
    /// wrongly, by hitting a sleeper or by knocking a body towards something unlisted.
    fn plan_moves(&mut self) {
        self.solver.predict(&self.bodies, &self.settings);
        self.cover(false);
        self.solve();
        for _ in 0..RETRIES {
            let woke = self.wake_if_touched();
            let unlisted = self.solver.raise_travel_limits(&self.bodies) && self.cover(true);
            if !woke && !unlisted {
                break;
            }
            self.solve();
        }
    }

    /// Lists the contacts that the bodies need within their travel limits. True if the list changed.
    fn cover(&mut self, keep_idle: bool) -> bool {
        let Self { contacts, bodies, solver, container, settings, .. } = self;
        contacts.cover(bodies, &solver.travel_limits, container, settings, keep_idle)
    }

    fn solve(&mut self) {
        let Self { solver, bodies, settings, .. } = self;
        solver.measure(bodies, self.contacts.bundles(), settings);
        solver.project(settings);
        solver.separate(settings);
    }

    fn wake_if_touched(&mut self) -> bool {
        let Self { solver, bodies, settings, contacts, .. } = self;
        // Bodies sleep all at once, so if any is asleep the oldest is.
        let touched = bodies[0].asleep
            && solver.disturbs_a_sleeper(bodies, contacts.bundles(), settings.touch_gap);
        if touched {
            self.wake();
            self.solver.predict(&self.bodies, &self.settings);
        }
        touched
    }

    /// The distance from a circle's rim to the nearest body or side.
    fn room_around(&self, circle: Circle) -> f32 {
        let to_sides = Side::ALL.into_iter().map(|side| self.container.gap(side, circle));
        let to_bodies =
            self.bodies.iter().flat_map(Body::circles).map(|other| circle.gap_to(other));
        to_sides.chain(to_bodies).fold(f32::INFINITY, min)
    }

    /// The bodies in a box lean on each other as one pile, so they wake and sleep together.
    fn wake(&mut self) {
        for body in &mut self.bodies {
            body.asleep = false;
        }
        self.stillness.disturb();
    }

    fn fall_asleep(&mut self) {
        for body in &mut self.bodies {
            (body.asleep, body.velocity, body.spin) = (true, Vec2::ZERO, 0.0);
        }
    }
}
