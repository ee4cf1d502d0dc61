//! What happens on the page, with no browser. Storage, the time and the network come in as
//! parameters, so all of it is tested natively.
//!
//! A session runs one or two [`Board`]s on one clock. [`Solo`] has that of the player's own game,
//! [`Versus`] that of a match at this device, [`online_match`] that of one over a network, [`Viewer`] that of a replay,
//! and [`practice`] that of a game taken over from one.

#![deny(clippy::disallowed_types)]

mod aim;
mod board;
mod clock;
mod controller;
pub mod daily;
pub mod device_leaderboards;
mod finished;
pub mod gamepad;
pub mod keys;
pub mod music;
pub mod navigation;
pub mod online;
pub mod online_match;
pub mod photo;
pub mod phrase;
mod played_for;
pub mod podium;
pub mod practice;
pub mod replay_link;
pub mod resume;
pub mod saves;
mod scoreboard;
mod session;
mod solo;
pub mod standings;
pub mod story;
mod time_left;
mod undo;
mod versus;
mod viewer;

pub use aim::{Aim, Steering, Way};
pub use board::{Board, Effect, EffectKind, Effects, Pose};
pub use clock::Now;
pub use finished::FinishedGame;
pub use played_for::PlayedFor;
pub use scoreboard::{Announcement, Announcer, LAST_SECONDS, Scoreboard, SideFigures};
pub use solo::{Event, Phase, Solo, Status};
pub use time_left::TimeLeft;
pub use undo::{Direction, UndoHistory};
pub use versus::{Answer, MatchPhase, Question, Thinker, Versus};
pub use viewer::{Transport, Viewer};
