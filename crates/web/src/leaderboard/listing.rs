//! A leaderboard as the page has it, whichever backend keeps it.

use melonforge_api::tinywebdb::Verdict;

/// A leaderboard as it is shown.
#[derive(Clone, Default)]
pub struct Listing {
    /// The top ones, and then the player's own if it is further down.
    pub lines: Vec<Line>,
    /// The chosen skin has no leaderboard, so this is the built-in fruit's.
    pub substitute: bool,
    /// The search for rows was given up, so older ones may be missing.
    pub is_partial: bool,
    /// How many players a daily has, if a server has said.
    pub players: Option<u32>,
}

impl Listing {
    pub fn rank_of(&self, replay: &str) -> Option<u32> {
        let is_its = |line: &&Line| matches!(&line.game, Source::Here(text) if text == replay);
        self.lines.iter().find(is_its)?.rank
    }
}

#[derive(Clone)]
pub struct Line {
    /// A row that is false, or is still being checked, has none.
    pub rank: Option<u32>,
    pub name: String,
    pub score: u32,
    /// In ms since 1970.
    pub at: i64,
    pub owner: Owner,
    pub game: Source,
    pub proof: Proof,
}

/// Whose a line is.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Other,
    Reader,
    /// The reader's latest, which stays in sight.
    ReaderLatest,
}

impl Owner {
    pub fn of(is_own: bool, is_latest: bool) -> Self {
        match (is_own, is_latest) {
            (_, true) => Self::ReaderLatest,
            (true, false) => Self::Reader,
            (false, false) => Self::Other,
        }
    }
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
    /// Its backend has computed it.
    Given,
    Checking,
    Checked(Verdict),
}
