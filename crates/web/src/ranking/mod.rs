//! The three places where a leaderboard can be kept, and what the page makes of each.

pub mod device;
mod exchange;
mod failure;
pub mod referee;
pub mod retry;
pub mod server;
pub mod tinywebdb;

use melonforge_api::tinywebdb::Verdict;
use melonforge_api::{Backend, Window};
use melonforge_game::Mode;
use melonforge_saves::Site;

use crate::browser::{address, page};
pub use failure::Failure;

/// Where this page was told to keep its boards.
pub fn backend() -> Backend {
    let json = page::find("script#backend").and_then(|tag| tag.text_content());
    match json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default() {
        Backend::Server(url) => Backend::Server(address::resolve(&url)),
        other => other,
    }
}

pub fn site() -> Site {
    Site { page: address::page(), root: address::resolve("/"), backend: backend() }
}

/// Which board, and which part of it.
#[derive(Clone, PartialEq)]
pub struct Choice {
    pub mode: Mode,
    pub window: Window,
    /// As [`melonforge_api::shapes_id`] names them.
    pub shapes: String,
}

/// A board as it is shown.
#[derive(Clone, Default)]
pub struct Listing {
    /// The top ones, and then the player's own if it is further down.
    pub lines: Vec<Line>,
    /// The skin that is worn has no board, so this is the built-in fruit's.
    pub substitute: bool,
    /// The search for rows was given up, so older ones may be missing.
    pub is_partial: bool,
}

#[derive(Clone)]
pub struct Line {
    /// A row that is false, or is still being checked, has none.
    pub rank: Option<u32>,
    pub name: String,
    pub score: u32,
    /// In ms since 1970.
    pub at: i64,
    /// True of the player's latest line alone.
    pub own: bool,
    pub game: Source,
    pub proof: Proof,
}

/// Where a line's replay is.
#[derive(Clone, PartialEq)]
pub enum Source {
    Server(i64),
    Here(String),
    Nowhere,
}

/// What is known of a line's score.
#[derive(Clone, Copy, PartialEq)]
pub enum Proof {
    /// Its keeper has computed it.
    Given,
    Checking,
    Checked(Verdict),
}

/// How the game on the game-over card has fared.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Sending,
    Ranked(u32, Window),
    /// It has arrived, but its rank is not known here.
    Sent,
    /// Its shapes have no board.
    Unranked,
    /// It is a daily challenge, and the backend has no board for those.
    NoDailyBoard,
    /// It is a daily challenge that arrived outside its day.
    OutOfDate,
    Failed(Failure),
}
