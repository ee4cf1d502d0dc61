//! What the world says of a step.

use crate::container::Side;
use crate::math::Vec2;

/// What a body has met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Other {
    /// A wall or the floor.
    Side(Side),
    /// The body with this index, which is the higher of the two.
    Body(usize),
}

/// A body came within [`Settings::touch_gap`](crate::Settings::touch_gap) of something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// The body's index.
    pub body: usize,
    /// What it touched.
    pub other: Other,
}

/// A body hit something hard enough to bounce.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    /// The body's index.
    pub body: usize,
    /// What it hit.
    pub other: Other,
    /// The unit vector from `body` towards `other`.
    pub normal: Vec2,
    /// How fast they were closing, in px/s.
    pub speed: f32,
}
