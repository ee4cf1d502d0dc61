//! A game as its inputs, and playing those again.

mod body;
mod envelope;
mod error;
mod playback;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::origin::Origin;
use crate::rules::Mode;
use crate::shapes::Shapes;
pub use envelope::MAX_REPLAY_BYTES;
pub use error::ReplayError;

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
    pub(crate) fn drop_at(x: f32) -> Self {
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

/// All that is needed to play a game again. It holds no score: that is computed by playing.
///
/// It prints as URL-safe text, and parses from that text as people paste it.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The version of the rules that it was played under.
    pub rules_version: u16,
    /// The mode.
    pub mode: Mode,
    /// The collision shapes, unless they are the built-in ones.
    pub shapes: Option<Shapes>,
    /// Where the seed came from.
    pub origin: Origin,
    /// Every drop and revive, in order.
    pub inputs: Vec<Input>,
    /// The tick at which it stops.
    pub last_tick: u32,
}

impl fmt::Display for Replay {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&envelope::seal(&body::write(self)))
    }
}

impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        body::read(&envelope::open(text)?)
    }
}
