//! One circle of an outline.

use melonforge_physics::Circle;
use serde::{Deserialize, Serialize};

use crate::tier::Tier;

const STEPS_PER_RADIUS: f32 = Part::WHOLE.radius as f32;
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

    /// The nearest part to `[x, y, radius]` in units of the tier's radius. A number too large to
    /// hold, or a negative radius, gives a part that is out of range.
    pub fn rounded(units: [f32; 3]) -> Self {
        let [x, y, radius] = units.map(|units| (units * STEPS_PER_RADIUS).round());
        Self { x: x as i16, y: y as i16, radius: radius as u16 }
    }

    /// `[x, y, radius]` in units of the tier's radius.
    pub fn in_radii(self) -> [f32; 3] {
        [self.x.into(), self.y.into(), self.radius.into()]
            .map(|steps: f32| steps / STEPS_PER_RADIUS)
    }

    pub(super) fn is_in_range(self) -> bool {
        let farthest = i32::from(self.x).abs().max(i32::from(self.y).abs());
        self.radius >= MIN_RADIUS && farthest + i32::from(self.radius) <= MAX_EXTENT
    }

    pub(super) fn circle(self, tier: Tier) -> Circle {
        let [x, y, radius] = self.in_radii().map(|radii| radii * tier.radius());
        Circle::new(x, y, radius)
    }
}
