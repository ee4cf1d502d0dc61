//! One rigid body.

use crate::circles::{Circle, Circles};
use crate::container::{Container, Side};
use crate::lanes::{self, Vectors, splat};
use crate::math::{Rotation, Vec2, min};
use crate::shape::{MAX_GROUPS, Shape};

/// How fast a body that was added in a tight spot swells, as a share of its full size per second…
const GROWTH_RATE: f32 = 4.8;
/// …and at most, in px/s at its rim, so that neighbours can get out of a large body's way.
const MAX_GROWTH_SPEED: f32 = 360.0;
/// No body is ever farther into a wall or the floor than this many px.
const DEEPEST_IN_WALL: f32 = 0.3;

/// Where a body is and how far it has grown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    /// The centre of mass.
    pub centre: Vec2,
    pub rotation: Rotation,
    pub scale: f32,
}

/// A shape in motion.
#[derive(Clone, Debug)]
pub struct Body {
    pub(crate) pose: Pose,
    pub(crate) velocity: Vec2,
    pub(crate) spin: f32,
    pub(crate) asleep: bool,
    /// The turn that rolling resistance took back in the last substep.
    pub(crate) braking: f32,
    /// An upper bound on how far any rim has moved in all, in px. It soon outgrows an `f32`'s grain.
    pub(crate) odometer: f64,
    pub(crate) shape: Shape,
}

impl Body {
    pub(crate) fn new(shape: &Shape, position: Vec2, velocity: Vec2) -> Self {
        let pose =
            Pose { centre: position - shape.origin, rotation: Rotation::UPRIGHT, scale: 1.0 };
        let shape = shape.clone();
        Self { pose, velocity, spin: 0.0, asleep: false, braking: 0.0, odometer: 0.0, shape }
    }

    /// Where the shape's origin is.
    pub fn position(&self) -> Vec2 {
        self.pose.centre + self.pose.rotation.apply(self.shape.origin) * self.pose.scale
    }

    /// How the shape has turned.
    pub fn rotation(&self) -> Rotation {
        self.pose.rotation
    }

    /// The share of its full size that the body has; under 1 while it is making room for itself.
    pub fn scale(&self) -> f32 {
        self.pose.scale
    }

    /// The velocity of the centre of mass, in px/s.
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// The rate of turn in rad/s, positive from +x towards +y.
    pub fn spin(&self) -> f32 {
        self.spin
    }

    /// Whether the body has settled and is no longer moved.
    pub fn is_asleep(&self) -> bool {
        self.asleep
    }

    /// The body's circles, where they are now.
    pub fn circles(&self) -> impl ExactSizeIterator<Item = Circle> + '_ {
        (0..self.shape.count).map(|part| self.circle(part))
    }

    /// The distance between the nearest rims of two bodies; negative when they overlap.
    pub fn gap_to(&self, other: &Self) -> f32 {
        self.circles()
            .flat_map(|own| other.circles().map(move |theirs| own.gap_to(theirs)))
            .fold(f32::INFINITY, min)
    }

    #[inline]
    pub(crate) fn circle(&self, part: usize) -> Circle {
        let Pose { centre, rotation, scale } = self.pose;
        let local = self.shape.part(part);
        Circle {
            centre: centre + rotation.apply(local.centre) * scale,
            radius: local.radius * scale,
        }
    }

    /// The body's circles in fours, where they are now.
    #[inline]
    pub(crate) fn groups(&self) -> impl ExactSizeIterator<Item = Circles> + '_ {
        let Pose { centre, rotation, scale } = self.pose;
        let (centre, axis) = (Vectors::splat(centre), Vectors::splat(rotation.axis() * scale));
        self.shape.groups().iter().map(move |local| Circles {
            centre: centre + local.centre.turned_to(axis),
            radius: local.radius * splat(scale),
        })
    }

    /// Writes [`groups`](Self::groups) into `room`, for going through many times.
    #[inline]
    pub(crate) fn groups_in<'a>(&self, room: &'a mut [Circles; MAX_GROUPS]) -> &'a [Circles] {
        room.iter_mut().zip(self.groups()).for_each(|(slot, group)| *slot = group);
        &room[..self.shape.groups().len()]
    }

    /// A circle around the whole body.
    #[inline]
    pub(crate) fn bounds(&self) -> Circle {
        Circle { centre: self.pose.centre, radius: self.shape.reach * self.pose.scale }
    }

    #[inline]
    pub(crate) fn grow(&mut self, seconds: f32) {
        if self.pose.scale < 1.0 {
            let outward = min(GROWTH_RATE * self.shape.reach, MAX_GROWTH_SPEED) * seconds;
            self.pose.scale = min(self.pose.scale + outward / self.shape.reach, 1.0);
            self.odometer += f64::from(outward);
        }
    }

    /// An upper bound on how far a move takes any rim.
    #[inline]
    pub(crate) fn travel(&self, shift: Vec2, turn: f32) -> f32 {
        shift.length_bound() + turn.abs() * self.shape.swing
    }

    #[inline]
    pub(crate) fn move_by(&mut self, shift: Vec2, turn: f32) {
        self.pose.centre += shift;
        self.pose.rotation = self.pose.rotation.turned(turn);
        self.odometer += f64::from(self.travel(shift, turn));
    }

    /// Moves the body back out of any side. One that is squeezed harder than the solver can share
    /// out overlaps its neighbours for a moment, which is far less visible than sinking into a wall.
    pub(crate) fn keep_inside(&mut self, container: &Container) {
        for side in Side::ALL {
            if container.gap(side, self.bounds()) < -DEEPEST_IN_WALL {
                let gaps = self.groups().map(|group| container.gaps(side, group));
                let excess = -lanes::least(gaps.fold(lanes::ZERO, lanes::min)) - DEEPEST_IN_WALL;
                if excess > 0.0 {
                    self.move_by(side.normal() * -excess, 0.0);
                }
            }
        }
    }

    /// An upper bound on how far any rim has moved since the body had the pose `earlier`.
    #[inline]
    pub(crate) fn travel_since(&self, earlier: &Pose) -> f32 {
        (self.pose.centre - earlier.centre).length_bound()
            + (self.pose.rotation.axis() - earlier.rotation.axis()).length_bound()
                * self.shape.swing
            + (self.pose.scale - earlier.scale) * self.shape.reach
    }
}
