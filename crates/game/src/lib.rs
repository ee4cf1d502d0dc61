//! The merge game: its two modes, its replays and a player for both.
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

mod autoplay;
pub mod board;
mod dice;
mod event;
mod fruit;
mod game;
mod input;
mod origin;
mod replay;
mod rules;
mod shapes;
mod spawner;
mod tier;

pub use autoplay::{Autoplayer, Policy};
pub use dice::Dice;
pub use event::{Ending, Event};
pub use fruit::{Fruit, FruitId};
pub use game::{Game, Landing, Refusal, Summary};
pub use input::{Action, Input};
pub use melonforge_physics::{Body, Circle, MAX_CIRCLES, Vec2, clamp};
pub use origin::{Origin, PlayerId};
pub use replay::{MAX_REPLAY_BYTES, Replay, ReplayError};
pub use rules::{Losing, Mode, RULES_VERSION, Rules, UnknownMode};
pub use shapes::{Part, Shapes, ShapesError};
pub use tier::Tier;
