//! The stages of one substep. `World::substep` calls them in the order in which they stand here.

mod moves;
mod rows;

use crate::body::Body;
use crate::contacts::{BodyIndex, Bundle, Slot};
use crate::container::Container;
use crate::lanes::{self, LANES, Lanes, ZERO, set_bits, splat};
use crate::math::{Vec2, clamp, max};
use crate::reports::{Impact, Touch};
use crate::settings::Settings;
use moves::Move;
use rows::{Rows, SolverBody};

/// Overlap up to this many px is left alone, so that resting contacts are not disturbed.
const SLOP: f32 = 0.15;
/// How fast overlap is cleared, in px/s.
const SEPARATION_SPEED: f32 = 540.0;
/// The most passes over the contacts when bounces and overlaps are shared out among touching bodies.
const SHARING_PASSES: u32 = 8;
/// Sharing out ends with a pass that corrects no contact by more than this many px.
const SHARED: f32 = 0.02;
/// A pass that corrects no contact by more than this many px is the last, however early.
const SETTLED: f32 = 0.0005;
/// After the usual passes, more follow while some contact is corrected by more than this many px…
const GOOD_ENOUGH: f32 = 0.1;
/// …up to this many times as many. Only a hard blow needs them; a pile near rest is calmest when
/// the number of passes does not vary.
const HARD_CASE_FACTOR: u32 = 5;
/// Setting a solve up and sharing its results out costs about this many passes.
const OVERHEAD_PASSES: u64 = 8;
/// The limit on spin in rad/s, which keeps a substep's turn small enough to be linear.
const MAX_SPIN: f32 = 40.0;
/// A body is expected to travel this much more than it would alone, as a factor and in px.
const TRAVEL_HEADROOM: (f32, f32) = (1.25, 0.05);

/// A body's rolling resistance, in the lane that holds its turn. Without it circles roll for ever.
#[derive(Clone, Copy, Debug)]
struct RollingResistance {
    limit: Move,
    applied: Move,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Solver {
    // These three are by body index.
    solver_bodies: Vec<SolverBody>,
    moves: Vec<Move>,
    /// How far each body may travel in this substep before its contacts need another look.
    pub travel_limits: Vec<f32>,
    /// The moves that clear overlap, by body index. Empty when there is none.
    separations: Vec<Move>,
    /// One for each body.
    resistances: Vec<RollingResistance>,
    /// One for each bundle.
    rows: Vec<Rows>,
    /// The least gap after the moves from `project`.
    pub least_gap: f32,
    /// See [`World::work`](crate::World::work).
    pub work: u64,
}

impl Solver {
    /// Works out where each body would go if it touched nothing.
    pub fn predict(&mut self, bodies: &[Body], settings: &Settings) {
        let (time, indices) =
            (settings.substep_time(), BodyIndex::body(bodies.len()).solver_index());
        let fall = Vec2::new(0.0, settings.gravity * time);
        self.solver_bodies.resize(indices, SolverBody::default());
        self.travel_limits.resize(indices, 0.0);
        let moving = self.solver_bodies[BodyIndex::FIXED..]
            .iter_mut()
            .zip(&mut self.travel_limits[BodyIndex::FIXED..]);
        for ((solver_body, travel_limit), body) in moving.zip(bodies) {
            let (centre, scale) = (body.pose.centre, body.pose.scale);
            let (axis, awake) =
                (body.pose.rotation.axis() * scale, if body.asleep { 0.0 } else { 1.0 });
            let (shift, turn) = ((body.velocity + fall * awake) * time, body.spin * time);
            let (mass, inertia) =
                (body.shape.inverse_mass * awake, body.shape.inverse_inertia * awake);
            *solver_body = SolverBody {
                pose: Lanes::from_array([centre.x, centre.y, axis.x, axis.y]),
                mass_and_scale: Lanes::from_array([mass, inertia, scale, 0.0]),
                free: moves::join(shift, turn),
            };
            *travel_limit = with_headroom(body.travel(shift, turn));
        }
    }

