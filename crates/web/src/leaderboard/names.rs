//! What the shell knows this feature's screens and views by.

/// The screen's name, and the part's. The argument is the mode, the window and the format that are chosen.
pub const NAME: &str = "leaderboard";
/// The screen of the recovery code.
pub const RECOVERY: &str = "recovery";
/// The view of the game-over card's line.
pub const STANDING: &str = "standing";
/// The view of the panels beside the board.
pub const BESIDE: &str = "beside";
/// The views of the nickname's field, and of the bar that asks for one.
pub const NICKNAME: &str = "nickname";
pub const NAME_OFFER: &str = "name-offer";
/// The view of the settings' button for the recovery code.
pub const TO_RECOVERY: &str = "to-recovery";
