//! Four contacts, made linear for the length of a substep.

use super::moves::{Move, Moves};
use crate::circles::Circles;
use crate::contacts::{Bundle, Seat};
use crate::lanes::{LANES, Lanes, Vectors, ZERO, max, min, splat, within};

/// What the contacts need to know of a body at the start of a substep.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stance {
    /// The centre of mass, and the x axis at the body's scale.
    pub pose: Lanes,
    /// Inverse mass, inverse inertia and scale.
    pub build: Lanes,
    /// The move that it would make if it touched nothing.
    pub free: Move,
}

/// One end of four contacts.
struct End {
    centre: Vectors,
    /// From the centre of mass.
    circle: Circles,
    inverse_mass: Lanes,
    inverse_inertia: Lanes,
    free: Moves,
}

impl End {
    #[inline(always)]
    fn new(stances: &[Stance], seats: [Seat; LANES], local: Circles) -> Self {
        let [a, b, c, d] = seats;
        let (a, b) = (&stances[a.index()], &stances[b.index()]);
        let (c, d) = (&stances[c.index()], &stances[d.index()]);
        let [x, y, cosine, sine] = Lanes::transpose([a.pose, b.pose, c.pose, d.pose]);
        let [inverse_mass, inverse_inertia, scale, _] =
            Lanes::transpose([a.build, b.build, c.build, d.build]);
        let centre = local.centre.turned_to(Vectors { x: cosine, y: sine });
        Self {
            centre: Vectors { x, y },
            circle: Circles { centre, radius: local.radius * scale },
            inverse_mass,
            inverse_inertia,
            free: Moves::from_rows([a.free, b.free, c.free, d.free]),
        }
    }
}

/// How readily a correction at the contact moves one of its bodies.
#[derive(Clone, Copy, Debug)]
struct Handle {
    seats: [Seat; LANES],
    inverse_mass: Lanes,
    inverse_inertia: Lanes,
    /// The levers of the normal and of the tangent about the centre of mass.
    push_lever: Lanes,
    grip_lever: Lanes,
}

impl Handle {
    /// `rim` is how far along the normal the contact point is from the circle's centre.
    #[inline(always)]
    fn new(seats: [Seat; LANES], end: &End, normal: Vectors, rim: Lanes) -> Self {
        Self {
            seats,
            inverse_mass: end.inverse_mass,
            inverse_inertia: end.inverse_inertia,
            push_lever: end.circle.centre.cross(normal),
            grip_lever: end.circle.centre.dot(normal) + rim,
        }
    }

