//! The collision shapes of the eleven tiers.

mod part;
mod tumble;

use melonforge_physics::{Shape, ShapeError};

use crate::origin::digest;
use crate::rules::Mode;
use crate::tier::Tier;
pub use part::Part;

/// The least area of an outline, in squared radii: a sixteenth of the whole circle. Specks would
/// never fill the box, and a game of thousands of them would take hours to verify.
const MIN_AREA: f32 = 0.2;

/// Why outlines cannot be played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapesError {
    /// A circle is too small or too far out.
    #[error("tier {0} has a circle that is under 0.02 of its radius or reaches past 1.1 of it")]
    OutOfRange(u8),
    /// The circles cover too little.
    #[error("tier {0} is too small: its circles must cover at least 0.2 of its radius squared")]
    TooSmall(u8),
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

    /// The shapes of a game that names none.
    pub fn built_in(mode: Mode) -> Self {
        Self::new(built_in_outlines(mode)).expect("the built-in outlines are in range")
    }

    /// One of those: a circle in `classic`, and the outline of the fruit's picture in `tumble`.
    pub fn built_in_outline(mode: Mode, tier: Tier) -> Vec<Part> {
        match mode {
            Mode::Classic => vec![Part::WHOLE],
            Mode::Tumble => {
                let part =
                    |&[x, y, radius]: &[i16; 3]| Part { x, y, radius: radius.unsigned_abs() };
                tumble::OUTLINES[tier.index()].iter().map(part).collect()
            }
        }
    }

    /// Whether `parts` could be the outline of `tier`.
    pub fn check(tier: Tier, parts: &[Part]) -> Result<(), ShapesError> {
        body_shape(tier, parts).map(|_| ())
    }

    /// Compares outlines alone, which saves weighing eleven bodies each time a game is saved.
    pub fn is_built_in(&self, mode: Mode) -> bool {
        self.outlines == built_in_outlines(mode)
    }

    /// Sixteen hex digits that tell these shapes from others, or `None` if they are `mode`'s own.
    pub fn digest(&self, mode: Mode) -> Option<String> {
        let bytes = postcard::to_allocvec(&self.outlines).expect("a Vec has room");
        let digest = u64::from_be_bytes(digest("shapes", &[&bytes]));
        (!self.is_built_in(mode)).then(|| format!("{digest:016x}"))
    }

    /// The outlines as they were given.
    pub fn outlines(&self) -> &[Vec<Part>; Tier::COUNT] {
        &self.outlines
    }

    pub(crate) fn of(&self, tier: Tier) -> &Shape {
        &self.bodies[tier.index()]
    }
}

fn built_in_outlines(mode: Mode) -> [Vec<Part>; Tier::COUNT] {
    Tier::ALL.map(|tier| Shapes::built_in_outline(mode, tier))
}

fn body_shape(tier: Tier, parts: &[Part]) -> Result<Shape, ShapesError> {
    if !parts.iter().all(|part| part.is_in_range()) {
        return Err(ShapesError::OutOfRange(tier.number()));
    }
    let circles: Vec<_> = parts.iter().map(|part| part.circle(tier)).collect();
    let shape =
        Shape::new(&circles).map_err(|cause| ShapesError::Unusable(tier.number(), cause))?;
    if shape.area() < MIN_AREA * tier.radius() * tier.radius() {
        return Err(ShapesError::TooSmall(tier.number()));
    }
    Ok(shape)
}
