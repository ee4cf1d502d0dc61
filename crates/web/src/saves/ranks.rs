//! What the leaderboards keep in the browser.

use melonforge_api::{Backend, Code};
use serde::{Deserialize, Serialize};

/// Finished games that have not reached their backend.
#[derive(Default, Serialize, Deserialize)]
pub struct Outbox {
    /// Oldest first.
    pub games: Vec<Unsent>,
    /// When a game was last on its way, in ms since 1970.
    pub sent_at: i64,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Unsent {
    pub replay: String,
    pub score: u32,
    /// Its player's, who may have been replaced from another tab since.
    pub secret: String,
    /// Set when it is refused for good. It then waits only to be dismissed.
    pub refusal: Option<Code>,
}

/// A game on this device's own boards.
#[derive(Clone, Serialize, Deserialize)]
pub struct RankedGame {
    /// Mode, rules version and shapes.
    pub board: String,
    /// The date, if it was a daily challenge.
    pub day: Option<u32>,
    pub replay: String,
    pub score: u32,
    /// When it ended, in ms since 1970.
    pub at: i64,
}

/// Pages opened from disk share their storage, and must not send each other's games.
pub(super) fn outbox_key(backend: &Backend) -> String {
    match backend {
        Backend::Device => "outbox".into(),
        Backend::Server(url) => ["outbox", url].join(" "),
        Backend::TinyWebDb(account) => {
            ["outbox", &account.url, &account.user, &account.prefix].join(" ")
        }
    }
}
