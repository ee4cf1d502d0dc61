//! A game as its inputs, and playing those again.

mod body;
mod envelope;
mod error;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::origin::Origin;
use crate::rules::{Mode, Rules};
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

impl Replay {
    /// Plays every input, checking it against the rules, and returns the game at its last tick.
    pub fn play(&self) -> Result<Game, ReplayError> {
        let rules = self.mode.rules_of_version(self.rules_version);
        let rules = rules.ok_or(ReplayError::UnknownRules(self.rules_version))?;
        self.check_limits(&rules)?;
        let shapes = self.shapes.clone().unwrap_or_else(|| Shapes::built_in(self.mode));
        let mut game = Game::with_shapes(rules, self.origin, shapes);
        for input in &self.inputs {
            run_until(&mut game, input.tick)?;
            apply(&mut game, input.action)?;
        }
        run_until(&mut game, self.last_tick)?;
        Ok(game)
    }

    /// Refuses what is plainly too long before any time goes into simulating it.
    fn check_limits(&self, rules: &Rules) -> Result<(), ReplayError> {
        let drops = self.inputs.iter().filter(|input| input.action != Action::Revive).count();
        if drops > rules.max_drops as usize {
            return Err(ReplayError::TooManyDrops { limit: rules.max_drops });
        }
        if self.last_tick > rules.max_ticks {
            return Err(ReplayError::TooManyTicks { limit: rules.max_ticks });
        }
        Ok(())
    }
}

fn run_until(game: &mut Game, tick: u32) -> Result<(), ReplayError> {
    while game.tick() < tick && !game.is_waiting() {
        game.step();
    }
    match game.ending() {
        _ if game.tick() == tick => Ok(()),
        Some(_) => Err(ReplayError::PastTheEnd { ended: game.tick(), wanted: tick }),
        None => Err(ReplayError::UnreachableTick { stopped: game.tick(), wanted: tick }),
    }
}

fn apply(game: &mut Game, action: Action) -> Result<(), ReplayError> {
    let tick = game.tick();
    let outcome = match action {
        Action::Drop { x } => {
            let x = f32::from(x) / STEPS_PER_PX;
            // Moving it inside, as live play does, would give one game many replays.
            if game.aim(x) != x {
                return Err(ReplayError::DropInWall { tick });
            }
            game.drop_at(x)
        }
        Action::Revive => game.revive(),
    };
    outcome.map(|_| ()).map_err(|cause| ReplayError::IllegalInput { tick, cause })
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
