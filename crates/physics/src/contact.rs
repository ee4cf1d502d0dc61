//! Pairs of circles that touch or soon may, and what the world reports about them.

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

/// A body was within [`Settings::touch_gap`](crate::Settings::touch_gap) of something during a step.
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

/// Names one circle of a body and the circle or side that it faces. Its order is the solver's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ContactKey {
    pub body: usize,
    pub other: Other,
    pub part: u8,
    /// Zero against a side.
    pub other_part: u8,
}

/// The corrections, in mass times distance, that a contact made in a substep. The next substep
/// starts from them, so a resting pile carries its own weight without sinking first.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Load {
    /// Along the normal; never negative.
    pub push: f32,
    /// Along the tangent.
    pub grip: f32,
    /// Against rolling.
    pub roll: f32,
}

/// What is remembered about a pair of circles from one substep to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    pub key: ContactKey,
    pub load: Load,
    /// Whether this step has reported it as a [`Touch`] yet.
    pub reported: bool,
    /// For how many steps in a row it has overlapped more than a resting contact may.
    pub stuck_steps: u32,
}

impl Contact {
    pub fn new(key: ContactKey) -> Self {
        Self { key, load: Load::default(), reported: false, stuck_steps: 0 }
    }
}
