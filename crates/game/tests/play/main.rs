//! The rules, checked through the crate's public interface. Numbers are written out here on
//! purpose, so that changing one in the source fails a test.

#![allow(clippy::unwrap_used)]

mod boards;
mod dropping;
mod limits;
mod losing;
mod merging;
mod replay_play;
mod replay_text;
mod reviving;
mod whole_games;
