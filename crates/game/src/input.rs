//! What a player does, as a game takes it and a replay stores it.

use serde::{Deserialize, Serialize};

/// A drop's x is a whole number of these parts of a pixel.
pub(crate) const STEPS_PER_PX: f32 = 64.0;

/// What a player can do. Replays store a variant by its place in this list, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Release the held fruit.
    Drop {
        /// Where, in 1/64 px.
        x: u16,
    },
    /// Spend a coin after losing.
    Revive,
}

impl Action {
    /// A drop at `x` px, which should be one that [`Game::aim`](crate::Game::aim) gave.
    pub fn drop_at(x: f32) -> Self {
        Self::Drop { x: (x * STEPS_PER_PX) as u16 }
    }

    /// Where the fruit is released, in px, if this is a drop.
    pub fn x(self) -> Option<f32> {
        match self {
            Self::Drop { x } => Some(f32::from(x) / STEPS_PER_PX),
            Self::Revive => None,
        }
    }
}

/// An action and its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    /// How many ticks had run.
    pub tick: u32,
    /// What the player did.
    pub action: Action,
}