    /// Turns each bundle into rows, and applies its impulses from the last substep.
    pub fn measure(&mut self, bodies: &[Body], bundles: &[Bundle], settings: &Settings) {
        self.moves.clear();
        self.moves.extend(self.solver_bodies.iter().map(|solver_body| solver_body.free));
        self.rows.clear();
        self.rows.extend(bundles.iter().map(|bundle| Rows::new(bundle, &self.solver_bodies)));
        let moves = self.moves.as_mut_slice();
        self.rows.iter().for_each(|rows| rows.warm_start(moves));
        self.resistances.clear();
        self.resistances.extend(bodies.iter().zip(&mut moves[BodyIndex::FIXED..]).map(
            |(body, whole)| {
                let torque = if body.asleep {
                    0.0
                } else {
                    settings.rolling_resistance * whole.as_array()[3]
                };
                let limit = moves::join(Vec2::ZERO, torque * body.shape.inverse_inertia);
                let applied = lanes::within(moves::join(Vec2::ZERO, body.braking), limit);
                *whole += applied;
                RollingResistance { limit, applied }
            },
        ));
    }

    /// Corrects the predicted moves until they respect every contact.
    pub fn project(&mut self, settings: &Settings) {
        let moves = self.moves.as_mut_slice();
        let work_per_pass = (self.rows.len() + self.resistances.len() / LANES) as u64;
        self.work += OVERHEAD_PASSES * work_per_pass;
        for pass in 1..=settings.iterations * HARD_CASE_FACTOR {
            self.work += work_per_pass;
            for (resistance, whole) in
                self.resistances.iter_mut().zip(&mut moves[BodyIndex::FIXED..])
            {
                let applied = lanes::within(resistance.applied - *whole, resistance.limit);
                *whole += applied - std::mem::replace(&mut resistance.applied, applied);
            }
            let mut change = ZERO;
            for rows in &mut self.rows {
                change = lanes::max(rows.project(moves), change);
            }
            let tolerance = if pass < settings.iterations { SETTLED } else { GOOD_ENOUGH };
            if change.simd_gt(splat(tolerance)).none() {
                break;
            }
        }
        let mut least = ZERO;
        for rows in &mut self.rows {
            rows.measure_again(moves);
            least = lanes::min(rows.gap_after, least);
        }
        self.least_gap = lanes::least(least);
    }

    /// Works out extra moves that clear the overlap left by `project`. They never become velocity:
    /// if they did, every overlap would be a spring, piles would shiver, and a growing body would
    /// fire out whatever is wedged beside it.
    pub fn separate(&mut self, settings: &Settings) {
        self.separations.clear();
        if self.least_gap >= -SLOP - SHARED {
            return;
        }
        self.separations.resize(self.moves.len(), ZERO);
        let most = splat(SEPARATION_SPEED * settings.substep_time());
        for rows in &mut self.rows {
            rows.least = lanes::min(splat(-SLOP) - rows.gap_after, most);
        }
        share_out(&mut self.rows, &mut self.separations);
    }

    /// Raises the travel limit of each body that the solve has sent farther than expected. True if any.
    pub fn raise_travel_limits(&mut self, bodies: &[Body]) -> bool {
        let mut raised = false;
        for (index, body) in bodies.iter().enumerate() {
            let (shift, turn) = self.whole_move(index);
            let (travel, travel_limit) =
                (body.travel(shift, turn), &mut self.travel_limits[BodyIndex::FIXED + index]);
            if travel > *travel_limit {
                (*travel_limit, raised) = (with_headroom(travel), true);
            }
        }
        raised
    }

    /// A contact's gap after the moves from `project`.
    #[inline]
    pub fn gap(&self, slot: Slot) -> f32 {
        self.rows[slot.bundle()].gap_after.as_array()[slot.lane()]
    }

    /// Whether a body that is awake has touched one that is asleep.
    pub fn disturbs_a_sleeper(&self, bodies: &[Body], bundles: &[Bundle], touch_gap: f32) -> bool {
        self.rows.iter().zip(bundles).any(|(rows, bundle)| {
            let asleep = |index: BodyIndex| bodies[index.world_index()].asleep;
            set_bits(touching(rows, touch_gap))
                .map(|lane| (bundle.a[lane], bundle.b[lane]))
                .any(|(a, b)| b.is_body() && asleep(a) != asleep(b))
        })
    }

