//! Where the held fruit may be released, and where it would come down.

use melonforge_physics::{Circle, Vec2, clamp, max, min};

use super::Game;
use crate::board::{DROP_Y, INSIDE};
use crate::replay::STEPS_PER_PX;
use crate::tier::Tier;

/// Where the held fruit would first touch something if the board stood still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landing {
    /// The y of its middle at that moment.
    pub y: f32,
    /// The fruit that it would touch, unless it is the floor.
    pub on: Option<Tier>,
}

impl Game {
    /// The nearest x at which the held fruit can be released: clear of the walls, and on the grid
    /// of 1/64 px that a replay records.
    pub fn aim(&self, x: f32) -> f32 {
        let (low, high) = self.room_for(self.held());
        let on_grid = (x * STEPS_PER_PX).round();
        clamp(on_grid, (low.x * STEPS_PER_PX).ceil(), (high.x * STEPS_PER_PX).floor())
            / STEPS_PER_PX
    }

    /// What a drop at `x` would hit.
    pub fn landing(&self, x: f32) -> Landing {
        let mut first = Landing { y: self.room_for(self.held()).1.y, on: None };
        for falling in self.circles_at(self.held(), Vec2::new(self.aim(x), DROP_Y)) {
            for (fruit, body) in self.fruits() {
                for fall in body.circles().filter_map(|other| fall_until_touching(falling, other)) {
                    if DROP_Y + fall < first.y {
                        first = Landing { y: DROP_Y + fall, on: Some(fruit.tier) };
                    }
                }
            }
        }
        first
    }

    /// The least and greatest position at which an upright fruit is inside the box.
    pub(super) fn room_for(&self, tier: Tier) -> (Vec2, Vec2) {
        let (mut left, mut right, mut bottom) = (0.0, 0.0, 0.0);
        for Circle { centre, radius } in self.shapes.of(tier).circles() {
            left = min(left, centre.x - radius);
            right = max(right, centre.x + radius);
            bottom = max(bottom, centre.y + radius);
        }
        let low = Vec2::new(INSIDE.left - left, f32::NEG_INFINITY);
        (low, Vec2::new(INSIDE.right - right, INSIDE.floor - bottom))
    }

    /// The circles of an upright, full-sized fruit.
    pub(super) fn circles_at(&self, tier: Tier, position: Vec2) -> impl Iterator<Item = Circle> {
        self.shapes
            .of(tier)
            .circles()
            .map(move |circle| Circle { centre: circle.centre + position, ..circle })
    }
}

/// How far `falling` drops before it touches `other`, if it ever does.
fn fall_until_touching(falling: Circle, other: Circle) -> Option<f32> {
    let (between, radii) = (other.centre - falling.centre, falling.radius + other.radius);
    let height_squared = radii * radii - between.x * between.x;
    (height_squared > 0.0 && between.y > 0.0).then(|| max(between.y - height_squared.sqrt(), 0.0))
}
