//! The stages of one substep. `World::substep` calls them in the order in which they stand here.

mod row;

use crate::body::Body;
use crate::contact::{Contact, Impact, Other, Touch};
use crate::container::Container;
use crate::math::{Vec2, clamp, max, min};
use crate::settings::Settings;
use crate::tangles::Tangles;
use row::{Facing, Mover, Row};

/// Overlap up to this many px is left alone, so that resting contacts are not disturbed.
const SLOP: f32 = 0.15;
/// How fast overlap is cleared, in px/s.
const SEPARATION_SPEED: f32 = 540.0;
/// Passes over the contacts when bounces and overlaps are shared out among touching bodies.
const SHARING_PASSES: u32 = 8;
/// A pass that corrects no contact by more than this many px is the last, however early.
const SETTLED: f32 = 0.0002;
/// After the usual passes, more follow while some contact is corrected by more than this many px…
const GOOD_ENOUGH: f32 = 0.1;
/// …up to this many times as many. Only a hard blow needs them; a pile near rest is calmest when
/// the number of passes does not vary.
const HARD_CASE_FACTOR: u32 = 4;
/// The limit on spin in rad/s, which keeps a substep's turn small enough to be linear.
const MAX_SPIN: f32 = 40.0;

/// A contact's part in `separate` or `bounce`: push until it travels at least `least`.
#[derive(Clone, Copy, Debug)]
struct Demand {
    row: usize,
    least: f32,
    total: f32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Solver {
    /// One per body, then one that never moves, for the container.
    movers: Vec<Mover>,
    /// The same for the moves that clear overlap. Empty when there is none.
    separations: Vec<Mover>,
    /// One per contact.
    rows: Vec<Row>,
    demands: Vec<Demand>,
}

impl Solver {
    /// Works out where each body would go if it touched nothing.
    pub fn predict(&mut self, bodies: &[Body], settings: &Settings) {
        let time = settings.substep_time();
        self.movers.clear();
        self.movers.extend(bodies.iter().map(|body| {
            if body.asleep {
                return Mover::default();
            }
            Mover {
                shift: (body.velocity + Vec2::new(0.0, settings.gravity * time)) * time,
                turn: body.spin * time,
                inverse_mass: body.shape.inverse_mass,
                inverse_inertia: body.shape.inverse_inertia,
            }
        }));
        self.movers.push(Mover::default());
        self.separations.clear();
    }

    /// An upper bound on how far the moves as they now stand take any rim of a body.
    pub fn travel(&self, index: usize, body: &Body) -> f32 {
        let travel =
            |mover: &Mover| mover.shift.length_bound() + mover.turn.abs() * body.shape.swing;
        travel(&self.movers[index]) + self.separations.get(index).map_or(0.0, travel)
    }

    /// Turns each contact into a row.
    pub fn measure(
        &mut self,
        bodies: &[Body],
        contacts: &[Contact],
        tangles: &Tangles,
        container: &Container,
        settings: &Settings,
    ) {
        let movers = &self.movers;
        self.rows.clear();
        self.rows.extend(contacts.iter().map(|contact| {
            let key = &contact.key;
            let a = &bodies[key.body];
            let facing = match key.other {
                Other::Side(side) => Facing::side(a, key.part, container, side),
                Other::Body(other) => {
                    let (b, closing) =
                        (&bodies[other], movers[other].shift - movers[key.body].shift);
                    let facing = Facing::bodies(a, key.part, b, key.other_part, closing);
                    if tangles.contains(key) { untangled(facing, a, b) } else { facing }
                }
            };
            Row::new(contact, facing, movers, settings)
        }));
    }

    /// Corrects the predicted moves until they respect every contact.
    pub fn project(&mut self, settings: &Settings) {
        for row in self.rows.iter_mut().filter(|row| row.load.push > 0.0) {
            row.with_movers(&mut self.movers, Row::warm_start);
        }
        for pass in 1..=settings.iterations * HARD_CASE_FACTOR {
            let tolerance = if pass < settings.iterations { SETTLED } else { GOOD_ENOUGH };
            let mut converged = true;
            for row in &mut self.rows {
                row.with_movers(&mut self.movers, |row, a, b| {
                    converged &= row.project(tolerance, a, b)
                });
            }
            if converged {
                break;
            }
        }
    }

    /// Works out extra moves that clear the overlap left by `project`. They never become velocity:
    /// if they did, every overlap would be a spring, piles would shiver, and a growing body would
    /// fire out whatever is wedged beside it.
    pub fn separate(&mut self, settings: &Settings) {
        if self.gaps().all(|gap| gap >= -SLOP - SETTLED) {
            return;
        }
        self.separations.extend(self.movers.iter().map(|mover| Mover {
            shift: Vec2::ZERO,
            turn: 0.0,
            ..*mover
        }));
        let most = SEPARATION_SPEED * settings.substep_time();
        self.demands.clear();
        self.demands.extend(self.rows.iter().enumerate().map(|(index, row)| Demand {
            row: index,
            least: min(-SLOP - row.gap_after(&self.movers), most),
            total: 0.0,
        }));
        meet_demands(&mut self.demands, &mut self.rows, &mut self.separations);
    }

