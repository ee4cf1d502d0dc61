//! The box that bodies fall into.

use crate::circles::{Circle, Circles};
use crate::lanes::{Lanes, Vectors, splat};
use crate::math::Vec2;

/// The inner faces of an open-topped box, in px. Its walls have no top and no far side, so no
/// speed carries a body over or through one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Container {
    /// The x of the left wall's face.
    pub left: f32,
    /// The x of the right wall's face.
    pub right: f32,
    /// The y of the floor.
    pub floor: f32,
}

/// One face of the [`Container`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    /// The left wall.
    Left,
    /// The right wall.
    Right,
    /// The floor.
    Floor,
}

impl Side {
    /// Every face.
    pub const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Floor];

    /// The direction from inside the box into this face.
    #[inline]
    pub(crate) fn normal(self) -> Vec2 {
        match self {
            Self::Left => Vec2::new(-1.0, 0.0),
            Self::Right => Vec2::new(1.0, 0.0),
            Self::Floor => Vec2::new(0.0, 1.0),
        }
    }
}

impl Container {
    /// The distance from a circle's rim to a face; negative when it pokes through.
    #[inline]
    pub fn gap(&self, side: Side, circle: Circle) -> f32 {
        let to_centre = match side {
            Side::Left => circle.centre.x - self.left,
            Side::Right => self.right - circle.centre.x,
            Side::Floor => self.floor - circle.centre.y,
        };
        to_centre - circle.radius
    }

    /// The distances from the rims of four circles to a face.
    #[inline]
    pub(crate) fn gaps(&self, side: Side, circles: Circles) -> Lanes {
        let along = circles.centre.dot(Vectors::splat(side.normal()));
        splat(self.offset(side)) - along - circles.radius
    }

    /// How far a face is from the origin, along its normal.
    #[inline]
    pub(crate) fn offset(&self, side: Side) -> f32 {
        self.gap(side, Circle::default())
    }
}