    /// Adds the contacts that have just come to touch to `touches`.
    pub fn report_touches(&self, bundles: &mut [Bundle], touch_gap: f32, touches: &mut Vec<Touch>) {
        for (bundle, rows) in bundles.iter_mut().zip(&self.rows) {
            let now = touching(rows, touch_gap);
            for lane in set_bits(now & !std::mem::replace(&mut bundle.touching, now)) {
                let (body, other) = (bundle.a[lane].world_index(), bundle.b[lane].body_or_side());
                touches.push(Touch { body, other });
            }
        }
    }

    /// Moves the bodies.
    pub fn commit_positions(&self, bodies: &mut [Body], container: &Container) {
        for (index, body) in bodies.iter_mut().enumerate().filter(|(_, body)| !body.asleep) {
            let (shift, turn) = self.whole_move(index);
            body.move_by(shift, turn);
            body.keep_inside(container);
        }
    }

    /// Makes each pair that has just collided part at its share of the speed that it arrived with.
    /// Positions are already final, so from here on the moves stand only for velocity.
    pub fn bounce(&mut self, bundles: &[Bundle], settings: &Settings, impacts: &mut Vec<Impact>) {
        let (time, reported) = (settings.substep_time(), impacts.len());
        let slowest = splat(settings.min_bounce_speed * time);
        for (rows, bundle) in self.rows.iter_mut().zip(bundles) {
            let loaded = rows.normal_impulse.simd_gt(ZERO);
            let hit = loaded & bundle.normal_impulse.simd_eq(ZERO) & rows.approach.simd_ge(slowest);
            let share = bundle
                .is_side
                .select(splat(settings.container_bounce), splat(settings.body_bounce));
            // Loaded contacts join in with a demand of zero, so that a body on the floor passes a
            // blow on to the floor and the striker rebounds as if from something solid.
            rows.least = loaded.select(hit & (share * rows.approach), splat(-1e6));
            impacts.extend(set_bits(hit.to_bitmask()).map(|lane| Impact {
                body: bundle.a[lane].world_index(),
                other: bundle.b[lane].body_or_side(),
                normal: rows.normal.lane(lane),
                speed: rows.approach.as_array()[lane] / time,
            }));
        }
        if impacts.len() > reported {
            share_out(&mut self.rows, &mut self.moves);
        }
    }

    /// Takes each body's velocity from its move, and keeps the impulses for the next substep.
    pub fn commit_velocities(
        &self,
        bodies: &mut [Body],
        bundles: &mut [Bundle],
        settings: &Settings,
    ) {
        let rate = 1.0 / settings.substep_time();
        let moved = self.moves[BodyIndex::FIXED..].iter().zip(&self.resistances);
        for (body, (&whole, resistance)) in
            bodies.iter_mut().zip(moved).filter(|(body, _)| !body.asleep)
        {
            let (shift, turn) = moves::split(whole);
            body.velocity = (shift * rate).at_most(settings.max_speed);
            body.velocity.y = max(body.velocity.y, -settings.max_rising_speed);
            body.spin = clamp(turn * rate, -MAX_SPIN, MAX_SPIN);
            body.braking = moves::split(resistance.applied).1;
        }
        for (bundle, rows) in bundles.iter_mut().zip(&self.rows) {
            (bundle.normal_impulse, bundle.friction_impulse) =
                (rows.normal_impulse, rows.friction_impulse);
        }
    }

    /// A body's shift and turn, with any separation.
    #[inline]
    fn whole_move(&self, index: usize) -> (Vec2, f32) {
        let at = BodyIndex::FIXED + index;
        moves::split(self.moves[at] + self.separations.get(at).copied().unwrap_or(ZERO))
    }
}

#[inline]
fn with_headroom(travel: f32) -> f32 {
    travel * TRAVEL_HEADROOM.0 + TRAVEL_HEADROOM.1
}

/// A bit for each contact that touches before or after the move.
#[inline]
fn touching(rows: &Rows, touch_gap: f32) -> u32 {
    lanes::min(rows.gap, rows.gap_after).simd_le(splat(touch_gap)).to_bitmask()
}

/// Applies normal impulses until every contact travels at least its `least`.
fn share_out(rows: &mut [Rows], moves: &mut [Move]) {
    rows.iter_mut().for_each(|rows| rows.extra_impulse = ZERO);
    for _ in 0..SHARING_PASSES {
        let mut change = ZERO;
        for rows in rows.iter_mut() {
            change = lanes::max(rows.project_frictionless(moves), change);
        }
        if change.simd_gt(splat(SHARED)).none() {
            break;
        }
    }
}