    /// The move made by a correction of `push` and `grip`, which together are `force`.
    #[inline(always)]
    fn response(&self, force: Vectors, push: Lanes, grip: Lanes) -> Moves {
        let torque = self.push_lever * push + self.grip_lever * grip;
        Moves { shift: force * self.inverse_mass, turn: torque * self.inverse_inertia }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Rows {
    a: Handle,
    b: Handle,
    /// From the first body towards the second.
    pub normal: Vectors,
    /// The correction that changes the travel along the normal, or the tangent, by one px.
    push_mass: Lanes,
    grip_mass: Lanes,
    /// How far a unit of push makes the bodies travel along the normal, and along the tangent.
    give: Lanes,
    slip: Lanes,
    friction: Lanes,
    /// The smaller circle's radius.
    radius: Lanes,
    /// The gap before the substep's move, and after `project`'s.
    pub gap: Lanes,
    pub gap_after: Lanes,
    /// How far the predicted moves would close the gap.
    pub approach: Lanes,
    /// The least that the bodies may travel along the normal.
    pub least: Lanes,
    pub push: Lanes,
    pub grip: Lanes,
    /// What `push_apart` has pushed so far.
    pub extra_push: Lanes,
}

impl Rows {
    #[inline(always)]
    pub fn new(bundle: &Bundle, stances: &[Stance]) -> Self {
        let end_a = End::new(stances, bundle.a, bundle.circle_a);
        let end_b = End::new(stances, bundle.b, bundle.circle_b);
        let (normal, gap) = face(bundle, &end_a, &end_b);
        let (radius_a, radius_b) = (end_a.circle.radius, end_b.circle.radius);
        let a = Handle::new(bundle.a, &end_a, normal, radius_a);
        let b = Handle::new(bundle.b, &end_b, normal, -radius_b);
        // A correction `c` shifts each body by `c / m` and turns it by `c * lever / I`, which moves
        // its contact point by `c * (1/m + lever²/I)`.
        let (turn_a, turn_b) = (a.inverse_inertia * a.push_lever, b.inverse_inertia * b.push_lever);
        let shift = a.inverse_mass + b.inverse_mass;
        let give = shift + turn_a * a.push_lever + turn_b * b.push_lever;
        let grip_give = shift
            + a.inverse_inertia * a.grip_lever * a.grip_lever
            + b.inverse_inertia * b.grip_lever * b.grip_lever;
        // Nothing corrects two things that both cannot move.
        let per_product = shift.simd_gt(ZERO) & (splat(1.0) / (give * grip_give));
        let mut rows = Self {
            a,
            b,
            normal,
            push_mass: grip_give * per_product,
            grip_mass: give * per_product,
            give,
            slip: turn_a * a.grip_lever + turn_b * b.grip_lever,
            friction: bundle.friction,
            radius: min(radius_a, bundle.is_side.select(radius_a, radius_b)),
            gap,
            gap_after: gap,
            approach: ZERO,
            // A gap may close. An overlap may not deepen, but is left for `separate` to clear.
            least: -max(gap, ZERO),
            push: bundle.push,
            grip: bundle.grip,
            extra_push: ZERO,
        };
        rows.approach = -rows.travel(&end_a.free, &end_b.free);
        rows
    }

    /// Applies the load carried over from the last substep. Each body's spare lane adds up its
    /// pushes times their radii, which limits its rolling resistance.
    #[inline(always)]
    pub fn warm_start(&self, moves: &mut [Move]) {
        let (force, bearing) = (self.force(self.push, self.grip), self.push * self.radius);
        let back = Vectors { x: -force.x, y: -force.y };
        self.a.response(back, -self.push, -self.grip).add_to(moves, self.a.seats, bearing);
        self.b.response(force, self.push, self.grip).add_to(moves, self.b.seats, bearing);
    }

    /// Corrects the moves so that they respect these contacts, ignoring all others. Gives how far
    /// that changed their travel along the normal, in px.
    #[inline(always)]
    pub fn project(&mut self, moves: &mut [Move]) -> Lanes {
        let (a, b) = (Moves::load(moves, self.a.seats), Moves::load(moves, self.b.seats));
        let push = self.pushed(self.push, &a, &b);
        let more_push = push - self.push;
        // Coulomb friction cancels all sliding until that takes more than `friction` times the push.
        let sliding = self.normal.cross(b.shift - a.shift)
            + (b.turn * self.b.grip_lever - a.turn * self.a.grip_lever);
        let wanted = self.grip - sliding * self.grip_mass - self.slip * self.grip_mass * more_push;
        let grip = within(wanted, self.friction * push);
        let more_grip = grip - self.grip;
        (self.push, self.grip) = (push, grip);
        let force = self.force(more_push, more_grip);
        let responses = [&self.a, &self.b].map(|end| end.response(force, more_push, more_grip));
        self.apply(moves, a, b, responses);
        (more_push * self.give).abs()
    }

    /// The same with no friction, on top of the load.
    #[inline(always)]
    pub fn push_apart(&mut self, moves: &mut [Move]) -> Lanes {
        let (a, b) = (Moves::load(moves, self.a.seats), Moves::load(moves, self.b.seats));
        let push = self.pushed(self.extra_push, &a, &b);
        let more = push - std::mem::replace(&mut self.extra_push, push);
        let response = |end: &Handle| Moves {
            shift: self.normal * (more * end.inverse_mass),
            turn: more * (end.push_lever * end.inverse_inertia),
        };
        self.apply(moves, a, b, [response(&self.a), response(&self.b)]);
        (more * self.give).abs()
    }

    /// Works out `gap_after`.
    #[inline(always)]
    pub fn measure_again(&mut self, moves: &[Move]) {
        let (a, b) = (Moves::load(moves, self.a.seats), Moves::load(moves, self.b.seats));
        self.gap_after = self.gap + self.travel(&a, &b);
    }

    /// The push that makes the bodies travel at least `least`, given that they have had `so_far`.
    /// It may be taken back, but never past zero, because a contact cannot pull.
    #[inline(always)]
    fn pushed(&self, so_far: Lanes, a: &Moves, b: &Moves) -> Lanes {
        max(so_far + (self.least - self.travel(a, b)) * self.push_mass, ZERO)
    }

    /// How far the second body's contact point moves along the normal, relative to the first's.
    #[inline(always)]
    fn travel(&self, a: &Moves, b: &Moves) -> Lanes {
        (b.shift - a.shift).dot(self.normal)
            + (b.turn * self.b.push_lever - a.turn * self.a.push_lever)
    }

    #[inline(always)]
    fn force(&self, push: Lanes, grip: Lanes) -> Vectors {
        Vectors { x: push, y: grip }.turned_to(self.normal)
    }

    #[inline(always)]
    fn apply(&self, moves: &mut [Move], a: Moves, b: Moves, [on_a, on_b]: [Moves; 2]) {
        Moves { shift: a.shift - on_a.shift, turn: a.turn - on_a.turn }.store(moves, self.a.seats);
        Moves { shift: b.shift + on_b.shift, turn: b.turn + on_b.turn }.store(moves, self.b.seats);
    }
}

/// The normal and the gap of each contact.
#[inline(always)]
fn face(bundle: &Bundle, a: &End, b: &End) -> (Vectors, Lanes) {
    let between = (b.centre - a.centre) + (b.circle.centre - a.circle.centre);
    let (radii, closing) = (a.circle.radius + b.circle.radius, b.free.shift - a.free.shift);
    let fast = closing.dot(closing).simd_ge(splat(1.0)) & !bundle.is_side;
    let towards = if fast.any() {
        between + closing * (fast & moment_of_contact(between, closing, radii))
    } else {
        between
    };
    let normal = towards.direction(towards.length());
    let normal = Vectors::select(bundle.is_side, bundle.circle_b.centre, normal);
    // A side's seat stands at the origin with no size, so `between` is from the circle to there.
    (normal, between.dot(normal) - radii + (bundle.is_side & bundle.circle_b.radius))
}

/// The share of `closing` after which two circles meet, or else pass closest. Facing them as they
/// are at that moment keeps a fast body from bouncing off one that it would only have passed.
#[inline]
fn moment_of_contact(between: Vectors, closing: Vectors, radii: Lanes) -> Lanes {
    // |between + t * closing| = radii is the quadratic a t² - 2 b t + c = 0. With no real root,
    // t = b / a is the closest approach.
    let (a, b, c) =
        (closing.dot(closing), -between.dot(closing), between.dot(between) - radii * radii);
    let moment = min((b - max(b * b - a * c, ZERO).sqrt()) / a, splat(1.0));
    b.simd_gt(ZERO) & c.simd_gt(ZERO) & moment
}
