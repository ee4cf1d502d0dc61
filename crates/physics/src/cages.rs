//! Whether one body holds another captive without overlapping it, as a ring holds a pea that it
//! grew around, or as two hooks hold each other.
//!
//! Seen from one circle, each circle of the other body blocks a cone of directions. The bodies can
//! slide apart if some direction is in no cone, and if there is one, there is one at a cone's edge.

use crate::body::Body;
use crate::circles::{Circle, Circles};
use crate::lanes::{Vectors, ZERO, splat};
use crate::math::{Vec2, min};
use crate::shape::MAX_GROUPS;

/// Circles count as this many px smaller in all, so that a snug fit is no cage.
const PLAY: f32 = 1.5;

pub(crate) fn are_caged(a: &Body, b: &Body) -> bool {
    let mut room = [Circles::NONE; MAX_GROUPS];
    let theirs = b.groups_in(&mut room);
    let is_free = |way: Vec2| a.circles().all(|own| theirs.iter().all(|t| passes(own, way, t)));
    let cones = a.circles().flat_map(move |own| {
        b.circles().map(move |t| (t.centre - own.centre, own.radius + t.radius - PLAY))
    });
    // Straight away from each other nearly always works, and saves the search.
    !is_free((a.pose.centre - b.pose.centre).direction()) && !cones.flat_map(edges).any(is_free)
}

/// Whether a circle that slides along `way` misses four others.
#[inline]
fn passes(circle: Circle, way: Vec2, others: &Circles) -> bool {
    let (between, way) = (others.centre - Vectors::splat(circle.centre), Vectors::splat(way));
    let reach = others.radius + splat(circle.radius - PLAY);
    (between.dot(way).simd_le(ZERO) | between.cross(way).abs().simd_ge(reach)).all()
}

/// The two directions just outside a cone.
fn edges((between, reach): (Vec2, f32)) -> [Vec2; 2] {
    let (axis, sine) = (between.direction(), min((reach + PLAY / 8.0) / between.length(), 1.0));
    let (along, across) = (axis * (1.0 - sine * sine).sqrt(), axis.perpendicular() * sine);
    [along + across, along - across]
}
