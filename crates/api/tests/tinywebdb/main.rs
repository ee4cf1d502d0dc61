//! Writing to a TinyWebDB leaderboard, and reading what strangers have written there.

#![allow(clippy::unwrap_used)]

mod ranking;
mod rows;
mod searching;
mod service;
