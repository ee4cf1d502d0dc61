//! Four contacts, made linear for the length of a substep.

use super::moves::{Move, Moves};
use crate::circles::Circles;
use crate::contacts::{BodyIndex, Bundle};
use crate::lanes::{LANES, Lanes, Vectors, ZERO, max, min, splat, within};

/// What the contacts need to know of a body at the start of a substep.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SolverBody {
    /// The centre of mass, and the x axis at the body's scale.
    pub pose: Lanes,
    /// Inverse mass, inverse inertia and scale.
    pub mass_and_scale: Lanes,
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
    fn new(solver_bodies: &[SolverBody], indices: [BodyIndex; LANES], local: Circles) -> Self {
        let [a, b, c, d] = indices;
        let (a, b) = (&solver_bodies[a.solver_index()], &solver_bodies[b.solver_index()]);
        let (c, d) = (&solver_bodies[c.solver_index()], &solver_bodies[d.solver_index()]);
        let [x, y, cosine, sine] = Lanes::transpose([a.pose, b.pose, c.pose, d.pose]);
        let [inverse_mass, inverse_inertia, scale, _] = Lanes::transpose([
            a.mass_and_scale,
            b.mass_and_scale,
            c.mass_and_scale,
            d.mass_and_scale,
        ]);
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

/// How an impulse at the contact moves one of its bodies.
#[derive(Clone, Copy, Debug)]
struct Jacobian {
    indices: [BodyIndex; LANES],
    inverse_mass: Lanes,
    inverse_inertia: Lanes,
    /// The levers of the normal and of the tangent about the centre of mass.
    normal_lever: Lanes,
    tangent_lever: Lanes,
}

impl Jacobian {
    /// `rim` is how far along the normal the contact point is from the circle's centre.
    #[inline(always)]
    fn new(indices: [BodyIndex; LANES], end: &End, normal: Vectors, rim: Lanes) -> Self {
        Self {
            indices,
            inverse_mass: end.inverse_mass,
            inverse_inertia: end.inverse_inertia,
            normal_lever: end.circle.centre.cross(normal),
            tangent_lever: end.circle.centre.dot(normal) + rim,
        }
    }

    /// The move that the two impulses cause. `impulse` is their sum as a vector.
    #[inline(always)]
    fn response(&self, impulse: Vectors, normal_impulse: Lanes, friction_impulse: Lanes) -> Moves {
        let torque = self.normal_lever * normal_impulse + self.tangent_lever * friction_impulse;
        Moves { shift: impulse * self.inverse_mass, turn: torque * self.inverse_inertia }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Rows {
    a: Jacobian,
    b: Jacobian,
    /// From the first body towards the second.
    pub normal: Vectors,
    /// The effective masses: the impulse that changes the travel by 1 px along the normal, and along
    /// the tangent.
    normal_mass: Lanes,
    tangent_mass: Lanes,
    /// How far a unit of normal impulse makes the bodies travel along the normal, and along the tangent.
    inverse_normal_mass: Lanes,
    coupling: Lanes,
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
    pub normal_impulse: Lanes,
    pub friction_impulse: Lanes,
    /// The normal impulse that `project_frictionless` has applied so far.
    pub extra_impulse: Lanes,
}

impl Rows {
    #[inline(always)]
    pub fn new(bundle: &Bundle, solver_bodies: &[SolverBody]) -> Self {
        let end_a = End::new(solver_bodies, bundle.a, bundle.circle_a);
        let end_b = End::new(solver_bodies, bundle.b, bundle.circle_b);
        let (normal, gap) = face(bundle, &end_a, &end_b);
        let (radius_a, radius_b) = (end_a.circle.radius, end_b.circle.radius);
        let a = Jacobian::new(bundle.a, &end_a, normal, radius_a);
        let b = Jacobian::new(bundle.b, &end_b, normal, -radius_b);
        // An impulse `c` shifts each body by `c / m` and turns it by `c * lever / I`, which moves
        // its contact point by `c * (1/m + lever²/I)`.
        let (turn_a, turn_b) =
            (a.inverse_inertia * a.normal_lever, b.inverse_inertia * b.normal_lever);
        let shift = a.inverse_mass + b.inverse_mass;
        let inverse_normal_mass = shift + turn_a * a.normal_lever + turn_b * b.normal_lever;
        let inverse_tangent_mass = shift
            + a.inverse_inertia * a.tangent_lever * a.tangent_lever
            + b.inverse_inertia * b.tangent_lever * b.tangent_lever;
        // Nothing corrects two things that both cannot move.
        let per_product =
            shift.simd_gt(ZERO) & (splat(1.0) / (inverse_normal_mass * inverse_tangent_mass));
        let mut rows = Self {
            a,
            b,
            normal,
            normal_mass: inverse_tangent_mass * per_product,
            tangent_mass: inverse_normal_mass * per_product,
            inverse_normal_mass,
            coupling: turn_a * a.tangent_lever + turn_b * b.tangent_lever,
            friction: bundle.friction,
            radius: min(radius_a, bundle.is_side.select(radius_a, radius_b)),
            gap,
            gap_after: gap,
            approach: ZERO,
            // A gap may close. An overlap may not deepen, but is left for `separate` to clear.
            least: -max(gap, ZERO),
            normal_impulse: bundle.normal_impulse,
            friction_impulse: bundle.friction_impulse,
            extra_impulse: ZERO,
        };
        rows.approach = -rows.travel(&end_a.free, &end_b.free);
        rows
    }

    /// Applies the impulses carried over from the last substep. Each body's spare lane adds up its
    /// normal impulses times their radii, which limits its rolling resistance.
    #[inline(always)]
    pub fn warm_start(&self, moves: &mut [Move]) {
        let (impulse, bearing) = (
            self.impulse_vector(self.normal_impulse, self.friction_impulse),
            self.normal_impulse * self.radius,
        );
        let back = Vectors { x: -impulse.x, y: -impulse.y };
        self.a.response(back, -self.normal_impulse, -self.friction_impulse).add_to(
            moves,
            self.a.indices,
            bearing,
        );
        self.b.response(impulse, self.normal_impulse, self.friction_impulse).add_to(
            moves,
            self.b.indices,
            bearing,
        );
    }

    /// Corrects the moves so that they respect these contacts, ignoring all others. Gives how far
    /// that changed their travel along the normal, in px.
    #[inline(always)]
    pub fn project(&mut self, moves: &mut [Move]) -> Lanes {
        let (a, b) = (Moves::load(moves, self.a.indices), Moves::load(moves, self.b.indices));
        let normal_impulse = self.needed_impulse(self.normal_impulse, &a, &b);
        let normal_change = normal_impulse - self.normal_impulse;
        // Coulomb friction cancels all sliding, up to `friction` times the normal impulse.
        let sliding = self.normal.cross(b.shift - a.shift)
            + (b.turn * self.b.tangent_lever - a.turn * self.a.tangent_lever);
        let wanted = self.friction_impulse
            - sliding * self.tangent_mass
            - self.coupling * self.tangent_mass * normal_change;
        let friction_impulse = within(wanted, self.friction * normal_impulse);
        let friction_change = friction_impulse - self.friction_impulse;
        (self.normal_impulse, self.friction_impulse) = (normal_impulse, friction_impulse);
        let impulse = self.impulse_vector(normal_change, friction_change);
        let responses =
            [&self.a, &self.b].map(|end| end.response(impulse, normal_change, friction_change));
        self.apply(moves, a, b, responses);
        (normal_change * self.inverse_normal_mass).abs()
    }

    /// Corrects the moves along the normal alone, on top of the impulses from `project`.
    #[inline(always)]
    pub fn project_frictionless(&mut self, moves: &mut [Move]) -> Lanes {
        let (a, b) = (Moves::load(moves, self.a.indices), Moves::load(moves, self.b.indices));
        let normal_impulse = self.needed_impulse(self.extra_impulse, &a, &b);
        let more = normal_impulse - std::mem::replace(&mut self.extra_impulse, normal_impulse);
        let response = |end: &Jacobian| Moves {
            shift: self.normal * (more * end.inverse_mass),
            turn: more * (end.normal_lever * end.inverse_inertia),
        };
        self.apply(moves, a, b, [response(&self.a), response(&self.b)]);
        (more * self.inverse_normal_mass).abs()
    }

    /// Works out `gap_after`.
    #[inline(always)]
    pub fn measure_again(&mut self, moves: &[Move]) {
        let (a, b) = (Moves::load(moves, self.a.indices), Moves::load(moves, self.b.indices));
        self.gap_after = self.gap + self.travel(&a, &b);
    }

    /// The normal impulse that makes the bodies travel at least `least`, of which they have had
    /// `so_far`. It may be taken back, but never past zero, because a contact cannot pull.
    #[inline(always)]
    fn needed_impulse(&self, so_far: Lanes, a: &Moves, b: &Moves) -> Lanes {
        max(so_far + (self.least - self.travel(a, b)) * self.normal_mass, ZERO)
    }

    /// How far the second body's contact point moves along the normal, relative to the first's.
    #[inline(always)]
    fn travel(&self, a: &Moves, b: &Moves) -> Lanes {
        (b.shift - a.shift).dot(self.normal)
            + (b.turn * self.b.normal_lever - a.turn * self.a.normal_lever)
    }

    #[inline(always)]
    fn impulse_vector(&self, normal_impulse: Lanes, friction_impulse: Lanes) -> Vectors {
        Vectors { x: normal_impulse, y: friction_impulse }.turned_to(self.normal)
    }

    #[inline(always)]
    fn apply(&self, moves: &mut [Move], a: Moves, b: Moves, [on_a, on_b]: [Moves; 2]) {
        Moves { shift: a.shift - on_a.shift, turn: a.turn - on_a.turn }
            .store(moves, self.a.indices);
        Moves { shift: b.shift + on_b.shift, turn: b.turn + on_b.turn }
            .store(moves, self.b.indices);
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
    // A side's static body stands at the origin with no size, so `between` is from the circle to there.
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
