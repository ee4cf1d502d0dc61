//! The collision shapes of the eleven tiers.

use melonforge_physics::{Circle, Shape, ShapeError};
use serde::{Deserialize, Serialize};

use crate::tier::Tier;

/// How far a circle may reach from the middle along either axis: 1.1 radii, a little over a sprite.
const MAX_EXTENT: i32 = 1126;
/// The smallest circle, 2% of the radius, which is a third of a pixel on tier 0.
const MIN_RADIUS: u16 = 20;

/// One circle of an outline, in 1/1024 of the tier's radius. Whole numbers let a replay carry a
/// shape exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    /// Rightward from the fruit's middle.
    pub x: i16,
    /// Downward from the fruit's middle.
    pub y: i16,
    /// The circle's radius.
    pub radius: u16,
}

impl Part {
    /// The circle that is the whole fruit.
    pub const WHOLE: Self = Self { x: 0, y: 0, radius: 1024 };

    fn is_in_range(self) -> bool {
        let farthest = i32::from(self.x).abs().max(i32::from(self.y).abs());
        self.radius >= MIN_RADIUS && farthest + i32::from(self.radius) <= MAX_EXTENT
    }

    fn circle(self, tier: Tier) -> Circle {
        let unit = tier.radius() / f32::from(Self::WHOLE.radius);
        Circle::new(
            f32::from(self.x) * unit,
            f32::from(self.y) * unit,
            f32::from(self.radius) * unit,
        )
    }
}

/// Why outlines cannot be played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapesError {
    /// A circle is too small or too far out.
    #[error("tier {0} has a circle that is under 0.02 of its radius or reaches past 1.1 of it")]
    OutOfRange(u8),
    /// The circles do not make a body.
    #[error("tier {0}: {1}")]
    Unusable(u8, ShapeError),
}

/// A checked outline for each tier.
#[derive(Clone, Debug, PartialEq)]
pub struct Shapes {
    outlines: [Vec<Part>; Tier::COUNT],
    bodies: Vec<Shape>,
}

impl Shapes {
    /// Checks and weighs one outline for each tier.
    pub fn new(outlines: [Vec<Part>; Tier::COUNT]) -> Result<Self, ShapesError> {
        let bodies = Tier::all().zip(&outlines).map(|(tier, parts)| body_shape(tier, parts));
        Ok(Self { bodies: bodies.collect::<Result<_, _>>()?, outlines })
    }

    /// The shapes of a game that names none: a circle for each tier.
    pub fn built_in() -> Self {
        Self::new(built_in_outlines()).expect("a whole circle is in range")
    }

    /// Compares outlines alone, which saves weighing eleven bodies each time a game is saved.
    pub(crate) fn is_built_in(&self) -> bool {
        self.outlines == built_in_outlines()
    }

    /// The outlines as they were given.
    pub fn outlines(&self) -> &[Vec<Part>; Tier::COUNT] {
        &self.outlines
    }

    pub(crate) fn of(&self, tier: Tier) -> &Shape {
        &self.bodies[tier.index()]
    }
}

fn built_in_outlines() -> [Vec<Part>; Tier::COUNT] {
    std::array::from_fn(|_| vec![Part::WHOLE])
}

fn body_shape(tier: Tier, parts: &[Part]) -> Result<Shape, ShapesError> {
    if !parts.iter().all(|part| part.is_in_range()) {
        return Err(ShapesError::OutOfRange(tier.number()));
    }
    let circles: Vec<_> = parts.iter().map(|part| part.circle(tier)).collect();
    Shape::new(&circles).map_err(|cause| ShapesError::Unusable(tier.number(), cause))
}
