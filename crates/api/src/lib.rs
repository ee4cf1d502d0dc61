//! What the page and a server say to each other, and the rules that both ends apply.

#![deny(clippy::disallowed_types)]
#![warn(missing_docs)]

pub mod career;
pub mod forge;
pub mod groups;
mod leaderboard_id;
mod leaderboards;
pub mod matches;
pub mod nickname;
pub mod page;
mod players;
mod problem;
mod proof;
mod runs;
pub mod time;
pub mod tinywebdb;

use serde::{Deserialize, Serialize};

pub use leaderboard_id::{BUILT_IN_SHAPES, LeaderboardId, Scope, Window, played_on, shapes_id};
pub use leaderboards::{LEADERBOARD_ROWS, Leaderboard, RECENT_ROWS_EACH, RankedSkin, Row, Skins};
pub use players::{PerMode, PlayerRecord, Profile, Remembered, SECRET_LENGTH, is_secret};
pub use problem::{Code, Problem};
pub use proof::{Flaw, WORK_LIMIT, prove};
pub use runs::{MAX_BODY_BYTES, RUN_INTERVAL_MS, Receipt, RunReplay, Submission};

/// Two lower-case digits for each byte, as ids and fingerprints are written.
pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Where a page keeps its leaderboards. It is written into the page's HTML.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Backend {
    /// In the browser's own storage.
    #[default]
    Device,
    /// On the Melonforge server at this address, which ends in a slash and may be relative.
    Server(String),
    /// On a key-value service that anyone can write to.
    TinyWebDb(tinywebdb::Account),
}