    /// Each contact's gap after the moves from `project`.
    pub fn gaps(&self) -> impl Iterator<Item = f32> + '_ {
        self.rows.iter().map(|row| row.gap_after(&self.movers))
    }

    /// Whether a body that is awake has touched one that is asleep.
    pub fn disturbs_a_sleeper(&self, bodies: &[Body], touch_gap: f32) -> bool {
        self.rows.iter().any(|row| {
            bodies.get(row.b).is_some_and(|b| b.asleep != bodies[row.a].asleep)
                && self.touches(row, touch_gap)
        })
    }

    fn touches(&self, row: &Row, touch_gap: f32) -> bool {
        row.gap <= touch_gap || row.gap_after(&self.movers) <= touch_gap
    }

    /// Adds the contacts that touch for the first time in this step to `touches`.
    pub fn report_touches(
        &self,
        contacts: &mut [Contact],
        touch_gap: f32,
        touches: &mut Vec<Touch>,
    ) {
        for (contact, row) in contacts.iter_mut().zip(&self.rows) {
            if !contact.reported && self.touches(row, touch_gap) {
                contact.reported = true;
                touches.push(Touch { body: contact.key.body, other: contact.key.other });
            }
        }
    }

    /// Moves the bodies.
    pub fn commit_positions(&self, bodies: &mut [Body], container: &Container) {
        for (index, body) in bodies.iter_mut().enumerate().filter(|(_, body)| !body.asleep) {
            let (mover, extra) =
                (self.movers[index], self.separations.get(index).copied().unwrap_or_default());
            body.pose.centre += mover.shift + extra.shift;
            body.pose.rotation = body.pose.rotation.turned(mover.turn + extra.turn);
            body.keep_inside(container);
        }
    }

    /// Makes each pair that has just collided part at its share of the speed that it arrived with.
    /// Positions are already final, so from here on the moves stand only for velocity.
    pub fn bounce(&mut self, contacts: &[Contact], settings: &Settings, impacts: &mut Vec<Impact>) {
        let is_impact = |row: &Row, contact: &Contact| {
            row.load.push > 0.0
                && contact.load.push == 0.0
                && row.approach >= settings.min_bounce_speed
        };
        if !self.rows.iter().zip(contacts).any(|(row, contact)| is_impact(row, contact)) {
            return;
        }
        self.demands.clear();
        for (index, (row, contact)) in self.rows.iter().zip(contacts).enumerate() {
            // Loaded contacts join in with a demand of zero, so that a body on the floor passes a
            // blow on to the floor and the striker rebounds as if from something solid.
            let mut least = 0.0;
            if is_impact(row, contact) {
                let (body, other) = (contact.key.body, contact.key.other);
                let share = match other {
                    Other::Body(_) => settings.body_bounce,
                    Other::Side(_) => settings.container_bounce,
                };
                least = share * row.approach * settings.substep_time();
                impacts.push(Impact {
                    body,
                    other,
                    normal: row.normal.direction,
                    speed: row.approach,
                });
            }
            if row.load.push > 0.0 {
                self.demands.push(Demand { row: index, least, total: 0.0 });
            }
        }
        meet_demands(&mut self.demands, &mut self.rows, &mut self.movers);
    }

    /// Takes each body's velocity from its move, and keeps the loads for the next substep.
    pub fn commit_velocities(
        &self,
        bodies: &mut [Body],
        contacts: &mut [Contact],
        settings: &Settings,
    ) {
        let rate = 1.0 / settings.substep_time();
        for (body, mover) in bodies.iter_mut().zip(&self.movers) {
            body.velocity = (mover.shift * rate).at_most(settings.max_speed);
            body.velocity.y = max(body.velocity.y, -settings.max_rising_speed);
            body.spin = clamp(mover.turn * rate, -MAX_SPIN, MAX_SPIN);
        }
        for (contact, row) in contacts.iter_mut().zip(&self.rows) {
            contact.load = row.load;
        }
    }
}

/// Replaces a tangled pair's contact with a plain push along the line between their centres.
fn untangled(facing: Facing, a: &Body, b: &Body) -> Facing {
    let normal = (b.pose.centre - a.pose.centre).direction();
    Facing { normal, arm_a: Vec2::ZERO, arm_b: Vec2::ZERO, ..facing }
}

fn meet_demands(demands: &mut [Demand], rows: &mut [Row], movers: &mut [Mover]) {
    for _ in 0..SHARING_PASSES {
        for demand in demands.iter_mut() {
            rows[demand.row].with_movers(movers, |row, a, b| {
                row.normal.push_apart(demand.least, row.normal_mass, &mut demand.total, a, b);
            });
        }
    }
}
