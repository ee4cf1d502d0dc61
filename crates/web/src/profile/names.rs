//! What the shell knows this feature's screen and views by.

pub const SCREEN: &str = "profile";
/// The view of the game-over card's plot.
pub const STORY: &str = "story";
