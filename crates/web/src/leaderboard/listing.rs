//! A leaderboard as the page has it, whichever backend keeps it.

use melonforge_api::tinywebdb::Verdict;
use melonforge_api::{BUILT_IN_SHAPES, Board, Scope, Window, shapes_id};
use melonforge_game::{Mode, Replay, Ruleset};

use crate::game::{CurrentGame, OfferedSkin};

/// Which leaderboard, and which part of it.
#[derive(Clone, PartialEq)]
pub struct Choice {
    pub mode: Mode,
    pub window: Window,
    /// The name of a skin that came with the page.
    pub skin: Option<String>,
    /// As [`melonforge_api::shapes_id`] names them.
    pub shapes: String,
}

impl Choice {
    pub fn public(mode: Mode, window: Window) -> Self {
        Self { mode, window, skin: None, shapes: BUILT_IN_SHAPES.into() }
    }

    /// That of the skin that is on, if it came with the page, and else the public one.
    pub fn for_skin(game: CurrentGame, mode: Mode, window: Window) -> Self {
        game.offered_skin_in_use().map_or(Self::public(mode, window), |skin| Self {
            mode,
            window,
            skin: Some(skin.pack.name.clone()),
            shapes: shapes_of(skin, mode),
        })
    }

    /// Where a game counts with no server, where shapes alone tell skins apart.
    pub fn of(replay: &Replay) -> Self {
        let shapes = shapes_id(replay.ruleset.mode, replay.shapes.as_ref());
        Self { shapes, ..Self::public(replay.ruleset.mode, Window::of(replay)) }
    }

    /// What the device stores its games under.
    pub fn key(&self) -> String {
        let (ruleset, scope) = (Ruleset::present(self.mode), Scope::of_shapes(&self.shapes));
        Board { ruleset, scope, window: self.window }.key()
    }

    /// With no server to ask, the shapes that have leaderboards are those that the page came with.
    pub fn comes_with(&self, offered: &[OfferedSkin]) -> bool {
        let is_its = |skin| shapes_of(skin, self.mode) == self.shapes;
        self.shapes == BUILT_IN_SHAPES || offered.iter().any(is_its)
    }
}

fn shapes_of(skin: &OfferedSkin, mode: Mode) -> String {
    shapes_id(mode, skin.pack.shapes(mode).ok().as_ref())
}

/// A leaderboard as it is shown.
#[derive(Clone, Default)]
pub struct Listing {
    /// The top ones, and then the player's own if it is further down.
    pub lines: Vec<Line>,
    /// The chosen skin has no leaderboard, so this is the built-in fruit's.
    pub substitute: bool,
    /// The search for rows was given up, so older ones may be missing.
    pub is_partial: bool,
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
