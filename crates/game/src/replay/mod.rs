//! Games and matches as their inputs, and playing those again.

mod body;
mod challenge;
mod envelope;
mod error;
mod matches;
mod playback;
mod recording;
mod recording_body;
mod text;

use crate::format::Format;
use crate::game::Game;
use crate::input::Input;
use crate::origin::Origin;
use crate::ruleset::Ruleset;
use crate::shapes::Shapes;
pub use challenge::{Challenge, ChallengeGames, Ghost};
pub use envelope::MAX_REPLAY_BYTES;
pub use error::ReplayError;
pub use matches::{Contestant, MatchReplay};
pub use recording::{Games, Recording, Report};

/// All that is needed to play a game again. It holds no score: that is computed by playing.
///
/// It prints as URL-safe text, and parses from that text as people paste it.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    /// The rules that it was played under.
    pub ruleset: Ruleset,
    /// The collision shapes, unless they are the built-in ones.
    pub shapes: Option<Shapes>,
    /// Where the seed came from.
    pub origin: Origin,
    /// Every drop and revive, in order.
    pub inputs: Vec<Input>,
    /// The tick at which it stops.
    pub last_tick: u32,
}

impl Game {
    /// Everything needed to play this game again, if it [is legal](Self::is_legal) and stands alone.
    pub fn replay(&self) -> Option<Replay> {
        (self.is_legal() && Format::SOLO.contains(&self.rules().format)).then(|| Replay {
            ruleset: self.rules().ruleset(),
            shapes: self.own_shapes(),
            origin: self.origin(),
            inputs: self.inputs().to_vec(),
            last_tick: self.tick(),
        })
    }

    /// Its shapes as a replay has them.
    fn own_shapes(&self) -> Option<Shapes> {
        (!self.shapes().is_built_in(self.rules().mode)).then(|| self.shapes().clone())
    }
}
