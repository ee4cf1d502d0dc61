//! The three places where a leaderboard can be kept.

pub mod device;
pub mod replay_checker;
pub mod server;
pub mod tinywebdb;
