//! A game as its inputs, and playing those again.

mod body;
mod envelope;
mod error;
mod playback;
mod text;

use crate::game::Game;
use crate::input::Input;
use crate::origin::Origin;
use crate::rules::Mode;
use crate::shapes::Shapes;
pub use envelope::MAX_REPLAY_BYTES;
pub use error::ReplayError;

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

impl Game {
    /// Everything needed to play this game again, unless [`place`](Self::place) was used.
    pub fn replay(&self) -> Option<Replay> {
        let (rules, shapes) = (self.rules(), self.shapes());
        Some(Replay {
            rules_version: rules.version,
            mode: rules.mode,
            shapes: (!shapes.is_built_in(rules.mode)).then(|| shapes.clone()),
            origin: self.origin(),
            inputs: self.inputs()?.to_vec(),
            last_tick: self.tick(),
        })
    }
}
