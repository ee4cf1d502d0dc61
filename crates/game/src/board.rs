//! The box that both modes are played in. Distances are in px, with y downward.

use melonforge_physics::{Container, STEPS_PER_SECOND};

/// The board's width, walls included.
pub const WIDTH: f32 = 420.0;
/// The board's height, floor included.
pub const HEIGHT: f32 = 700.0;
/// The thickness of the walls and the floor.
pub const WALL: f32 = 10.0;
/// The y at which fruit is released.
pub const DROP_Y: f32 = 74.0;
/// The y of the danger line.
pub const DANGER_Y: f32 = 142.0;
/// The inner faces of the walls and the floor.
pub const INSIDE: Container = Container { left: WALL, right: WIDTH - WALL, floor: HEIGHT - WALL };
/// The rate at which the game runs.
pub const TICKS_PER_SECOND: u32 = STEPS_PER_SECOND;
