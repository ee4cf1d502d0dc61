//! What follows from a tick's collisions, apart from merges.

use melonforge_physics::{Other, Side, Vec2};

use super::Game;
use crate::event::Event;

/// A hit whose normal leans less than this is dead centre.
const DEAD_CENTRE: f32 = 0.004;
/// The sideways speed, in px/s, that a fruit gets from landing dead centre on another.
const TOPPLE_SPEED: f32 = 25.0;

impl Game {
    pub(super) fn report_impacts(&mut self) {
        self.events.extend(self.world.impacts().iter().map(|impact| Event::Impact {
            fruit: self.fruits[impact.body].id,
            other: match impact.other {
                Other::Body(other) => Some(self.fruits[other].id),
                Other::Side(_) => None,
            },
            normal: impact.normal,
            speed: impact.speed,
        }));
    }

    pub(super) fn land_fruit(&mut self) {
        self.topple_towers();
        for touch in self.world.touches() {
            match touch.other {
                Other::Body(other) => {
                    self.fruits[touch.body].landed = true;
                    self.fruits[other].landed = true;
                }
                Other::Side(Side::Floor) => self.fruits[touch.body].landed = true,
                Other::Side(_) => {}
            }
        }
    }

    /// Perfect circles dropped from one spot would balance in a tower, as no real fruit does. A
    /// player who drops twice without moving the aim would see it every time.
    fn topple_towers(&mut self) {
        for index in 0..self.world.impacts().len() {
            let impact = self.world.impacts()[index];
            let Other::Body(newer) = impact.other else { continue };
            let fruit = self.fruits[newer];
            if fruit.dropped_at.is_some() && !fruit.landed && impact.normal.x.abs() < DEAD_CENTRE {
                let way = if fruit.id.0.is_multiple_of(2) { -1.0 } else { 1.0 };
                self.world.kick(newer, Vec2::new(way * TOPPLE_SPEED, 0.0));
            }
        }
    }
}
