//! Rigid bodies made of circles, in an open-topped box.
//!
//! The solver is position based: each substep predicts how far every body would move, corrects
//! that move until no contact is violated, and takes the new velocity from the result.
//!
//! The same calls give the same bits on every platform. Only `+ - * /` and `sqrt` are used, which
//! IEEE 754 defines exactly, and every loop runs in a fixed order.
//!
//! ```
//! use melonforge_physics::{Container, Settings, Shape, Vec2, World};
//!
//! let container = Container { left: 0.0, right: 400.0, floor: 600.0 };
//! let mut world = World::new(Settings::DEFAULT, container);
//! let ball = world.add(&Shape::disc(20.0)?, Vec2::new(200.0, 100.0), Vec2::ZERO);
//! for _ in 0..180 {
//!     world.step();
//! }
//! assert!((world.bodies()[ball].position().y - 580.0).abs() < 0.1);
//! # Ok::<(), melonforge_physics::ShapeError>(())
//! ```

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![warn(missing_docs)]

mod body;
mod cages;
mod circles;
mod contacts;
mod container;
mod lanes;
mod math;
mod reports;
mod settings;
mod shape;
mod sleep;
mod solver;
mod tangles;
mod world;

pub use body::Body;
pub use circles::Circle;
pub use container::{Container, Side};
pub use math::{Rotation, Vec2, clamp, max, min};
pub use reports::{Impact, Other, Touch};
pub use settings::{STEPS_PER_SECOND, Settings};
pub use shape::{MAX_CIRCLES, Shape, ShapeError};
pub use world::World;
