//! Circles, one or four at a time.

use crate::lanes::{Lanes, Vectors, splat};
use crate::math::Vec2;

/// One circle of a shape.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Circle {
    /// The centre, in px.
    pub centre: Vec2,
    /// The radius, in px.
    pub radius: f32,
}

impl Circle {
    /// A circle from its centre's coordinates and its radius.
    pub const fn new(x: f32, y: f32, radius: f32) -> Self {
        Self { centre: Vec2::new(x, y), radius }
    }

    /// The distance between two rims; negative when the circles overlap.
    #[inline]
    pub fn gap_to(self, other: Self) -> f32 {
        (other.centre - self.centre).length() - self.radius - other.radius
    }

    #[inline]
    pub(crate) fn is_within(self, distance: f32, other: Self) -> bool {
        let between = other.centre - self.centre;
        let reach = self.radius + other.radius + distance;
        between.dot(between) <= reach * reach
    }
}

/// Four circles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Circles {
    pub centre: Vectors,
    pub radius: Lanes,
}

impl Circles {
    /// Fills unused lanes. So negative a radius leaves a huge gap to everything.
    pub const NONE: Self =
        Self { centre: Vectors { x: splat(0.0), y: splat(0.0) }, radius: splat(-1e9) };

    #[inline]
    pub fn splat(circle: Circle) -> Self {
        Self { centre: Vectors::splat(circle.centre), radius: splat(circle.radius) }
    }

    #[inline]
    pub fn lane(&self, lane: usize) -> Circle {
        Circle { centre: self.centre.lane(lane), radius: self.radius.as_array()[lane] }
    }

    #[inline]
    pub fn set_lane(&mut self, lane: usize, circle: Circle) {
        self.centre.x.as_mut_array()[lane] = circle.centre.x;
        self.centre.y.as_mut_array()[lane] = circle.centre.y;
        self.radius.as_mut_array()[lane] = circle.radius;
    }

    /// As [`Circle::gap_to`].
    #[inline]
    pub fn gap_to(self, other: Self) -> Lanes {
        (other.centre - self.centre).length() - self.radius - other.radius
    }
}
