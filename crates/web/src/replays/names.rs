//! What the shell knows this feature's screens and views by.

/// It is also the name of the part, and so of its worker.
pub const LIST: &str = "replays";
/// Its argument is a replay or holds one, so `#replay=…` is a link to it.
pub const VIEWER: &str = "replay";
/// Its argument is like the viewer's, or empty for a game that has none.
pub const SHARE: &str = "share";
/// The arguments of these two are a line of play or some marks, a `~`, and a replay.
pub const PRACTICE: &str = "practice";
pub const REVIEW: &str = "review";
