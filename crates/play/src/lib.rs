//! What happens on the page, with no browser. Storage, the time and the network come in as
//! parameters, so all of it is tested natively.
//!
//! A [`Session`] runs one or two [`Board`]s on one clock, each moved by its [`Controller`].
//! [`Solo`] is the session of the player's own game, and [`Viewer`] that of a replay.

#![deny(clippy::disallowed_types)]

mod aim;
mod board;
mod clock;
mod controller;
mod finished;
pub mod navigation;
pub mod online;
pub mod photo;
mod played_for;
pub mod resume;
pub mod saves;
mod session;
mod solo;
mod time_left;
mod undo;
mod viewer;

pub use aim::{Aim, Way};
pub use board::{Board, Effect, EffectKind, Effects, Pose};
pub use clock::Now;
pub use controller::{Controller, Person, Playback};
pub use finished::FinishedGame;
pub use played_for::PlayedFor;
pub use session::Session;
pub use solo::{Event, Phase, Solo, Status};
pub use time_left::TimeLeft;
pub use undo::{Direction, UndoHistory};
pub use viewer::{Transport, Viewer};
