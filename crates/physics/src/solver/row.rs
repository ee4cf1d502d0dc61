//! One contact, made linear for the length of a substep.

use crate::body::Body;
use crate::contact::{Contact, Load, Other};
use crate::container::{Container, Side};
use crate::math::{Vec2, clamp, max, min};
use crate::settings::Settings;

/// A body's move in this substep, and how readily corrections change it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mover {
    pub shift: Vec2,
    pub turn: f32,
    pub inverse_mass: f32,
    pub inverse_inertia: f32,
}

/// A direction at a contact point, with the lever that it has on each of the two bodies.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Axis {
    pub direction: Vec2,
    lever_a: f32,
    lever_b: f32,
}

impl Axis {
    #[inline]
    fn new(direction: Vec2, arm_a: Vec2, arm_b: Vec2) -> Self {
        Self { direction, lever_a: arm_a.cross(direction), lever_b: arm_b.cross(direction) }
    }

    /// How far `b`'s contact point moves along the axis, relative to `a`'s.
    #[inline]
    pub fn travel(&self, a: &Mover, b: &Mover) -> f32 {
        (b.shift - a.shift).dot(self.direction) + b.turn * self.lever_b - a.turn * self.lever_a
    }

    /// The correction that changes `travel` by one px. A correction `c` shifts each body by `c / m`
    /// and turns it by `c * lever / I`, which moves its contact point by `c * (1/m + lever²/I)`.
    #[inline]
    pub fn mass(&self, a: &Mover, b: &Mover) -> f32 {
        reciprocal(
            a.inverse_mass
                + b.inverse_mass
                + a.inverse_inertia * self.lever_a * self.lever_a
                + b.inverse_inertia * self.lever_b * self.lever_b,
        )
    }

    #[inline]
    pub fn correct(&self, amount: f32, a: &mut Mover, b: &mut Mover) {
        a.shift -= self.direction * (amount * a.inverse_mass);
        a.turn -= self.lever_a * amount * a.inverse_inertia;
        b.shift += self.direction * (amount * b.inverse_mass);
        b.turn += self.lever_b * amount * b.inverse_inertia;
    }

    /// Pushes the bodies apart until they travel at least `least`. `total` is the push so far: it
    /// may be taken back, but never past zero, because a contact cannot pull.
    #[inline]
    pub fn push_apart(&self, least: f32, mass: f32, total: &mut f32, a: &mut Mover, b: &mut Mover) {
        let wanted = max(*total + (least - self.travel(a, b)) * mass, 0.0);
        self.correct(wanted - *total, a, b);
        *total = wanted;
    }
}

/// Zero for zero: nothing corrects two things that both cannot move.
#[inline]
fn reciprocal(value: f32) -> f32 {
    if value > 0.0 { 1.0 / value } else { 0.0 }
}

/// Where two circles, or a circle and a side, face each other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Facing {
    /// From the first towards the second.
    pub normal: Vec2,
    pub gap: f32,
    /// From each centre of mass to that body's rim.
    pub arm_a: Vec2,
    pub arm_b: Vec2,
    /// The smaller circle's radius.
    pub radius: f32,
}

impl Facing {
    pub fn side(body: &Body, part: u8, container: &Container, side: Side) -> Self {
        let circle = body.circle(part.into());
        let normal = side.normal();
        Self {
            normal,
            gap: container.gap(side, circle),
            arm_a: circle.centre - body.pose.centre + normal * circle.radius,
            arm_b: Vec2::ZERO,
            radius: circle.radius,
        }
    }

    /// `closing` is how far `b` is about to move relative to `a`.
    pub fn bodies(a: &Body, part_a: u8, b: &Body, part_b: u8, closing: Vec2) -> Self {
        let (circle_a, circle_b) = (a.circle(part_a.into()), b.circle(part_b.into()));
        let between = circle_b.centre - circle_a.centre;
        let radii = circle_a.radius + circle_b.radius;
        let normal = (between + closing * moment_of_contact(between, closing, radii)).direction();
        Self {
            normal,
            gap: between.dot(normal) - radii,
            arm_a: circle_a.centre - a.pose.centre + normal * circle_a.radius,
            arm_b: circle_b.centre - b.pose.centre - normal * circle_b.radius,
            radius: min(circle_a.radius, circle_b.radius),
        }
    }
}

