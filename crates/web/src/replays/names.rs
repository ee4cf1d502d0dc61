//! What the shell knows this feature's screens and views by.

pub const LIST: &str = "replays";
/// Its argument is a replay or holds one, so `#replay=…` is a link to it.
pub const VIEWER: &str = "replay";
/// Its argument is like the viewer's, or empty for a game that has none.
pub const SHARE: &str = "share";
