//! The merge game: its modes and formats, matches, replays, and players that are programs.
//!
//! A [`Game`] takes inputs and gives [`Event`]s. It reads no clock and no randomness of its own, so
//! its [`Replay`], which is little more than the inputs, proves its score on any machine.
//!
//! ```
//! use melonforge_game::{Game, Mode, Origin, Replay};
//!
//! let mut game = Game::new(Mode::Classic.rules(), Origin::Free { seed: 7 });
//! game.drop_at(210.0)?;
//! for _ in 0..120 {
//!     game.step();
//! }
//! let text = game.replay().expect("only legal play so far").to_string();
//! assert_eq!(text.parse::<Replay>()?.play()?.summary(), game.summary());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![warn(missing_docs)]

pub mod board;
mod dice;
mod event;
mod format;
mod fruit;
mod game;
mod input;
mod origin;
mod players;
mod replay;
mod rules;
mod ruleset;
mod shapes;
mod spawner;
mod tier;
mod versus;

pub use dice::Dice;
pub use event::{Ending, Event};
pub use format::{Format, StoneRules, UnknownFormat};
pub use fruit::{Fruit, FruitId};
pub use game::{Game, Landing, Refusal, StoneCount, Summary};
pub use input::{Action, Input};
pub use melonforge_physics::{Body, Circle, MAX_CIRCLES, Vec2, clamp};
pub use origin::{Origin, PlayerId};
pub use players::{
    Autoplayer, Mark, Player, Policy, Review, Trial, UnknownPolicy, View, hint, play_match,
};
pub use replay::{
    Challenge, ChallengeGames, Contestant, Games, Ghost, MAX_REPLAY_BYTES, MatchReplay, Recording,
    Replay, ReplayError, Report,
};
pub use rules::{Losing, Mode, Rules, UnknownMode};
pub use ruleset::Ruleset;
pub use shapes::{Part, Shapes, ShapesError};
pub use tier::Tier;
pub use versus::{DELAY, Match, MatchSummary, Outcome, Volley};
