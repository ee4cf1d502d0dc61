//! Where the held fruit may be released, and where it would come down.

use melonforge_physics::{Circle, Vec2, clamp, max, min};

use super::Game;
use crate::board::{DROP_Y, INSIDE};
use crate::input::STEPS_PER_PX;
use crate::tier::Tier;

/// Where the held fruit would first touch something if the board stood still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landing {
    /// The y of its middle at that moment.
    pub y: f32,
    /// The fruit that it would touch, unless it is the floor or a stone.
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
        let (held, start) = (self.held(), Vec2::new(self.aim(x), DROP_Y));
        let (low, high) = self.extent_of(held);
        let in_the_way = |other: &Circle| {
            let across = other.centre.x - start.x;
            across + other.radius > low.x && across - other.radius < high.x
        };
        for (fruit, body) in self.fruits() {
            for other in body.circles().filter(in_the_way) {
                for fall in
                    self.circles_at(held, start).filter_map(|own| fall_until_touching(own, other))
                {
                    if DROP_Y + fall < first.y {
                        first = Landing { y: DROP_Y + fall, on: fruit.kind() };
                    }
                }
            }
        }
        first
    }

    /// The least and greatest position at which an upright fruit is inside the box.
    pub(super) fn room_for(&self, tier: Tier) -> (Vec2, Vec2) {
        let (low, high) = self.extent_of(tier);
        let least = Vec2::new(INSIDE.left - low.x, f32::NEG_INFINITY);
        (least, Vec2::new(INSIDE.right, INSIDE.floor) - high)
    }

    /// The corners of the box around an upright fruit, from its middle.
    fn extent_of(&self, tier: Tier) -> (Vec2, Vec2) {
        let (mut low, mut high) = (Vec2::ZERO, Vec2::ZERO);
        for Circle { centre, radius } in self.shapes.of(tier).circles() {
            low = Vec2::new(min(low.x, centre.x - radius), min(low.y, centre.y - radius));
            high = Vec2::new(max(high.x, centre.x + radius), max(high.y, centre.y + radius));
        }
        (low, high)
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
