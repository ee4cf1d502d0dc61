//! What the shell knows this feature's screens and views by.

/// The name of the part, and of the screen with the shelf of skins.
pub const NAME: &str = "studio";
/// The screen over that one. Its argument is a skin's id.
pub const EDITOR: &str = "skin";
/// The screen over that, for one picture. Its argument is a `state::Visit`.
pub const PHOTO: &str = "photo";
