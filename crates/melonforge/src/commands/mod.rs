//! The commands, a file each.

pub mod autoplay;
pub mod backup;
pub mod completions;
pub mod export;
pub mod groups;
pub mod matches;
pub mod moderate;
mod playing;
pub mod serve;
pub mod skin;
pub mod verify;