/// The share of `closing` after which two circles meet, or else pass closest. Facing them as they
/// are at that moment keeps a fast body from bouncing off one that it would only have passed.
#[inline]
fn moment_of_contact(between: Vec2, closing: Vec2, radii: f32) -> f32 {
    // |between + t * closing| = radii is the quadratic a t² - 2 b t + c = 0. With no real root,
    // t = b / a is the closest approach.
    let (a, b, c) =
        (closing.dot(closing), -between.dot(closing), between.dot(between) - radii * radii);
    if a < 1.0 || b <= 0.0 || c <= 0.0 {
        return 0.0;
    }
    min((b - max(b * b - a * c, 0.0).sqrt()) / a, 1.0)
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Row {
    /// Indices of the two movers.
    pub a: usize,
    pub b: usize,
    pub normal: Axis,
    tangent: Axis,
    pub normal_mass: f32,
    tangent_mass: f32,
    roll_mass: f32,
    friction: f32,
    /// The rolling correction allowed per unit of push.
    roll_lever: f32,
    /// The gap before the substep's move.
    pub gap: f32,
    /// The least that the bodies may travel along the normal.
    least_travel: f32,
    /// How fast the predicted moves close the gap, in px/s.
    pub approach: f32,
    pub load: Load,
}

impl Row {
    pub fn new(contact: &Contact, facing: Facing, movers: &[Mover], settings: &Settings) -> Self {
        let (b, friction) = match contact.key.other {
            Other::Body(other) => (other, settings.friction),
            Other::Side(Side::Floor) => (movers.len() - 1, settings.friction),
            Other::Side(_) => (movers.len() - 1, settings.wall_friction),
        };
        let (mover_a, mover_b) = (&movers[contact.key.body], &movers[b]);
        let normal = Axis::new(facing.normal, facing.arm_a, facing.arm_b);
        let tangent = Axis::new(facing.normal.perpendicular(), facing.arm_a, facing.arm_b);
        Self {
            a: contact.key.body,
            b,
            normal,
            tangent,
            normal_mass: normal.mass(mover_a, mover_b),
            tangent_mass: tangent.mass(mover_a, mover_b),
            roll_mass: reciprocal(mover_a.inverse_inertia + mover_b.inverse_inertia),
            friction,
            roll_lever: settings.rolling_resistance * facing.radius,
            gap: facing.gap,
            // A gap may close. An overlap may not deepen, but is left for `separate` to clear.
            least_travel: -max(facing.gap, 0.0),
            approach: -normal.travel(mover_a, mover_b) / settings.substep_time(),
            load: contact.load,
        }
    }

    /// Runs `change` on this row's two movers.
    #[inline]
    pub fn with_movers(
        &mut self,
        movers: &mut [Mover],
        change: impl FnOnce(&mut Self, &mut Mover, &mut Mover),
    ) {
        let (mut a, mut b) = (movers[self.a], movers[self.b]);
        change(self, &mut a, &mut b);
        (movers[self.a], movers[self.b]) = (a, b);
    }

    /// The gap once the movers have moved.
    #[inline]
    pub fn gap_after(&self, movers: &[Mover]) -> f32 {
        self.gap + self.normal.travel(&movers[self.a], &movers[self.b])
    }

    /// Applies the load carried over from the last substep.
    #[inline]
    pub fn warm_start(&mut self, a: &mut Mover, b: &mut Mover) {
        self.normal.correct(self.load.push, a, b);
        self.tangent.correct(self.load.grip, a, b);
        twist(self.load.roll, a, b);
    }

    /// Corrects the two moves so that they respect this contact, ignoring all others. True if that
    /// changed their travel by no more than `tolerance` px.
    #[inline]
    pub fn project(&mut self, tolerance: f32, a: &mut Mover, b: &mut Mover) -> bool {
        let earlier = self.load.push;
        self.normal.push_apart(self.least_travel, self.normal_mass, &mut self.load.push, a, b);
        if earlier > 0.0 || self.load.push > 0.0 {
            self.resist_sliding(a, b);
            self.resist_rolling(a, b);
        }
        (self.load.push - earlier).abs() <= tolerance * self.normal_mass
    }

    /// Coulomb friction: cancels all sliding until that takes more than `friction` times the push.
    #[inline]
    fn resist_sliding(&mut self, a: &mut Mover, b: &mut Mover) {
        let limit = self.friction * self.load.push;
        let wanted =
            clamp(self.load.grip - self.tangent.travel(a, b) * self.tangent_mass, -limit, limit);
        self.tangent.correct(wanted - self.load.grip, a, b);
        self.load.grip = wanted;
    }

    /// The same law for turning against each other. Without it circles roll for ever.
    #[inline]
    fn resist_rolling(&mut self, a: &mut Mover, b: &mut Mover) {
        let limit = self.roll_lever * self.load.push;
        let wanted = clamp(self.load.roll - (b.turn - a.turn) * self.roll_mass, -limit, limit);
        twist(wanted - self.load.roll, a, b);
        self.load.roll = wanted;
    }
}

#[inline]
fn twist(amount: f32, a: &mut Mover, b: &mut Mover) {
    a.turn -= amount * a.inverse_inertia;
    b.turn += amount * b.inverse_inertia;
}
