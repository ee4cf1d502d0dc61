//! Where and how a fruit is drawn.

use melonforge_game::{Body, Fruit, Vec2};

#[derive(Clone, Copy)]
pub struct Pose {
    pub position: Vec2,
    /// Where one radius to the fruit's own right, and one radius to its own down, lie.
    pub axes: [Vec2; 2],
}

impl Pose {
    pub fn of(fruit: &Fruit, body: &Body) -> Self {
        Self::turned(body.position(), body.rotation().axis() * (fruit.tier.radius() * body.scale()))
    }

    fn turned(position: Vec2, right: Vec2) -> Self {
        Self { position, axes: [right, right.perpendicular()] }
    }

    pub fn reshaped(self, change: impl Fn(Vec2) -> Vec2) -> Self {
        Self { axes: self.axes.map(change), ..self }
    }

    pub(super) fn towards(self, later: Self, share: f32) -> Self {
        let mix = |from: Vec2, to: Vec2| from + (to - from) * share;
        Self::turned(mix(self.position, later.position), mix(self.axes[0], later.axes[0]))
    }
}
