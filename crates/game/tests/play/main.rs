//! The rules, checked through the crate's public interface. Numbers are written out here on
//! purpose, so that changing one in the source fails a test.

#![allow(clippy::unwrap_used)]

mod boards;
mod challenges;
mod dropping;
mod forfeits;
mod formats;
mod limits;
mod losing;
mod match_replays;
mod matches;
mod merging;
mod players;
mod practice;
mod replay_play;
mod replay_text;
mod reviews;
mod reviving;
mod stones;
mod whole_games;
