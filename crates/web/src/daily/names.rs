//! What the shell knows this feature's screen and views by.

/// Its argument is a mode, so `#daily=classic` is a link to today's. A dot and a date may follow, in days since 1970.
pub const SCREEN: &str = melonforge_play::daily::LINK_NAME;
/// The views of the rest of the start screen's bar, and of the game-over card's button.
pub const STATUS: &str = "status";
pub const CARD_LINE: &str = "card-line";
